//! Practice: a cube dealt for one stage, hints, and the learner's count beside the solver's.

use bevy_egui::egui::{self, RichText, Ui};

use super::actions::Actions;
use super::input::PanelInput;
use super::{case_browser, move_pad};
use crate::app::cube::action::{Choice, CubeAction, PracticeAction};
use crate::app::cube::state::{DrillKind, Mode, Practice};
use crate::app::cube::texts;
use crate::app::keys::{CubeCommand, Shortcut};
use crate::app::ui::{theme, widgets};
use crate::cube::Move;

pub(super) fn show_tab(ui: &mut Ui, input: &PanelInput, actions: &mut Actions) {
    let (form, mut kind) = (&input.form, input.form.drill);
    widgets::note(ui, t!("practice.how"));
    ui.horizontal_wrapped(|ui| {
        widgets::choice(ui, &mut kind, DrillKind::Cross, t!("stage.cross"));
        widgets::choice(ui, &mut kind, DrillKind::LastPair, t!("practice.last_pair"));
        widgets::choice(ui, &mut kind, DrillKind::Oll, "OLL");
        widgets::choice(ui, &mut kind, DrillKind::Pll, "PLL");
        widgets::choice(ui, &mut kind, DrillKind::ChosenCases, t!("practice.chosen"));
    });
    actions.if_changed(&form.drill, kind, Choice::Drill);
    let drill = form.chosen_drill();
    let deal = widgets::main_button(ui, &t!("practice.deal"), drill.is_some());
    if let Some(drill) = drill {
        actions.on_click(deal, PracticeAction::Deal(drill));
    }
    if input.state.last_round.is_some() && !matches!(input.state.mode, Mode::Practice(_)) {
        actions.on_click(widgets::second_button(ui, &t!("practice.same_again")), PracticeAction::Retry);
    }
    if form.drill == DrillKind::ChosenCases {
        widgets::note(ui, t!("practice.pick", count = form.chosen_cases.len()));
        if let Some(case) =
            case_browser::show(ui, input, actions, None, |case| form.chosen_cases.contains(&case))
        {
            actions.push(Choice::ToggleCase(case));
        }
    }
}

pub(super) fn show_round(ui: &mut Ui, input: &PanelInput, actions: &mut Actions, practice: &Practice) {
    let round = &practice.round;
    let (yours, solvers) = (count_by_hand(input.player.played()), round.model.move_count());
    let done = round.is_done(&input.player.cube());
    widgets::card(ui, |ui| {
        ui.set_min_height(190.0);
        if done {
            ui.label(RichText::new(t!("practice.success")).font(theme::bold(26.0)).color(theme::GOOD));
            ui.label(t!("practice.counts", yours = texts::moves(yours), solver = texts::moves(solvers)));
            ui.label(match yours.cmp(&solvers) {
                std::cmp::Ordering::Less => t!("practice.shorter"),
                std::cmp::Ordering::Equal => t!("practice.equal"),
                std::cmp::Ordering::Greater => t!("practice.longer", extra = texts::moves(yours - solvers)),
            });
            widgets::note(ui, t!("practice.hints_taken", count = practice.hints_taken));
            return;
        }
        let title =
            |ui: &mut Ui| widgets::heading(ui, t!("practice.title", stage = texts::stage(round.stage)));
        egui::Sides::new().show(ui, title, |ui| ui.label(texts::moves(yours)));
        ui.label(texts::stage_goal(round.stage.name(), round.cross));
        match practice.hint {
            Some(hint) => drop(ui.horizontal(|ui| {
                ui.label(RichText::new(hint.to_string()).font(theme::bold(30.0)).color(theme::ACCENT));
                ui.add(egui::Label::new(texts::describe(hint)).wrap());
            })),
            None => widgets::note(ui, format!("{} {}", t!("lesson.legend"), t!("practice.turn_it"))),
        }
    });
    ui.horizontal_wrapped(|ui| {
        actions.on_click(
            ui.add_enabled(!done, egui::Button::new(t!("practice.hint"))).shortcut(CubeCommand::Hint),
            PracticeAction::Hint,
        );
        actions.on_click(ui.button(t!("practice.retry")), PracticeAction::Retry);
        actions.on_click(ui.button(t!("practice.show_model")), PracticeAction::ShowAnswer);
    });
    widgets::scrolling(ui, "round", |ui| {
        for letters in move_pad::ALL {
            if let Some(turn) = move_pad::show(ui, letters, practice.hint) {
                actions.push(CubeAction::Turn(turn));
            }
        }
        move_pad::show_played(ui, input.player.played());
    });
}

/// Keys and drags make only quarter turns, so two alike in a row count as the half turn that they are.
fn count_by_hand(moves: &[Move]) -> usize {
    let runs = moves.chunk_by(|a, b| a == b && a.quarters().abs() == 1);
    runs.map(|run| run.len().div_ceil(2) * run[0].cost()).sum()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_half_turn_made_in_two_goes_counts_once() {
        let count = |moves| super::count_by_hand(&crate::cube::parse_moves(moves).unwrap());
        assert_eq!([count("R U U R'"), count("R R' y"), count("U U U M M"), count("R2 R2")], [3, 2, 4, 2]);
    }
}
