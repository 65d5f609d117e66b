//! Practice: a cube dealt for one stage, hints, and the learner's count beside the solver's.

use bevy_egui::egui::{self, RichText, Ui};

use super::cases::Browser;
use super::{Bench, card, notation};
use crate::app::cube::session::{Mode, Practice};
use crate::app::cube::{CubeAction, texts};
use crate::app::ui::{theme, widgets};
use crate::cube::Move;
use crate::solve::cfop::Case;
use crate::solve::cfop::practice::Drill;

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Cross,
    LastPair,
    Oll,
    Pll,
    Chosen,
}

#[derive(Default)]
pub(super) struct Choice {
    kind: Kind,
    browser: Browser,
    cases: Vec<&'static Case>,
}

pub(super) fn show(ui: &mut Ui, bench: &mut Bench, choice: &mut Choice) {
    widgets::note(ui, t!("practice.how"));
    ui.horizontal_wrapped(|ui| {
        widgets::choice(ui, &mut choice.kind, Kind::Cross, t!("stage.cross"));
        widgets::choice(ui, &mut choice.kind, Kind::LastPair, t!("practice.last_pair"));
        widgets::choice(ui, &mut choice.kind, Kind::Oll, "OLL");
        widgets::choice(ui, &mut choice.kind, Kind::Pll, "PLL");
        widgets::choice(ui, &mut choice.kind, Kind::Chosen, t!("practice.chosen"));
    });
    if widgets::main_button(ui, &t!("practice.deal"), choice.kind != Kind::Chosen || !choice.cases.is_empty())
        .clicked()
    {
        bench.ask(CubeAction::Deal(match choice.kind {
            Kind::Cross => Drill::Cross,
            Kind::LastPair => Drill::LastPair,
            Kind::Oll => Drill::Oll,
            Kind::Pll => Drill::Pll,
            Kind::Chosen => Drill::Cases(choice.cases.clone()),
        }));
    }
    if bench.session.last_round.is_some() && !matches!(bench.session.mode, Mode::Practice(_)) {
        bench.ask_on_click(widgets::second_button(ui, &t!("practice.same_again")), CubeAction::Retry);
    }
    if choice.kind == Kind::Chosen {
        widgets::note(ui, t!("practice.pick", count = choice.cases.len()));
        let place = |cases: &[&Case], case: &Case| cases.iter().position(|&other| std::ptr::eq(other, case));
        if let Some(case) =
            choice.browser.show(ui, &bench.settings, |case| place(&choice.cases, case).is_some())
        {
            match place(&choice.cases, case) {
                Some(index) => drop(choice.cases.remove(index)),
                None => choice.cases.push(case),
            }
        }
    }
}

pub(super) fn show_round(ui: &mut Ui, bench: &mut Bench, practice: &Practice) {
    let round = &practice.round;
    let (yours, solvers) = (count_by_hand(bench.player.played()), round.model.move_count());
    let done = round.is_done(&bench.player.cube());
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
        bench.ask_on_click(ui.add_enabled(!done, egui::Button::new(t!("practice.hint"))), CubeAction::Hint);
        bench.ask_on_click(ui.button(t!("practice.retry")), CubeAction::Retry);
        bench.ask_on_click(ui.button(t!("practice.show_model")), CubeAction::ShowModel);
    });
    widgets::scrolling(ui, "round", |ui| {
        for letters in notation::ALL {
            if let Some(turn) = notation::show_pad(ui, letters, practice.hint) {
                bench.ask(CubeAction::Turn(turn));
            }
        }
        card::show_played(ui, bench);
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
