//! The second step of a draw: the list is locked, and only now is a seed taken.

use bevy_egui::egui::{self, Ui};

use super::state::{Actions, PusherState};
use super::summary;
use crate::app::keys::{PusherCommand, Shortcut};
use crate::app::pusher::actions::PusherAction;
use crate::app::ui::widgets;
use crate::draw::Lineup;

pub(super) fn show(ui: &mut Ui, state: &PusherState, lineup: &Lineup, actions: &mut Actions) {
    let title = |ui: &mut Ui| ui.label(widgets::strong(t!("pusher.step_locked")));
    let (_, unlock) = egui::Sides::new().show(ui, title, |ui| ui.button(t!("pusher.unlock")));
    actions.on_click(unlock, PusherAction::Unlock);
    summary::show(ui, lineup, None);
    widgets::note(ui, t!("pusher.fingerprint_note"));
    widgets::section(ui, &t!("pusher.step_seed"));
    ui.horizontal(|ui| {
        let mut seed = state.form.seed.clone();
        if ui.add(widgets::field(&mut seed).desired_width(186.0).hint_text(t!("pusher.seed_hint"))).changed()
        {
            actions.draw.push(PusherAction::SetSeed(seed));
        }
        actions.on_click(ui.button(t!("pusher.new_seed")), PusherAction::MakeUpSeed);
    });
    widgets::note(ui, t!("pusher.seed_advice"));
    let start = widgets::main_button(ui, &t!("pusher.start"), true).shortcut(PusherCommand::Proceed);
    // The second half of a double click on Lock can land here.
    if start.clicked() && !start.double_clicked() {
        actions.draw.push(PusherAction::Start);
    }
}
