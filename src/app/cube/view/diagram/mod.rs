//! The flat pictures of cases.

mod last_layer;
mod slot;

use bevy_egui::egui::{Painter, Rect};

use crate::app::settings::Palette;
use crate::app::ui::theme;
use crate::cube::Cube;
use crate::solve::cfop::{Case, CaseSet};
use crate::solve::teaching::case_picture::shows_colour;

/// Paints `cube`, which is held as the case's algorithm begins.
pub fn paint(painter: &Painter, rect: Rect, cube: &Cube, case: &Case, palette: &Palette) {
    painter.rect_filled(rect, theme::CORNER, theme::WELL);
    let colour = |facelet: usize| {
        let matters = shows_colour(cube, case.set, facelet);
        if matters { theme::rgb(palette.of(cube.colour_at(facelet))) } else { theme::MUTED_STICKER }
    };
    if case.set == CaseSet::F2l {
        slot::paint(painter, rect, cube, colour);
    } else {
        last_layer::paint(painter, rect, cube, case, colour);
    }
}
