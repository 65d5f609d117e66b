//! The story's chapters, in place of the Solve tab's controls.

use bevy_egui::egui::{self, Ui};

use super::state::{CHAPTERS, Story};
use super::update::StoryAction;
use crate::app::cube::action::CubeAction;
use crate::app::cube::panel::{Actions, PanelInput};
use crate::app::cube::player::update::PlayAction;
use crate::app::keys::{CubeCommand, Shortcut};
use crate::app::ui::widgets;

pub fn show(ui: &mut Ui, input: &PanelInput, actions: &mut Actions, story: &Story) {
    let lesson = story.lesson();
    widgets::heading(ui, t!("story.title"));
    let is_played = lesson.current(&input.player).is_none();
    for (chapter, (name, moves)) in story.contents(&input.player).enumerate() {
        let button = egui::Button::new(name).right_text(moves).selected(chapter == story.chapter);
        let button = button.min_size(egui::vec2(ui.available_width(), 0.0));
        actions.on_click(ui.add(button), StoryAction::OpenChapter(chapter));
    }
    widgets::card(ui, |ui| {
        ui.set_min_height(110.0);
        ui.label(story.idea());
    });
    let has_more = !is_played || story.chapter + 1 < CHAPTERS.len();
    let next = widgets::main_button(ui, &t!("story.next"), has_more && !lesson.needs_table());
    actions.on_click(next.shortcut(CubeCommand::StageOn), PlayAction::OneStep { forward: true });
    widgets::note(ui, t!("story.remote"));
    actions.on_click(widgets::second_button(ui, &t!("story.leave")), CubeAction::Leave);
}
