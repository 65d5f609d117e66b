//! The right panel: a card that says what is going on, above the solution's steps.

use bevy_egui::egui::{self, RichText, Ui};

use super::actions::Actions;
use super::input::PanelInput;
use super::{bounds, move_pad, review, score, step_card, steps, trainer};
use crate::app::cube::action::{CubeAction, FollowAction, StudentAction};
use crate::app::cube::state::{Lesson, Mode, ShownCase};
use crate::app::cube::texts;
use crate::app::ui::{theme, widgets};
use crate::cube::{Face, format_moves};

/// Fixed, so that the list below does not jump as steps change.
const CARD_HEIGHT: f32 = 390.0;
const LEAST_CARD_HEIGHT: f32 = 230.0;
/// What the card leaves to that list in a low window, where it scrolls.
const LEAST_LIST_HEIGHT: f32 = 130.0;

pub(super) fn show(ui: &mut Ui, input: &PanelInput, actions: &mut Actions) {
    let state = &input.state;
    match &state.mode {
        Mode::Lesson(lesson @ Lesson { review: Some(review), .. }) => {
            review::show(ui, input, actions, lesson, review)
        }
        Mode::Lesson(lesson) => {
            let own = state.own_cube.as_ref().map(|own| &own.mode);
            if matches!(own, Some(Mode::Lesson(Lesson { review: Some(_), .. }))) {
                actions.on_click(widgets::second_button(ui, &t!("review.back")), CubeAction::BackToOwnCube);
            }
            if state.left_for_line.is_some() {
                actions.on_click(widgets::second_button(ui, &t!("score.back")), CubeAction::LeaveLine);
            }
            bounds::show(ui, input, actions, lesson);
            widgets::card(ui, |ui| {
                // A case from the browser stays on its card when it has been played.
                let index = lesson.current(&input.player).or(state.shown_case.as_ref().map(|_| 0));
                let height = CARD_HEIGHT.min(ui.available_height() - LEAST_LIST_HEIGHT);
                let area = egui::ScrollArea::vertical().id_salt(("card", index)).max_height(height);
                // Only a method for people, or one with a score, fills the card.
                let is_full = state.shown_case.is_none()
                    && lesson.groups.iter().any(|groups| !groups.is_empty())
                    || !lesson.scores.is_empty();
                area.auto_shrink([false, !is_full]).show(ui, |ui| {
                    ui.set_min_height(if lesson.bounds().is_some() {
                        0.0
                    } else {
                        height.min(LEAST_CARD_HEIGHT)
                    });
                    match index {
                        Some(index) => step_card::show(ui, input, actions, lesson, index),
                        None => show_ending(ui, lesson),
                    }
                    score::show(ui, input, actions, lesson);
                });
            });
            actions.on_click(widgets::second_button(ui, &t!("follow.start")), FollowAction::Lesson);
            if let Some(shown) = &state.shown_case {
                let algorithms = widgets::second_button(ui, &t!("trainer.algorithms"));
                actions.on_click(algorithms, StudentAction::OpenCase(Some(shown.case)));
                show_case_scramble(ui, input, shown);
            }
            steps::show(ui, input, actions, lesson);
        }
        Mode::Practice(round) => trainer::round::show(ui, input, actions, round),
        Mode::Quiz(quiz) => trainer::quiz::show(ui, input, actions, quiz),
        Mode::Notation(turn) => widgets::card(ui, |ui| {
            ui.label(RichText::new(turn.to_string()).font(theme::bold(44.0)).color(theme::ACCENT));
            ui.label(texts::describe(*turn));
            widgets::note(ui, t!("letters.clockwise"));
        }),
        Mode::Free => show_welcome(ui, input),
    }
}

fn show_welcome(ui: &mut Ui, input: &PanelInput) {
    let solved = input.player.cube().is_solved();
    widgets::card(ui, |ui| {
        widgets::heading(ui, if solved { t!("cube.welcome") } else { t!("cube.scrambled") });
        ui.label(if solved { t!("cube.welcome_note") } else { t!("cube.scrambled_note") });
    });
    widgets::section(ui, &t!("cube.by_hand"));
    widgets::note(ui, t!("keys.mouse"));
    widgets::note(ui, t!("cube.by_keys", undo = if ui.ctx().os().is_mac() { "⌘Z" } else { "Ctrl+Z" }));
    move_pad::show_played(ui, input.player.played());
}

fn show_ending(ui: &mut Ui, lesson: &Lesson) {
    let (headline, detail) = texts::ending(lesson);
    let colour = if lesson.solution.solves() { theme::GOOD } else { theme::WARNING };
    ui.label(RichText::new(headline).font(theme::bold(26.0)).color(colour));
    ui.label(detail);
    if lesson.solution.move_count() > 0 && lesson.solution.remedy.is_none() {
        widgets::note(ui, t!("lesson.again"));
    }
}

fn show_case_scramble(ui: &mut Ui, input: &PanelInput, shown: &ShownCase) {
    let Some(scramble) = shown.scramble.as_deref().map(format_moves) else { return };
    let [up, front] = [Face::U, Face::F].map(|face| input.player.state(0).centre(face).label());
    widgets::card(ui, |ui| {
        let copy = |ui: &mut Ui| ui.button(t!("common.copy")).clicked();
        if egui::Sides::new().show(ui, |ui| ui.label(widgets::strong(t!("cases.real_cube"))), copy).1 {
            ui.ctx().copy_text(scramble.clone());
        }
        widgets::note(ui, t!("cases.hold", up = up, front = front));
        ui.add(egui::Label::new(RichText::new(&scramble).monospace()).selectable(true));
    });
}
