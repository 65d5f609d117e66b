//! Large text over the scene, on solid plates so that it survives any background and keying.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{self, Align, Align2, Color32, Galley, Painter, Pos2, Rect, vec2};

use super::theme;

/// A run of text; its size is in points of a picture 720 high.
pub struct Words {
    text: String,
    size: f32,
    colour: Color32,
}

pub fn words(text: impl Into<String>, size: f32, colour: Color32) -> Words {
    Words { text: text.into(), size, colour }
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

    /// The part of the frame that is left to the scene. In a wide picture the top captions sit beside it.
    pub fn room_for_scene(&self) -> Rect {
        let top = if self.is_wide() { 12.0 } else { 150.0 };
        self.frame
            .with_min_y(self.frame.top() + top * self.unit)
            .with_max_y(self.frame.bottom() - 80.0 * self.unit)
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

    /// Paints a laid-out text on a plate whose `anchor` is at `at`, and returns the plate.
    pub fn plate(&self, anchor: Align2, at: Pos2, galley: Arc<Galley>) -> Rect {
        let padding = vec2(16.0, 10.0) * self.unit;
        let plate = anchor.anchor_size(at, galley.size() + padding * 2.0);
        self.painter.rect_filled(plate, 10.0 * self.unit, theme::PANEL);
        self.painter.galley(plate.min + padding - galley.rect.min.to_vec2(), galley, theme::TEXT);
        plate
    }

    /// Paints lines at a corner or edge of the frame, no wider than `share` of it.
    pub fn show(&self, anchor: Align2, share: f32, lines: &[Vec<Words>]) -> Rect {
        let align = if anchor.x() == Align::Center { Align::Center } else { Align::LEFT };
        let galley = self.layout(lines, align, (self.frame.width() - 40.0 * self.unit) * share);
        self.plate(anchor, self.corner(anchor), galley)
    }
}
