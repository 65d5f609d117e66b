//! A score-guided solve on its card: the curve, the lines that were weighed, and the way out when it sticks.

use bevy_egui::egui::{self, RichText, Ui};

use crate::app::cube::lesson::search_texts;
use crate::app::cube::lesson::state::Lesson;
use crate::app::cube::lesson::update::LessonAction;
use crate::app::cube::panel::{Actions, PanelInput};
use crate::app::cube::view::charts;
use crate::app::ui::{theme, widgets};

pub fn show(ui: &mut Ui, input: &PanelInput, actions: &mut Actions, lesson: &Lesson) {
    if lesson.scores.is_empty() {
        return;
    }
    let rect = widgets::canvas(ui, charts::score::HEIGHT);
    charts::score::paint(ui.painter(), rect, 1.0, lesson, &input.player);
    let (cursor, is_over) = (input.player.cursor(), lesson.current(&input.player).is_none());
    if let Some(decision) = search_texts::decision(lesson, cursor) {
        widgets::note(ui, decision);
    }
    let lines = search_texts::weighed_lines(lesson, cursor);
    if !lines.is_empty() {
        ui.label(widgets::strong(t!("score.lines"))).on_hover_text(t!("score.lines_tip"));
    }
    for (rank, line) in lines.into_iter().enumerate() {
        let button = egui::Button::new(RichText::new(line).size(13.0)).right_text("▶").truncate();
        let button = button.min_size(egui::vec2(ui.available_width(), 0.0));
        actions.on_click(ui.add(button).on_hover_text(t!("score.lines_tip")), LessonAction::PlayLine(rank));
    }
    if let Some(remedy) = search_texts::remedy(lesson).filter(|_| is_over) {
        widgets::callout(ui, theme::WARNING, remedy);
        actions
            .on_click(widgets::main_button(ui, &t!("score.apply_remedy"), true), LessonAction::ApplyRemedy);
    }
}
