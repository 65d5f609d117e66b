//! The flat pictures of cases.

mod last_layer;
mod slot;

use bevy_egui::egui::{Painter, Rect};

use crate::app::settings::Palette;
use crate::app::ui::theme;
use crate::cube::Cube;
use crate::solve::Step;
use crate::solve::teaching::case_picture::shows_colour_for;

/// Paints the step's case as it lies on `cube`, which has its cross on the bottom.
pub fn paint(painter: &Painter, rect: Rect, cube: &Cube, step: &Step, palette: &Palette) {
    let Some(case) = step.case else { return };
    painter.rect_filled(rect, theme::CORNER, theme::WELL);
    let colour = |facelet: usize| {
        let matters = shows_colour_for(cube, case.set, step.pair, facelet);
        if matters { theme::rgb(palette.of(cube.colour_at(facelet))) } else { theme::MUTED_STICKER }
    };
    match step.pair {
        Some(pair) => slot::paint(painter, rect, cube, pair, colour),
        None => last_layer::paint(painter, rect, cube, case, colour),
    }
}
