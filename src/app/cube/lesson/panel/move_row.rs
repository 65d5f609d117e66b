//! A step's moves in a row that wraps. The current one is lit, and a click goes to any.

use std::ops::Range;
use std::sync::Arc;

use bevy_egui::egui::{self, Align2, FontId, Galley, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

use crate::app::cube::panel::Actions;
use crate::app::cube::player::update::PlayAction;
use crate::app::cube::texts;
use crate::app::ui::theme;
use crate::solve::Step;
use crate::teach::review::Review;

const SIZES: [f32; 3] = [15.0, 13.0, 11.0];
const HEIGHT: f32 = 21.0;
const NAME_HEIGHT: f32 = 15.0;
const PADDING: f32 = 5.0;

pub struct MoveRow<'a> {
    pub step: &'a Step,
    /// The place of the step's first move in the whole solution.
    pub start: usize,
    pub cursor: usize,
    /// Names to write under runs of moves.
    pub names: &'a [(Range<usize>, String)],
    /// Its cancelling moves are struck through.
    pub review: Option<&'a Review>,
}

impl MoveRow<'_> {
    /// `moves` is a range of the step's moves.
    pub fn show(&self, ui: &mut Ui, moves: Range<usize>, actions: &mut Actions) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 1.0);
            let named = self.names.iter().map(|(run, _)| run);
            for run in texts::unbroken_runs(moves, self.step.groups.iter().chain(named)) {
                self.show_run(ui, run, actions);
            }
        });
    }

    /// A run takes its room at once, so that it wraps as one.
    fn show_run(&self, ui: &mut Ui, run: Range<usize>, actions: &mut Actions) {
        let lay_out =
            |text, size, colour| ui.painter().layout_no_wrap(text, FontId::proportional(size), colour);
        let tokens_at = |size: f32| -> Vec<_> {
            let colour = |offset| texts::move_colour(self.start + offset, self.cursor);
            run.clone().map(|offset| lay_out(texts::token(self.step, offset), size, colour(offset))).collect()
        };
        let width_of =
            |tokens: &[Arc<Galley>]| tokens.iter().map(|token| token.size().x + PADDING).sum::<f32>();
        // A long bracket is set smaller, so as not to break or overflow.
        let fitting =
            SIZES.into_iter().map(tokens_at).find(|tokens| width_of(tokens) <= ui.max_rect().width());
        let tokens = fitting.unwrap_or_else(|| tokens_at(SIZES[SIZES.len() - 1]));
        let name = self.names.iter().find(|(named, _)| *named == run);
        let name = name.map(|(_, name)| lay_out(name.clone(), 11.5, theme::TEXT_WEAK));
        let width = width_of(&tokens);
        let name_width = name.as_ref().map_or(0.0, |name| name.size().x + PADDING);
        let height = if self.names.is_empty() { HEIGHT } else { HEIGHT + NAME_HEIGHT };
        let (id, rect) = ui.allocate_space(vec2(width.max(name_width), height));
        if let Some(name) = name {
            let at = Align2::CENTER_BOTTOM.anchor_size(rect.center_bottom(), name.size());
            ui.painter().galley(at.min, name, theme::TEXT_WEAK);
        }
        let mut corner = egui::pos2(rect.center().x - width / 2.0, rect.top());
        for (offset, token) in run.zip(tokens) {
            let (place, turn) = (self.start + offset, self.step.moves[offset]);
            let cell = Rect::from_min_size(corner, vec2(token.size().x + PADDING, HEIGHT));
            corner.x = cell.right();
            let response = ui.interact(cell, id.with(offset), Sense::click());
            response.widget_info(|| {
                WidgetInfo::selected(WidgetType::Button, true, place == self.cursor, token.text())
            });
            if place == self.cursor || response.hovered() || response.has_focus() {
                let fill = if place == self.cursor { theme::ACCENT_FILL } else { theme::HOVERED };
                ui.painter().rect_filled(cell, theme::CORNER, fill);
            }
            ui.painter().galley(cell.center() - token.size() / 2.0, token, theme::TEXT);
            if self.review.is_some_and(|review| review.is_cancelled(place)) {
                ui.painter().hline(cell.x_range(), cell.center().y, egui::Stroke::new(1.5, theme::ERROR));
            }
            let response = response.on_hover_ui(|ui| drop(ui.label(texts::describe(turn))));
            actions.on_click(response, PlayAction::Jump(place as f64));
        }
    }
}
