//! Large text over the scene, on solid plates so that it survives any background and keying.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{self, Align, Align2, Color32, Galley, Painter, Pos2, Rect, Vec2, vec2};

use super::theme;
use crate::support::text::{one_line, without_piled_marks};

/// A run of text; its size is in points of a picture 720 high.
pub struct Words {
    text: String,
    size: f32,
    colour: Color32,
}

pub fn words(text: impl Into<String>, size: f32, colour: Color32) -> Words {
    Words { text: without_piled_marks(&text.into()).into_owned(), size, colour }
}

/// Paints captions in proportion to the picture.
pub struct Captions {
    pub painter: Painter,
    pub frame: Rect,
    /// Points to one point of a picture 720 high.
    pub unit: f32,
}

impl Captions {
    pub fn new(ui: &egui::Ui, frame: Rect) -> Captions {
        // Steps keep the number of font sizes small while a window is resized.
        let unit = (frame.size().min_elem() / 720.0 * 16.0).round().max(1.0) / 16.0;
        Captions { painter: ui.painter_at(frame), frame, unit }
    }

    /// The frame's corner, edge or centre, less a margin.
    pub fn corner(&self, anchor: Align2) -> Pos2 {
        anchor.pos_in_rect(&self.frame.shrink(20.0 * self.unit))
    }

    /// The same, but down to half as large.
    pub fn scaled(&self, factor: f32) -> Captions {
        let unit = (self.unit * factor.clamp(0.5, 1.0) * 16.0).floor().max(1.0) / 16.0;
        Captions { painter: self.painter.clone(), frame: self.frame, unit }
    }

    pub fn is_wide(&self) -> bool {
        self.frame.aspect_ratio() > 1.3
    }

    /// Lays out lines of runs, wrapped to `width`.
    pub fn layout(&self, lines: &[Vec<Words>], align: Align, width: f32) -> Arc<Galley> {
        let mut job = LayoutJob { halign: align, ..Default::default() };
        job.wrap.max_width = width - 32.0 * self.unit;
        for (number, line) in lines.iter().enumerate() {
            for (place, run) in line.iter().enumerate() {
                let format = TextFormat {
                    valign: Align::Center,
                    ..TextFormat::simple(theme::bold(run.size * self.unit), run.colour)
                };
                let ends_line = place + 1 == line.len() && number + 1 < lines.len();
                job.append(&format!("{}{}", run.text, if ends_line { "\n" } else { "" }), 0.0, format);
            }
        }
        self.painter.layout_job(job)
    }

    /// One line no wider than `width`. It shrinks first, and only then loses its middle: names that begin alike
    /// mostly end differently.
    pub fn fitted(&self, text: &str, size: f32, width: f32) -> Arc<Galley> {
        const LEAST_SHARE: f32 = 0.6;
        let text = &one_line(text);
        let line = |text: String, points: f32| {
            self.painter.layout_no_wrap(text, theme::bold(points.floor().max(1.0)), Color32::PLACEHOLDER)
        };
        // In a minimised window a plate has less than no room.
        let full = (size * self.unit).max(1.0);
        let mut galley = line(text.to_owned(), full);
        let points = (full.floor() * width / galley.size().x * 0.98).clamp(full * LEAST_SHARE, full);
        if galley.size().x > width {
            galley = line(text.to_owned(), points);
        }
        let mut kept = text.chars().count();
        while galley.size().x > width && kept > 2 {
            kept = ((kept as f32 * width / galley.size().x) as usize).clamp(2, kept - 1);
            let (head, tail) =
                (text.chars().take(kept - kept / 2), text.chars().skip(text.chars().count() - kept / 2));
            galley = line(head.chain(['…']).chain(tail).collect(), points);
        }
        galley
    }

    /// A [fitted](Captions::fitted) line, or if that would lose letters, smaller centred lines that stay in `room`.
    pub fn fitted_or_wrapped(&self, text: &str, size: f32, room: Vec2) -> Arc<Galley> {
        let (line, text) = (self.fitted(text, size, room.x), one_line(text));
        if line.text() == text {
            return line;
        }
        let wrap = |share: f32| {
            let font = theme::bold(((size * 0.6).min(26.0) * share * self.unit).floor().max(1.0));
            let row_height = self.painter.fonts_mut(|fonts| fonts.row_height(&font));
            let mut job = LayoutJob::simple(text.clone(), font, Color32::PLACEHOLDER, room.x);
            (job.halign, job.wrap.max_rows) = (Align::Center, ((room.y / row_height) as usize).max(1));
            self.painter.layout_job(job)
        };
        [1.0, 0.8].into_iter().map(wrap).find(|galley| !galley.elided).unwrap_or_else(|| wrap(0.65))
    }

    /// Paints a [fitted](Captions::fitted) line inside `rect`, and returns what it took.
    pub fn line(&self, rect: Rect, align: Align2, text: &str, size: f32, colour: Color32) -> Rect {
        let galley = self.fitted(text, size, rect.width());
        let taken = align.align_size_within_rect(galley.size(), rect);
        self.painter.galley(taken.min, galley, colour);
        taken
    }

    /// Paints a laid-out text on a plate whose `anchor` is at `at`, and returns the plate.
    pub fn plate(&self, anchor: Align2, at: Pos2, galley: Arc<Galley>) -> Rect {
        self.plate_in(theme::TEXT, anchor, at, galley)
    }

    /// [`Captions::plate`] for a fitted text, which has no colour of its own.
    pub fn plate_in(&self, colour: Color32, anchor: Align2, at: Pos2, galley: Arc<Galley>) -> Rect {
        let padding = vec2(16.0, 10.0) * self.unit;
        let plate = anchor.anchor_size(at, galley.size() + padding * 2.0);
        self.painter.rect_filled(plate, 10.0 * self.unit, theme::PANEL);
        self.painter.galley(plate.min + padding - galley.rect.min.to_vec2(), galley, colour);
        plate
    }

    /// Paints lines at a corner or edge of the frame, no wider than `share` of it.
    pub fn show(&self, anchor: Align2, share: f32, lines: &[Vec<Words>]) -> Rect {
        let align = if anchor.x() == Align::Center { Align::Center } else { Align::LEFT };
        let galley = self.layout(lines, align, (self.frame.width() - 40.0 * self.unit) * share);
        self.plate(anchor, self.corner(anchor), galley)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_whole_while_it_can_be_and_keeps_its_end_after_that() {
        let ctx = egui::Context::default();
        ctx.set_fonts(crate::app::ui::fonts::embedded());
        let _ = ctx.run_ui(Default::default(), |ui| {
            let captions = Captions::new(ui, Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
            for width in [60.0, 110.0, 170.0, 400.0] {
                let [one, other] = ["xXSleepyWaffle1991Xx", "xXSleepyWaffle2004Xx"]
                    .map(|name| captions.fitted(name, 22.0, width));
                assert!(one.size().x <= width && one.text() != other.text(), "{}", one.text());
                assert_eq!(one.text().contains('…'), width < 170.0, "{}", one.text());
            }
        });
    }
}
