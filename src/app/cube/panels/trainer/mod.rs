//! The trainer's panels.

mod answer;
mod progress;
pub(super) mod quiz;
pub(super) mod round;
pub(super) mod tab;
mod timer;

use bevy_egui::egui::Ui;

use super::actions::Actions;
use super::input::PanelInput;
use crate::app::ui::widgets;

/// What takes the cube's place.
pub(super) fn show_page(root: &mut Ui, input: &PanelInput, actions: &mut Actions) {
    match (&input.trainer.report, &input.trainer.timer) {
        (Some(report), _) => widgets::page(root, "progress", |ui| progress::show(ui, input, actions, report)),
        (None, Some(timer)) => widgets::page(root, "timer", |ui| timer::show(ui, input, actions, timer)),
        (None, None) => {}
    }
}
