//! What an audience must see of a draw to check it later, large enough to read off a video.

use bevy_egui::egui::{Align2, Rect};

use super::wording;
use crate::app::pusher::beacon::WallClock;
use crate::app::pusher::draw::Locked;
use crate::app::pusher::playback::Playback;
use crate::app::ui::caption::{Captions, Words, words};
use crate::app::ui::theme;
use crate::seed;
use crate::text::shortened;

const MOST_TITLE_CHARS: usize = 60;
const MOST_SEED_CHARS: usize = 80;
const PRIZES_SHOWN: usize = 3;
const MOST_PRIZE_CHARS: usize = 24;

/// Before the game. Returns the part of the frame between the two plates.
pub fn paint_locked(captions: &Captions, locked: &Locked, typed_seed: &str, clock: &WallClock) -> Rect {
    let announcement = &locked.announcement;
    let mut top = Vec::new();
    top.extend(
        announcement
            .title()
            .map(|title| vec![words(shortened(title, MOST_TITLE_CHARS), 30.0, theme::TEXT_STRONG)]),
    );
    let mut prizes: Vec<Words> = Vec::new();
    for (place, prize) in (1..).zip(announcement.prizes()).take(PRIZES_SHOWN) {
        prizes.push(words(format!("  {place} "), 16.0, theme::TEXT_WEAK));
        prizes.push(words(format!("{}  ", shortened(prize, MOST_PRIZE_CHARS)), 21.0, theme::WINNER));
    }
    if let more @ 1.. = announcement.prizes().len().saturating_sub(PRIZES_SHOWN) {
        prizes.push(words(format!("+{more}"), 16.0, theme::TEXT_WEAK));
    }
    top.extend(Some(prizes).filter(|prizes| !prizes.is_empty()));
    // As large as fits on one line.
    let code_size = (captions.frame.width() / captions.unit / 23.0).min(48.0);
    top.push(vec![words(&*locked.code, code_size, theme::ACCENT)]);
    top.push(vec![words(
        format!("{}  ·  {}", t!("locking.code"), wording::lineup(announcement)),
        17.0,
        theme::TEXT_WEAK,
    )]);

    let typed = seed::clean(typed_seed).seed;
    let bottom = match &locked.beacon {
        Some(wait) => vec![
            vec![words(wording::beacon_status(wait, clock), 34.0, theme::TEXT_STRONG)],
            vec![words(wording::round(wait.round), 21.0, theme::TEXT)],
        ],
        None if typed.is_empty() => vec![vec![words(t!("locking.seed_comes_next"), 24.0, theme::TEXT)]],
        None => {
            vec![field(&wording::typed_seed_title(&typed), &shortened(&typed, MOST_SEED_CHARS), 28.0).into()]
        }
    };
    let (top, bottom) =
        (captions.show(Align2::CENTER_TOP, 1.0, &top), captions.show(Align2::CENTER_BOTTOM, 1.0, &bottom));
    captions.frame.with_min_y(top.bottom()).with_max_y(bottom.top().max(top.bottom() + 1.0))
}

/// During and after the game. Returns the plate.
pub fn paint_footer(captions: &Captions, playback: &Playback) -> Rect {
    let setup = playback.setup();
    let mut first: Vec<Words> = field(&t!("locking.code"), playback.code(), 21.0).into();
    first.push(words(format!("     {}", wording::lineup(&setup.announcement)), 15.0, theme::TEXT_WEAK));
    let seed = shortened(&seed::shown(setup.seed.text()), MOST_SEED_CHARS);
    captions.show(
        Align2::CENTER_BOTTOM,
        1.0,
        &[first, field(&wording::seed_title(&setup.seed), &seed, 15.0).into()],
    )
}

fn field(name: &str, value: &str, size: f32) -> [Words; 2] {
    [
        words(format!("{name}  "), (size * 0.7).max(15.0), theme::TEXT_WEAK),
        words(value, size, theme::TEXT_STRONG),
    ]
}
