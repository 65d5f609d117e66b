//! A round on the screen's cube: hints, and the learner's count beside the solver's.

use bevy_egui::egui::{self, RichText, Ui};

use crate::app::cube::notation::move_pad;
use crate::app::cube::panel::{Actions, PanelInput};
use crate::app::cube::player::update::PlayAction;
use crate::app::cube::practice::state::PracticeRound;
use crate::app::cube::practice::update::PracticeAction;
use crate::app::cube::texts;
use crate::app::keys::{CubeCommand, Shortcut};
use crate::app::ui::{theme, widgets};
use crate::cube::moves::count_by_hand;
use crate::teach::training::{Hint, HintReason};

pub fn show(ui: &mut Ui, input: &PanelInput, actions: &mut Actions, practice: &PracticeRound) {
    let round = &practice.dealt;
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
            Some(hint) => show_hint(ui, hint),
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
            if let Some(turn) = move_pad::show(ui, letters, practice.hint.map(|hint| hint.turn)) {
                actions.push(PlayAction::Turn(turn));
            }
        }
        move_pad::show_played(ui, input.player.played());
    });
}

fn show_hint(ui: &mut Ui, hint: Hint) {
    match hint.reason {
        HintReason::GoOn => {}
        HintReason::TakeBack => widgets::callout(ui, theme::WARNING, t!("practice.take_back")),
        HintReason::FinishMisplaced => widgets::callout(ui, theme::WARNING, t!("practice.misplaced")),
    }
    ui.horizontal(|ui| {
        ui.label(RichText::new(hint.turn.to_string()).font(theme::bold(30.0)).color(theme::ACCENT));
        ui.add(egui::Label::new(texts::describe(hint.turn)).wrap());
    });
}
