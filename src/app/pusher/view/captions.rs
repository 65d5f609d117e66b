//! What is written over the machine: the countdown, events, leaders, the seed and the winners.

use bevy_egui::egui::{self, Align, Align2, Rect, Vec2};

use super::result;
use crate::app::pusher::playback::{Playback, TICKS};
use crate::app::ui::caption::{Captions, Words, words};
use crate::app::ui::theme;
use crate::draw::{EventKind, Lineup, Variant};
use crate::text::shortened;

const LEADERS_SHOWN: usize = 3;
const NEWS_TICKS: f32 = 2.5 * TICKS;

pub fn variant_name(variant: Variant) -> String {
    t!(format!("variant.{}", variant.name())).into_owned()
}

/// What an audience needs and the panels would otherwise tell. Returns the plates.
pub fn paint_for_audience(
    captions: &Captions,
    game: Option<&Playback>,
    locked: Option<(&Lineup, &str)>,
) -> Vec<Rect> {
    let mut plates = Vec::new();
    if let Some((lineup, seed)) = game.map(|game| (&game.setup().lineup, &*game.setup().seed)).or(locked) {
        let field = |name: &str, value: &str| {
            [
                words(format!("{name}  "), 17.0, theme::TEXT_WEAK),
                words(format!("{value}     "), 17.0, theme::TEXT_STRONG),
            ]
        };
        let mut line: Vec<Words> =
            field(&t!("pusher.entrants"), &lineup.roster().entrants().len().to_string()).into();
        line.extend(field(&t!("common.seed"), &shortened(seed, 80)).into_iter().filter(|_| !seed.is_empty()));
        let print = vec![
            words(format!("{}  ", t!("pusher.fingerprint")), 15.0, theme::TEXT_WEAK),
            words(lineup.fingerprint(), 15.0, theme::TEXT),
        ];
        plates.push(captions.show(Align2::CENTER_BOTTOM, 1.0, &[line, print]));
    }
    match game {
        None => {
            let prompt =
                if locked.is_some() { t!("pusher.press_to_start") } else { t!("pusher.press_to_lock") };
            captions.show(Align2::CENTER_TOP, 1.0, &[vec![words(prompt, 28.0, theme::TEXT_STRONG)]]);
        }
        Some(playback) if playback.countdown().is_none() && playback.celebration().is_none() => {
            let leaders: Vec<_> = playback
                .leaders()
                .into_iter()
                .take(LEADERS_SHOWN)
                .map(|seat| playback.name_in(seat))
                .collect();
            plates.extend(paint_list(
                captions,
                Align2::LEFT_TOP,
                &t!("pusher.leaders"),
                &leaders,
                0,
                theme::TEXT_STRONG,
            ));
            let winners: Vec<_> = playback.present_winners().map(|win| playback.name_in(win.seat)).collect();
            let hidden = winners.len().saturating_sub(LEADERS_SHOWN);
            plates.extend(paint_list(
                captions,
                Align2::RIGHT_TOP,
                &t!("pusher.winners"),
                &winners[hidden..],
                hidden,
                theme::WINNER,
            ));
        }
        Some(_) => {}
    }
    plates
}

fn paint_list(
    captions: &Captions,
    anchor: Align2,
    title: &str,
    names: &[&str],
    skipped: usize,
    colour: egui::Color32,
) -> Option<Rect> {
    let rows = (skipped + 1..).zip(names).map(|(place, name)| {
        vec![words(format!("{place}  "), 22.0, theme::TEXT_WEAK), words(shortened(name, 14), 22.0, colour)]
    });
    let lines: Vec<_> = [vec![words(title, 16.0, theme::ACCENT)]].into_iter().chain(rows).collect();
    (!names.is_empty()).then(|| captions.show(anchor, 0.45, &lines))
}

/// The countdown, the event or the winner, and the warning on an unfair game. Returns the plates.
pub fn paint_news(captions: &Captions, playback: &Playback, presenting: bool) -> Vec<Rect> {
    let mut lines = Vec::new();
    if playback.setup().variant != Variant::Fair {
        lines.push(vec![words(
            t!("pusher.unfair", variant = variant_name(playback.setup().variant)),
            22.0,
            theme::ERROR,
        )]);
    }
    let latest =
        playback.present_winners().last().filter(|win| playback.tick() - (win.tick as f32) < NEWS_TICKS);
    if let Some(seconds) = playback.celebration() {
        result::paint(captions, playback, seconds);
    } else if let Some(left) = playback.countdown() {
        lines.push(vec![words(format!("  {}  ", left.ceil()), 84.0, theme::WINNER)]);
    } else if let Some(win) = latest {
        lines.push(vec![words(
            t!("pusher.falls", name = shortened(playback.name_in(win.seat), 14)),
            36.0,
            theme::WINNER,
        )]);
    } else if let Some(event) = playback.event() {
        let name = match event.kind {
            EventKind::Kick => t!("event.kick"),
            EventKind::Tilt { side } if side < 0.0 => t!("event.tilt_left"),
            EventKind::Tilt { .. } => t!("event.tilt_right"),
            EventKind::Shake => t!("event.shake"),
            EventKind::Burst { .. } => t!("event.burst"),
        };
        lines.push(vec![words(name, 36.0, theme::ACCENT)]);
    }
    if lines.is_empty() {
        return Vec::new();
    }
    // In an upright picture the lists take the whole top.
    let below_lists = if presenting && !captions.is_wide() { 150.0 * captions.unit } else { 0.0 };
    let galley = captions.layout(&lines, Align::Center, captions.frame.width() * 0.9);
    vec![captions.plate(
        Align2::CENTER_TOP,
        captions.corner(Align2::CENTER_TOP) + Vec2::Y * below_lists,
        galley,
    )]
}
