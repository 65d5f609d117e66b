//! The winners' banner, and the confetti.

use bevy_egui::egui::{self, Align, Align2, Shape, Stroke, Vec2, vec2};
use rand_core::Rng;

use crate::app::pusher::playback::{CELEBRATION_SECONDS, Playback};
use crate::app::ui::caption::{Captions, words};
use crate::app::ui::theme;
use crate::draw;
use crate::text::shortened;

const MOST_WINNERS_NAMED: usize = 12;
const MOST_NAME_CHARS: usize = 24;
const CONFETTI: usize = 160;

pub(super) fn paint(captions: &Captions, playback: &Playback, seconds: f32) {
    let names: Vec<String> = playback
        .present_winners()
        .map(|win| shortened(playback.name_in(win.seat), MOST_NAME_CHARS))
        .collect();
    let mut lines = Vec::new();
    if playback.has_timed_out() {
        lines.push(vec![words(t!("pusher.timed_out"), 26.0, theme::ERROR)]);
    } else if let [name] = &names[..] {
        lines.extend([
            vec![words(t!("pusher.winner"), 24.0, theme::TEXT)],
            vec![words(format!(" {name} "), 76.0, theme::WINNER)],
        ]);
    } else {
        lines.push(vec![words(t!("pusher.winners"), 24.0, theme::TEXT)]);
        let (size, per_line) = if names.len() <= 3 { (46.0, 1) } else { (30.0, 3) };
        let named: Vec<_> = (1..).zip(&names).take(MOST_WINNERS_NAMED).collect();
        let entry = |&(place, name): &(usize, &String)| {
            [
                words(format!("  {place} "), size * 0.6, theme::TEXT_WEAK),
                words(format!("{name} "), size, theme::WINNER),
            ]
        };
        lines.extend(named.chunks(per_line).map(|row| row.iter().flat_map(entry).collect()));
        if names.len() > MOST_WINNERS_NAMED {
            lines.push(vec![words(
                t!("pusher.and_more", count = names.len() - MOST_WINNERS_NAMED),
                22.0,
                theme::TEXT,
            )]);
        }
    }
    if playback.is_decided() {
        paint_confetti(captions, &playback.setup().seed, seconds);
    }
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
