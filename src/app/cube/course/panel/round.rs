//! A cube to try or one of the test: its task, its help, how it went, and the buttons that turn it.

use bevy_egui::egui::{self, Sense, Ui, Vec2};

use super::{help, intro, real_cube};
use crate::app::cube::course::state::{Course, Outcome, Round};
use crate::app::cube::notation::turn_pad::TurnPad;
use crate::app::cube::panel::{Actions, PanelInput};
use crate::app::cube::player::update::PlayAction;
use crate::app::cube::texts;
use crate::app::ui::theme;
use crate::app::ui::widgets::{self, large, plain};
use crate::teach::course::{CROSS, Exam, Help, Unit, count_turns};
use crate::teach::training::HintReason;

/// Known beforehand, or the cube would jump in the frame in which the pad is measured.
const PAD_HEIGHT: f32 = 174.0;

pub fn show(ui: &mut Ui, input: &PanelInput, actions: &mut Actions, unit: &Unit, round: &Round) {
    match &round.exam {
        Some(exam) => show_score(ui, unit, exam, round),
        None if unit.letters().is_none() => intro::show_cube_choice(ui, input, actions),
        None => {}
    }
    if let Some(outcome) = round.outcome {
        return show_outcome(ui, input, unit, round, outcome);
    } else if let Some((check, named)) = round.check() {
        return real_cube::show_check(ui, input, actions, round, check, named);
    } else if let Some(scramble) = round.set_up() {
        return real_cube::show_scramble(ui, input, unit, round, scramble);
    }
    intro::show_task(ui, input, unit, 44.0);
    if unit.letters().is_some() {
        show_letters(ui, input, unit, round);
    } else if let Some(guidance) = round.guidance() {
        help::show(ui, guidance.help(CROSS), round.help);
    } else if round.real.is_none() && round.help == Help::None {
        widgets::note(ui, t!("course.on_your_own"));
    }
}

fn show_letters(ui: &mut Ui, input: &PanelInput, unit: &Unit, round: &Round) {
    let (moves, played) = (round.dealt.model.moves(), input.player.played());
    let made = |played: usize| {
        (0..moves.len()).find(|&made| round.dealt.start.after(&moves[..made]) == input.player.state(played))
    };
    let cursor = (0..=played.len()).rev().find_map(made).unwrap_or(0);
    help::show_moves(ui, &moves, 0, cursor, 44.0);
    if !round.dealt.is_on_model(&input.player.cube()) {
        widgets::callout(ui, theme::WARNING, t!("course.wrong_turn", turn = played[played.len() - 1]));
    }
    if round.help >= Help::Piece {
        widgets::card(ui, |ui| plain(ui, unit.idea()));
    }
    if round.help >= Help::Rule {
        widgets::card(ui, |ui| plain(ui, format!("{} · {}", moves[cursor], texts::describe(moves[cursor]))));
    }
}

fn show_score(ui: &mut Ui, unit: &Unit, exam: &Exam, round: &Round) {
    ui.horizontal(|ui| {
        for cube in 0..unit.pass_mark.of {
            let colour = match exam.results.get(cube) {
                Some(true) => theme::GOOD,
                Some(false) => theme::ERROR,
                None => theme::CONTROL,
            };
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(12.0), Sense::hover());
            ui.painter().circle_filled(rect.center(), 7.0, colour);
        }
        ui.label(round.score(unit).unwrap_or_default());
    });
    if let Some(most) = exam.most_turns(&round.dealt) {
        large(ui, t!("course.turns", made = count_turns(&round.made), most = most), 16.0, theme::ACCENT);
    }
}

fn show_outcome(ui: &mut Ui, input: &PanelInput, unit: &Unit, round: &Round, outcome: Outcome) {
    let (headline, colour) = match outcome {
        Outcome::Solved => (t!("practice.success"), theme::GOOD),
        Outcome::TooManyTurns => (t!("course.missed.turns"), theme::WARNING),
        Outcome::WrongTurn => (t!("course.missed.wrong_turn"), theme::WARNING),
        Outcome::WrongColours => (t!("course.missed.colours"), theme::WARNING),
        Outcome::GaveUp => (t!("course.missed.gave_up"), theme::WARNING),
    };
    large(ui, headline, 22.0, colour);
    if outcome != Outcome::Solved
        && (unit.spare_turns.is_some() || unit.letters().is_some())
        && round.dealt.model.steps.len() <= 3
    {
        widgets::note(ui, t!("course.model"));
        help::show_moves(ui, &round.dealt.model.moves(), 1, 0, 18.0);
    }
    if let Some((check, _)) = round.check() {
        real_cube::show_way_back(ui, check);
    }
    let tries = input.trainer.student().unit_record(unit).tries;
    match round.exam.as_ref().map(Exam::verdict) {
        None if round.help == Help::None => plain(ui, t!("course.ready")),
        None if unit.next_try(tries).1 < round.help && !round.needed_extra_help() => {
            plain(ui, t!("course.less_help"))
        }
        None | Some(None) => {}
        Some(Some(true)) => widgets::card(ui, |ui| {
            large(ui, t!("course.passed"), 26.0, theme::GOOD);
            match input.trainer.student().next_unit() {
                Some(next) => plain(ui, t!("course.next_is", unit = next.title())),
                None => plain(ui, t!("course.all_passed")),
            }
        }),
        Some(Some(false)) => widgets::card(ui, |ui| {
            large(ui, t!("course.not_yet"), 22.0, theme::TEXT_STRONG);
            plain(ui, t!("course.not_yet_note"));
        }),
    }
}

/// Under the cube: what to turn next if the help says so, and the buttons.
pub fn show_pad(root: &mut Ui, input: &PanelInput, actions: &mut Actions, course: &Course) {
    let (round, played) = (course.round(), input.player.played());
    let lit = round.and_then(|round| round.next_turn(played));
    egui::Panel::bottom("turn pad").resizable(false).exact_size(PAD_HEIGHT).frame(theme::panel()).show(
        root,
        |ui| {
            if !course.takes_turns() {
                ui.disable();
            }
            let reason = round.and_then(Round::guidance).map(|guidance| guidance.hint.reason);
            let words = |ui: &mut Ui| match (lit, round, played.last()) {
                (Some(turn), ..) if reason == Some(HintReason::TakeBack) => ui.label(
                    widgets::strong(t!("course.take_back", turn = help::in_words(turn)))
                        .color(theme::WARNING),
                ),
                (Some(turn), ..) | (_, None, Some(&turn)) => ui.label(
                    widgets::strong(format!("{turn} · {}", help::in_words(turn)))
                        .size(17.0)
                        .color(theme::ACCENT),
                ),
                _ => ui.label(t!("course.how_to_turn")),
            };
            let undo = |ui: &mut Ui| {
                let undo = ui.add_enabled(!played.is_empty(), egui::Button::new(t!("transport.undo")));
                actions.on_click(undo, PlayAction::OneMove { forward: false });
            };
            egui::Sides::new().shrink_left().truncate().show(ui, words, undo);
            let mut letters = course.unit.letters_in_use();
            letters.extend(round.iter().flat_map(|round| round.dealt.model.moves()).chain(lit));
            let pad = TurnPad { letters: &letters, lit, shows_letters: !course.hides_letters() };
            if let Some(turn) = pad.show(ui) {
                actions.push(PlayAction::Turn(turn));
            }
        },
    );
}
