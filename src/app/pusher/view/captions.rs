//! What is written over a game: the countdown, events, the leaders and the latest winners.

use bevy_egui::egui::{Align, Align2, Color32, Rect, Vec2};

use super::{result, wording};
use crate::app::pusher::playback::{Playback, TICKS};
use crate::app::ui::caption::{Captions, words};
use crate::app::ui::theme;
use crate::draw::{EventKind, Variant};
use crate::text::shortened;

const NAMES_LISTED: usize = 3;
const MOST_NAME_CHARS: usize = 14;
const NEWS_TICKS: f32 = 2.5 * TICKS;

/// The leaders and the winners, for an audience that sees no panels. Returns the plates.
pub fn paint_lists(captions: &Captions, playback: &Playback) -> Vec<Rect> {
    if playback.countdown().is_some() || playback.celebration().is_some() {
        return Vec::new();
    }
    let leaders = playback.leaders().into_iter().take(NAMES_LISTED).enumerate().collect();
    let mut winners: Vec<_> = playback.winners().collect();
    winners.sort_by_key(|(_, win)| std::cmp::Reverse(win.tick));
    let mut winners: Vec<_> =
        winners.into_iter().take(NAMES_LISTED).map(|(place, win)| (place, win.seat)).collect();
    winners.sort();
    let paint = |anchor, title: &str, seats: Vec<(usize, usize)>, colour: Color32| {
        let row = |&(place, seat): &(usize, usize)| {
            let name = shortened(playback.name_in(seat), MOST_NAME_CHARS);
            vec![words(format!("{}  ", place + 1), 22.0, theme::TEXT_WEAK), words(name, 22.0, colour)]
        };
        let lines: Vec<_> =
            [vec![words(title, 16.0, theme::ACCENT)]].into_iter().chain(seats.iter().map(row)).collect();
        (!seats.is_empty()).then(|| captions.show(anchor, 0.45, &lines))
    };
    let plates = [
        paint(Align2::LEFT_TOP, &t!("pusher.leaders"), leaders, theme::TEXT_STRONG),
        paint(Align2::RIGHT_TOP, &t!("pusher.winners"), winners, theme::WINNER),
    ];
    plates.into_iter().flatten().collect()
}

/// The countdown, the event or the winner, and the warning on an unfair game. Returns the plate.
pub fn paint_news(captions: &Captions, playback: &Playback, presenting: bool) -> Option<Rect> {
    let (mut lines, variant) = (Vec::new(), playback.setup().variant);
    if variant != Variant::Fair {
        lines.push(vec![words(
            t!("pusher.unfair", variant = wording::variant_name(variant)),
            22.0,
            theme::ERROR,
        )]);
    }
    if let Some(seconds) = playback.celebration() {
        result::paint(captions, playback, seconds);
    } else if let Some(left) = playback.countdown() {
        lines.push(vec![words(format!("  {}  ", left.ceil()), 84.0, theme::WINNER)]);
    } else if let Some((text, colour)) = news(playback) {
        lines.push(vec![words(text, 36.0, colour)]);
    }
    // In an upright picture the lists take the whole top.
    let below_lists = if presenting && !captions.is_wide() { 150.0 * captions.unit } else { 0.0 };
    (!lines.is_empty()).then(|| {
        let galley = captions.layout(&lines, Align::Center, captions.frame.width() * 0.9);
        captions.plate(
            Align2::CENTER_TOP,
            captions.corner(Align2::CENTER_TOP) + Vec2::Y * below_lists,
            galley,
        )
    })
}

fn news(playback: &Playback) -> Option<(String, Color32)> {
    let name = |seat| shortened(playback.name_in(seat), MOST_NAME_CHARS);
    let is_recent = |tick: u32| playback.tick() - (tick as f32) < NEWS_TICKS;
    let latest = playback.winning_falls().last().filter(|win| is_recent(win.tick));
    if let Some(win) = latest.filter(|win| !playback.setup().absent.contains(&win.entrant)) {
        let has_all_places_won = playback.falls().len() >= playback.setup().lineup().winners();
        if playback.is_decided() || !has_all_places_won {
            return Some((t!("pusher.falls", name = name(win.seat)).into(), theme::WINNER));
        }
    }
    if let Some((_, absent)) = playback.absences().last().filter(|_| !playback.is_decided()) {
        return Some((
            t!("pusher.is_absent", name = shortened(absent, MOST_NAME_CHARS)).into(),
            theme::WARNING,
        ));
    }
    let event = match playback.event()?.kind {
        EventKind::Kick => t!("event.kick"),
        EventKind::Tilt { side } if side < 0.0 => t!("event.tilt_left"),
        EventKind::Tilt { .. } => t!("event.tilt_right"),
        EventKind::Shake => t!("event.shake"),
        EventKind::Burst { .. } => t!("event.burst"),
    };
    Some((event.into(), theme::ACCENT))
}
