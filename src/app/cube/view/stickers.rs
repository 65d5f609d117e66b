//! Flat stickers and faces, as the net and the pages of following along draw them.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Stroke, Vec2, vec2};

use crate::app::settings::Palette;
use crate::app::ui::theme;
use crate::cube::Colour;

pub fn fill(palette: &Palette, colour: Option<Colour>) -> Color32 {
    colour.map_or(theme::CONTROL, |colour| theme::rgb(palette.of(colour)))
}

pub fn ink_on(fill: Color32) -> Color32 {
    if fill.intensity() > 0.45 { theme::WELL } else { theme::TEXT_STRONG }
}

/// One of a face's nine squares, in the order of reading.
pub fn square(face: Rect, index: usize) -> Rect {
    let side = face.width() / 3.0;
    let corner = face.min + vec2((index % 3) as f32, (index / 3) as f32) * side;
    Rect::from_min_size(corner, Vec2::splat(side)).shrink((side * 0.045).max(0.75))
}

pub fn paint_face(painter: &Painter, face: Rect, palette: &Palette, colours: [Option<Colour>; 9]) {
    for (index, colour) in colours.into_iter().enumerate() {
        painter.rect_filled(square(face, index), face.width() / 27.0, fill(palette, colour));
    }
}

/// The sign on a sticker to look at again. It leaves the colour to be seen.
pub fn paint_suspect(painter: &Painter, sticker: Rect) {
    let radius = (sticker.width() * 0.24).max(9.0);
    painter.circle(sticker.center(), radius, theme::WELL, Stroke::new(1.5, theme::TEXT_STRONG));
    let font = theme::bold((radius * 1.5).round());
    painter.text(sticker.center(), Align2::CENTER_CENTER, "?", font, theme::TEXT_STRONG);
}
