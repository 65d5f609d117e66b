//! The lengths in a row: those ruled out on the left, those with a solution on the right, and between
//! them the ones that are still open.

use bevy_egui::egui::{Align2, Painter, Rect, Stroke, vec2};

use crate::app::ui::theme;
use crate::solve::bounds::Bounds;
use crate::solve::progress::Task;

pub const HEIGHT: f32 = 30.0;
const LENGTHS_SHOWN: usize = 12;

pub fn paint(painter: &Painter, rect: Rect, unit: f32, bounds: &Bounds, task: Option<Task>) {
    let first = (bounds.at_most() + 2).saturating_sub(LENGTHS_SHOWN).max(1);
    let size = vec2(rect.width() / LENGTHS_SHOWN as f32, rect.height());
    let ruled_out = theme::WELL.lerp_to_gamma(theme::ERROR, 0.22);
    for (number, length) in (first..first + LENGTHS_SHOWN).enumerate() {
        let tile =
            Rect::from_min_size(rect.min + vec2(size.x * number as f32, 0.0), size).shrink2(vec2(unit, 0.0));
        let (fill, ink) = match length {
            _ if length == bounds.at_most() => (theme::GOOD, theme::WELL),
            _ if length > bounds.at_most() => (theme::WELL, theme::TEXT_WEAK),
            _ if length < bounds.at_least => (ruled_out, theme::ERROR),
            _ => (theme::CONTROL, theme::TEXT_STRONG),
        };
        painter.rect_filled(tile, 3.0 * unit, fill);
        if let Some(Task::Search { length: searched, share }) = task
            && searched == length
            && (bounds.at_least..bounds.at_most()).contains(&length)
        {
            painter.rect_filled(
                tile.with_min_y(tile.bottom() - share * tile.height()),
                3.0 * unit,
                ruled_out,
            );
        }
        painter.text(tile.center(), Align2::CENTER_CENTER, length, theme::bold(12.5 * unit), ink);
        if length < bounds.at_least {
            let inner = tile.shrink(3.0 * unit);
            painter.line_segment(
                [inner.left_bottom(), inner.right_top()],
                Stroke::new(unit, ink.gamma_multiply(0.6)),
            );
        }
    }
}
