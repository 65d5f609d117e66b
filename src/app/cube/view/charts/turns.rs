//! The turns that a stage allows, as a row of tiles.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, vec2};

use crate::app::ui::theme;

pub const HEIGHT: f32 = 26.0;

pub fn paint(painter: &Painter, rect: Rect, unit: f32, turns: &[(String, Color32)]) {
    let size = vec2(rect.width() / turns.len() as f32, rect.height());
    for (number, (text, colour)) in turns.iter().enumerate() {
        let tile = Rect::from_min_size(rect.min + vec2(size.x * number as f32, 0.0), size)
            .shrink2(vec2(2.0 * unit, 0.0));
        painter.rect_filled(tile, 5.0 * unit, theme::WELL);
        painter.text(tile.center(), Align2::CENTER_CENTER, text, theme::bold(15.0 * unit), *colour);
    }
}
