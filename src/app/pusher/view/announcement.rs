//! What an audience must see of a draw to check it later, large enough to read off a video, and the roll of names.

use bevy_egui::egui::{Align2, Color32, Rect, vec2};

use super::name_board::{Entry, NameBoard};
use super::stage::Stage;
use super::wording;
use crate::app::pusher::beacon::WallClock;
use crate::app::pusher::draw::Locked;
use crate::app::pusher::playback::{Playback, Round};
use crate::app::ui::caption::Captions;
use crate::app::ui::theme;
use crate::seed;

/// Before the game. `clock` turns the roll's pages; returns whether there are any to turn.
pub fn paint_locked(
    captions: &Captions,
    stage: &Stage,
    locked: &Locked,
    typed_seed: &str,
    (wall, clock): (&WallClock, f32),
) -> bool {
    let typed = seed::clean(typed_seed).seed;
    match &locked.beacon {
        Some(wait) => paint_footer_lines(
            captions,
            stage,
            &wording::beacon_status(wait, wall),
            &wording::round(wait.round),
        ),
        None if typed.is_empty() => paint_footer_lines(captions, stage, "…", &t!("common.seed")),
        None => paint_footer_lines(captions, stage, &typed, &wording::typed_seed_title(&typed)),
    }
    let heading =
        vec![(t!("locking.code").into(), 16.0, theme::TEXT_WEAK), (locked.code.clone(), 42.0, theme::ACCENT)];
    paint_roll(captions, stage, heading, &locked.roll, clock)
}

/// The roll stays up through the countdown, since a quick draw and a film have no time before it.
pub fn paint_countdown(captions: &Captions, stage: &Stage, playback: &Playback, clock: f32) {
    let Some(seconds) = playback.countdown().filter(|_| playback.waits_for_heats().is_none()) else { return };
    let count = (seconds.ceil().to_string(), 64.0, theme::WINNER);
    match playback.current().map(|(layout, _)| (layout, layout.round)) {
        Some((layout, Round::Final { .. })) => {
            let mut finalists: Vec<String> =
                layout.owners.iter().map(|&owner| playback.labels()[owner].clone()).collect();
            finalists.sort_by_cached_key(|name| name.to_lowercase());
            finalists.dedup();
            paint_roll(
                captions,
                stage,
                vec![count, (t!("show.finalists").into(), 20.0, theme::ACCENT)],
                &finalists,
                clock,
            )
        }
        _ => paint_roll(captions, stage, vec![count], playback.roll(), clock),
    };
}

fn paint_roll(
    captions: &Captions,
    stage: &Stage,
    heading: Vec<(String, f32, Color32)>,
    names: &[String],
    clock: f32,
) -> bool {
    let names = names.iter().map(|name| Entry { place: None, name, colour: theme::TEXT_STRONG, prize: None });
    let board = NameBoard { heading, groups: vec![names.collect()], largest_size: 23.0 };
    let room = Rect::from_x_y_ranges(stage.ticker.x_range(), stage.ticker.bottom()..=stage.footer.top());
    board.paint(captions, room.shrink2(vec2(0.0, 8.0 * captions.unit)), clock)
}

/// During and after the game.
pub fn paint_footer(captions: &Captions, stage: &Stage, playback: &Playback) {
    let setup = playback.setup();
    let first = format!("{}  {}", t!("locking.code"), playback.code());
    let second = format!("{}: {}", wording::seed_title(&setup.seed), seed::shown(setup.seed.text()));
    paint_footer_lines(
        captions,
        stage,
        &first,
        &format!("{}  ·  {second}", wording::lineup(&setup.announcement)),
    );
}

fn paint_footer_lines(captions: &Captions, stage: &Stage, first: &str, second: &str) {
    captions.painter.rect_filled(stage.footer, 10.0 * captions.unit, theme::WELL);
    let room = stage.footer.shrink2(vec2(12.0, 4.0) * captions.unit);
    captions.line(room, Align2::CENTER_TOP, first, 23.0, theme::TEXT_STRONG);
    captions.line(room, Align2::CENTER_BOTTOM, second, 16.0, theme::TEXT);
}
