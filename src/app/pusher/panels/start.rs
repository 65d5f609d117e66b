//! The second step of a draw: the list is locked, and only now is a seed taken.

use bevy_egui::egui::{self, RichText, Ui};

use super::Bench;
use crate::app::pusher::PusherAction;
use crate::app::ui::{theme, widgets};
use crate::draw::Lineup;

pub(super) fn show(ui: &mut Ui, bench: &mut Bench, lineup: &Lineup, fingerprint: &str) {
    let title = |ui: &mut Ui| ui.label(widgets::strong(t!("pusher.step_locked")));
    if egui::Sides::new().show(ui, title, |ui| ui.button(t!("pusher.unlock")).clicked()).1 {
        bench.ask(PusherAction::Unlock);
    }
    show_fingerprint(ui, lineup, fingerprint, None);
    widgets::note(ui, t!("pusher.fingerprint_note"));
    widgets::section(ui, &t!("pusher.step_seed"));
    ui.horizontal(|ui| {
        ui.add(widgets::field(&mut bench.form.seed).desired_width(186.0).hint_text(t!("pusher.seed_hint")));
        bench.ask_on_click(ui.button(t!("pusher.new_seed")), PusherAction::NewSeed);
    });
    widgets::note(ui, t!("pusher.seed_advice"));
    let start = widgets::main_button(ui, &t!("pusher.start"), true);
    // The second half of a double click on Lock can land here.
    if start.clicked() && !start.double_clicked() {
        bench.ask(PusherAction::Start);
    }
}

pub(super) fn show_fingerprint(ui: &mut Ui, lineup: &Lineup, fingerprint: &str, seed: Option<&str>) {
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.label(t!(
            "pusher.lineup",
            entrants = lineup.roster().entrants().len(),
            winners = lineup.winners()
        ));
        let fields = [(t!("pusher.fingerprint"), Some(fingerprint)), (t!("common.seed"), seed)];
        for (name, value) in fields.into_iter().filter_map(|(name, value)| Some((name, value?))) {
            ui.label(widgets::weak(name));
            let text = egui::Label::new(RichText::new(value).monospace().color(theme::ACCENT)).wrap();
            if ui.add(text.sense(egui::Sense::click())).on_hover_text(t!("common.click_to_copy")).clicked() {
                ui.ctx().copy_text(value.to_owned());
            }
        }
    });
}
