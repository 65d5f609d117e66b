//! The winners' banner, and the confetti.

use bevy_egui::egui::{self, Align, Align2, Shape, Stroke, Vec2, vec2};
use rand_core::Rng;

use super::wording;
use crate::app::pusher::playback::{CELEBRATION_SECONDS, Playback};
use crate::app::ui::caption::{Captions, Words, words};
use crate::app::ui::theme;
use crate::draw::{self, Win};
use crate::text::shortened;

const MOST_WINNERS_NAMED: usize = 12;
const MOST_NAME_CHARS: usize = 24;
const MOST_PRIZE_CHARS: usize = 40;
const MOST_TITLE_CHARS: usize = 60;
const CONFETTI: usize = 160;

pub(super) fn paint(captions: &Captions, playback: &Playback, seconds: f32) {
    let lines = match playback.fault().filter(|_| !playback.is_decided()) {
        Some(fault) => vec![vec![words(wording::fault(fault), 26.0, theme::ERROR)]],
        None => {
            paint_confetti(captions, playback.setup().seed.text(), seconds);
            banner(playback)
        }
    };
    let galley = captions.layout(&lines, Align::Center, captions.frame.width() * 0.92);
    let plate =
        captions.plate(Align2::CENTER_TOP, captions.frame.center() - Vec2::Y * 30.0 * captions.unit, galley);
    captions.painter.rect_stroke(
        plate,
        10.0 * captions.unit,
        Stroke::new(2.5 * captions.unit, theme::WINNER),
        egui::StrokeKind::Inside,
    );
}

fn banner(playback: &Playback) -> Vec<Vec<Words>> {
    let announcement = &playback.setup().announcement;
    let name = |win: Win| shortened(playback.name_in(win.seat), MOST_NAME_CHARS);
    let prize = |place| announcement.prize(place).map(|prize| shortened(prize, MOST_PRIZE_CHARS));
    let winners: Vec<_> = playback.winners().collect();
    let usual = if winners.len() == 1 { t!("pusher.winner") } else { t!("pusher.winners") };
    let heading = announcement.title().map_or(usual.into(), |title| shortened(title, MOST_TITLE_CHARS));
    let mut lines = vec![vec![words(heading, 24.0, theme::TEXT)]];
    if let [(place, win)] = winners[..] {
        lines.push(vec![words(format!(" {} ", name(win)), 76.0, theme::WINNER)]);
        lines.extend(prize(place).map(|prize| vec![words(prize, 28.0, theme::TEXT_STRONG)]));
    } else {
        let (size, per_line) = if winners.len() <= 3 { (46.0, 1) } else { (30.0, 3) };
        let entry = |&(place, win): &(usize, Win)| {
            let prize = prize(place).filter(|_| per_line == 1).map(|prize| format!(" {prize} "));
            [
                words(format!("  {} ", place + 1), size * 0.6, theme::TEXT_WEAK),
                words(format!("{} ", name(win)), size, theme::WINNER),
                words(prize.unwrap_or_default(), size * 0.5, theme::TEXT_STRONG),
            ]
        };
        let named = &winners[..winners.len().min(MOST_WINNERS_NAMED)];
        lines.extend(named.chunks(per_line).map(|row| row.iter().flat_map(entry).collect()));
        if let count @ 1.. = winners.len() - named.len() {
            lines.push(vec![words(t!("pusher.and_more", count = count), 22.0, theme::TEXT)]);
        }
    }
    let absent: Vec<_> = playback.absences().map(|(_, name)| name).collect();
    if !absent.is_empty() {
        let names = shortened(&absent.join(", "), MOST_TITLE_CHARS);
        lines.push(vec![words(format!("{}: {names}", t!("pusher.absent")), 18.0, theme::TEXT_WEAK)]);
    }
    lines
}

fn paint_confetti(captions: &Captions, seed: &str, seconds: f32) {
    let mut stream = draw::decoration(seed);
    for index in 0..CONFETTI {
        let [across, delay, pace, phase] = [(); 4].map(|()| stream.next_u32() as f32 / u32::MAX as f32);
        // The slowest and latest piece leaves the frame just as the celebration ends.
        let fallen = (seconds / CELEBRATION_SECONDS - delay * 0.35) * (1.65 + pace) - 0.03;
        let turn = phase * 6.3 + seconds * (3.0 + pace * 4.0);
        let centre = captions.frame.lerp_inside(vec2(across + turn.sin() * 0.015, fallen));
        let (long, short) = (
            Vec2::angled(turn * 0.6) * 8.0 * captions.unit,
            Vec2::angled(turn * 0.6).rot90() * (0.8 + 3.5 * turn.cos().abs()) * captions.unit,
        );
        let corners =
            vec![centre - long - short, centre - long + short, centre + long + short, centre + long - short];
        captions.painter.add(Shape::convex_polygon(corners, theme::series(index), Stroke::NONE));
    }
}
