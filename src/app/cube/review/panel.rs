//! A person's solve, each step beside the solver's, and what would save the most.

use bevy_egui::egui::{self, RichText, Ui};

use super::state::ShownReview;
use super::update::ReviewAction;
use crate::app::cube::action::CubeAction;
use crate::app::cube::follow::update::FollowAction;
use crate::app::cube::lesson::panel::steps;
use crate::app::cube::lesson::state::Lesson;
use crate::app::cube::panel::{Actions, PanelInput};
use crate::app::cube::{lesson, texts};
use crate::app::ui::{theme, widgets};
use crate::cube::format_moves;
use crate::solve::Stage;
use crate::teach::review::Review;

pub fn show(ui: &mut Ui, input: &PanelInput, actions: &mut Actions, shown: &ShownReview) {
    match shown {
        ShownReview::Solve(lesson, review) => show_solve(ui, input, actions, lesson, review),
        ShownReview::Alternative(lesson) => {
            actions.on_click(widgets::second_button(ui, &t!("review.back")), CubeAction::Leave);
            lesson::panel::show(ui, input, actions, lesson);
        }
    }
}

fn show_solve(ui: &mut Ui, input: &PanelInput, actions: &mut Actions, lesson: &Lesson, review: &Review) {
    let follow = |ui: &mut Ui| actions.on_click(ui.button(t!("follow.title")), FollowAction::Lesson);
    egui::Sides::new().show(ui, |ui| widgets::heading(ui, t!("review.heading")), follow);
    widgets::note(
        ui,
        t!("review.summary", rotations = review.rotations(), cancelled = review.cancelled_quarters()),
    );
    steps::show_with(ui, input, actions, lesson, Some(review), |ui, actions, step| match step {
        Some(index) => show_alternative(ui, actions, review, index),
        None if review.solution.steps[0].stage == Stage::Whole => widgets::note(ui, t!("goal.pasted")),
        None if review.savings.is_empty() => widgets::callout(ui, theme::GOOD, t!("review.no_savings")),
        None => {
            widgets::section(ui, &t!("review.savings"));
            for saving in &review.savings {
                widgets::callout(ui, theme::ACCENT, saving);
            }
        }
    });
}

fn show_alternative(ui: &mut Ui, actions: &mut Actions, review: &Review, index: usize) {
    let (step, reviewed) = (&review.solution.steps[index], &review.steps[index]);
    let (moves, count) = (reviewed.alternative.moves(), reviewed.alternative.move_count());
    if reviewed.rotations > 0 {
        widgets::note(ui, t!("review.rotations", count = reviewed.rotations));
    }
    if count > 0 && moves == step.moves {
        widgets::note(ui, t!("review.same"));
    } else if count > 0 {
        let text = t!("review.solver", moves = texts::moves(count), notation = format_moves(&moves));
        let is_shorter = count < crate::cube::moves::count_by_hand(&step.moves);
        let text = RichText::new(format!("▶ {text}")).size(13.0).color(if is_shorter {
            theme::GOOD
        } else {
            theme::TEXT
        });
        let button = ui.add(egui::Button::new(text).wrap()).on_hover_text(t!("review.play_tip"));
        actions.on_click(button, ReviewAction::PlayAlternative(index));
    }
}
