//! The card that says which draw this is.

use bevy_egui::egui::{self, RichText, Ui};

use crate::app::ui::{theme, widgets};
use crate::draw::Lineup;

pub(super) fn show(ui: &mut Ui, lineup: &Lineup, seed: Option<&str>) {
    widgets::card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.label(t!(
            "pusher.lineup",
            entrants = lineup.roster().entrants().len(),
            winners = lineup.winners()
        ));
        show_value(ui, &t!("pusher.fingerprint"), &lineup.fingerprint());
        if let Some(seed) = seed {
            show_value(ui, &t!("common.seed"), seed);
        }
    });
}

fn show_value(ui: &mut Ui, name: &str, value: &str) {
    ui.label(widgets::weak(name));
    let text = egui::Label::new(RichText::new(value).monospace().color(theme::ACCENT)).wrap();
    if ui.add(text.sense(egui::Sense::click())).on_hover_text(t!("common.click_to_copy")).clicked() {
        ui.ctx().copy_text(value.to_owned());
    }
}
