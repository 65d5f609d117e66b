//! The lab's histograms: a row for each method, over one axis of move counts.

use bevy_egui::egui::{Align2, FontId, Painter, Rect, Stroke, pos2, remap, vec2};

use crate::app::cube::lab::state::LabRun;
use crate::app::cube::lesson::search_texts;
use crate::app::ui::theme;

const ROW_HEIGHT: f32 = 46.0;
const AXIS_HEIGHT: f32 = 38.0;
const NAME_WIDTH: f32 = 170.0;

pub fn height(run: &LabRun) -> f32 {
    ROW_HEIGHT * run.entries.len() as f32 + AXIS_HEIGHT
}

pub fn paint(painter: &Painter, rect: Rect, unit: f32, run: &LabRun) {
    let counts = || run.summaries.iter().flat_map(|summary| summary.histogram.keys().copied());
    let Some((least, most)) = counts().min().zip(counts().max()) else { return };
    let plot =
        rect.with_min_x(rect.left() + NAME_WIDTH * unit).with_max_y(rect.bottom() - AXIS_HEIGHT * unit);
    let x = |moves: f32| remap(moves, least as f32 - 1.5..=most as f32 + 1.5, plot.x_range());
    let small = FontId::proportional(12.5 * unit);

    let step = [1, 2, 5, 10].into_iter().find(|step| (most - least) / step < 10).unwrap_or(20);
    for moves in (least..=most).filter(|moves| moves % step == 0) {
        let foot = pos2(x(moves as f32), plot.bottom());
        painter.vline(foot.x, plot.y_range(), Stroke::new(1.0, theme::CARD));
        painter.text(foot + vec2(0.0, 3.0 * unit), Align2::CENTER_TOP, moves, small.clone(), theme::TEXT);
    }
    let middle = pos2(plot.center().x, rect.bottom());
    painter.text(middle, Align2::CENTER_BOTTOM, t!("lab.axis_moves"), small.clone(), theme::TEXT_WEAK);

    let row_height = plot.height() / run.entries.len() as f32;
    for (row, (entry, summary)) in run.entries.iter().zip(&run.summaries).enumerate() {
        let (colour, floor) = (theme::series(row), plot.top() + row_height * (row + 1) as f32);
        painter.hline(rect.x_range(), floor, Stroke::new(1.0, theme::CONTROL));
        let tallest = summary.histogram.values().copied().fold(1, usize::max) as f32;
        for (&moves, &cubes) in &summary.histogram {
            let height = (cubes as f32 / tallest * row_height * 0.85).max(1.5 * unit);
            let bar = Rect::from_x_y_ranges(
                x(moves as f32 - 0.42)..=x(moves as f32 + 0.42),
                floor - height..=floor,
            );
            painter.rect_filled(bar, 0, colour);
        }
        let Some(moves) = summary.moves else { continue };
        let mean = format!("{:.1}", moves.mean);
        let figures = match summary.stuck.len() {
            0 => t!("lab.mean", mean = mean),
            stuck => t!("lab.mean_and_stuck", mean = mean, stuck = stuck),
        };
        let corner = pos2(rect.left(), floor - 4.0 * unit);
        let below = painter.text(corner, Align2::LEFT_BOTTOM, figures, small.clone(), theme::TEXT);
        let name = search_texts::surveyed_method(entry);
        painter.text(below.left_top(), Align2::LEFT_BOTTOM, name, theme::bold(14.0 * unit), colour);
    }
}
