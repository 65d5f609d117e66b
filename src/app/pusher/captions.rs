//! What is written over the machine: the countdown, events, leaders, the seed and the winners.

use bevy_egui::egui::{self, Align, Align2, Rect, Shape, Stroke, Vec2, vec2};
use rand_core::Rng;

use super::session::Session;
use super::show::{CELEBRATION_SECONDS, Show, TICKS};
use crate::app::ui::caption::{Captions, Words, words};
use crate::app::ui::theme;
use crate::draw::{self, EventKind, Variant};
use crate::text::shortened;

const LEADERS_SHOWN: usize = 3;
const MOST_WINNERS_NAMED: usize = 12;
const MOST_NAME_CHARS: usize = 24;
const NEWS_TICKS: f32 = 2.5 * TICKS;
const CONFETTI: usize = 160;

pub(super) fn variant_name(variant: Variant) -> String {
    t!(format!("variant.{}", variant.name())).into_owned()
}

/// What an audience needs and the panels would otherwise show. Returns the plates.
pub(super) fn paint_for_audience(captions: &Captions, session: &Session, typed_seed: &str) -> Vec<Rect> {
    let mut plates = Vec::new();
    let game = session.game();
    let locked = session.locked.as_ref().map(|(lineup, fingerprint)| (lineup, fingerprint, typed_seed));
    if let Some((lineup, fingerprint, seed)) =
        game.map(|show| (&show.bill.lineup, &show.fingerprint, &*show.bill.seed)).or(locked)
    {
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
            words(fingerprint, 15.0, theme::TEXT),
        ];
        plates.push(captions.show(Align2::CENTER_BOTTOM, 1.0, &[line, print]));
    }
    match game {
        None => {
            let prompt = if session.locked.is_some() {
                t!("pusher.press_to_start")
            } else {
                t!("pusher.press_to_lock")
            };
            captions.show(Align2::CENTER_TOP, 1.0, &[vec![words(prompt, 28.0, theme::TEXT_STRONG)]]);
        }
        Some(show) if show.countdown().is_none() && show.celebration().is_none() => {
            let leaders: Vec<_> =
                show.leaders().into_iter().take(LEADERS_SHOWN).map(|seat| show.name_in(seat)).collect();
            plates.extend(paint_list(
                captions,
                Align2::LEFT_TOP,
                &t!("pusher.leaders"),
                &leaders,
                0,
                theme::TEXT_STRONG,
            ));
            let winners: Vec<_> = show.present_winners().map(|win| show.name_in(win.seat)).collect();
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
pub(super) fn paint_news(captions: &Captions, show: &Show, presenting: bool) -> Vec<Rect> {
    let mut lines = Vec::new();
    if show.bill.variant != Variant::Fair {
        lines.push(vec![words(
            t!("pusher.unfair", variant = variant_name(show.bill.variant)),
            22.0,
            theme::ERROR,
        )]);
    }
    let latest = show.present_winners().last().filter(|win| show.tick() - (win.tick as f32) < NEWS_TICKS);
    if let Some(seconds) = show.celebration() {
        paint_result(captions, show, seconds);
    } else if let Some(left) = show.countdown() {
        lines.push(vec![words(format!("  {}  ", left.ceil()), 84.0, theme::WINNER)]);
    } else if let Some(win) = latest {
        lines.push(vec![words(
            t!("pusher.falls", name = shortened(show.name_in(win.seat), 14)),
            36.0,
            theme::WINNER,
        )]);
    } else if let Some(event) = show.stage().and_then(|(_, frame)| frame.event) {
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

fn paint_result(captions: &Captions, show: &Show, seconds: f32) {
    let names: Vec<String> =
        show.present_winners().map(|win| shortened(show.name_in(win.seat), MOST_NAME_CHARS)).collect();
    let mut lines = Vec::new();
    if show.has_timed_out() {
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
    if show.is_decided() {
        paint_confetti(captions, &show.bill.seed, seconds);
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
