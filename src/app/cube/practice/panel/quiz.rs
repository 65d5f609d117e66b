//! The recognition quiz.

use bevy_egui::egui::{self, RichText, Ui};

use super::answer;
use crate::app::cube::panel::{Actions, PanelInput};
use crate::app::cube::practice::state::Quiz;
use crate::app::cube::practice::update::PracticeAction;
use crate::app::cube::texts;
use crate::app::keys::{CubeCommand, Shortcut};
use crate::app::ui::{theme, widgets};
use crate::solve::cfop::{Case, CaseSet, Slot, grouped};

pub fn show(ui: &mut Ui, input: &PanelInput, actions: &mut Actions, quiz: &Quiz) {
    let Some((named, attempt)) = quiz.answer else {
        widgets::heading(ui, t!("quiz.question"));
        widgets::note(ui, t!("quiz.how"));
        return widgets::scrolling(ui, "choices", |ui| {
            for &case in &quiz.question.choices {
                let button = egui::Button::new(name(input, case)).wrap();
                actions
                    .on_click(ui.add_sized([ui.available_width(), 36.0], button), PracticeAction::Name(case));
            }
        });
    };
    let (verdict, colour) = match attempt.missed {
        true => (t!("quiz.wrong", case = named.title()), theme::WARNING),
        false => (t!("quiz.right", seconds = texts::seconds(attempt.millis)), theme::GOOD),
    };
    ui.add(egui::Label::new(RichText::new(verdict).font(theme::bold(22.0)).color(colour)).wrap());
    let next = widgets::main_button(ui, &t!("quiz.next"), true).shortcut(CubeCommand::PlayPause);
    actions.on_click(next, PracticeAction::Deal);
    widgets::card(ui, |ui| answer::show(ui, input, &quiz.question.round, 92.0));
}

/// Nobody knows F2L cases by their numbers, so those come with their moves.
fn name(input: &PanelInput, case: &'static Case) -> String {
    if case.set != CaseSet::F2l {
        return case.title();
    }
    let (_, solution) = case.in_slot(crate::cube::Colour::White, Slot::FrontRight, &input.trainer.own);
    let step = &solution.steps[0];
    format!("{}:  {}", case.title(), texts::with_whole_brackets(&grouped(&step.moves, &step.groups)))
}
