//! What is locked together with the list, folded away: the title, the prizes, and where the seed comes from.

use bevy_egui::egui::{self, Ui};

use super::state::Actions;
use crate::app::pusher::actions::PusherAction;
use crate::app::pusher::form::{DrawOptions, LONGEST_WAIT_MINUTES, SeedSource};
use crate::app::ui::widgets;

pub(super) fn show(ui: &mut Ui, current: &DrawOptions, actions: &mut Actions) {
    let mut options = current.clone();
    widgets::row(ui, t!("locking.seed_from"), |ui| {
        let source = &mut options.seed_source;
        widgets::choice(ui, source, SeedSource::Dice, t!("locking.dice"))
            .on_hover_text(t!("locking.dice_tip"));
        widgets::choice(ui, source, SeedSource::Beacon, t!("locking.beacon"))
            .on_hover_text(t!("locking.beacon_tip"));
    });
    if options.seed_source == SeedSource::Beacon {
        show_beacon(ui, &mut options);
    }
    widgets::folded(ui, &t!("locking.title_and_prizes"), |ui| {
        ui.add(widgets::field(&mut options.title).hint_text(t!("locking.title_hint")));
        ui.add(widgets::text_box(&mut options.prizes, 2).hint_text(t!("locking.prizes_hint")));
    });
    if options != *current {
        actions.draw.push(PusherAction::SetOptions(options));
    }
}

fn show_beacon(ui: &mut Ui, options: &mut DrawOptions) {
    widgets::row(ui, t!("locking.wait"), |ui| {
        let minutes =
            egui::DragValue::new(&mut options.wait_minutes).range(1..=LONGEST_WAIT_MINUTES).speed(0.1);
        ui.add_enabled(options.round.trim().is_empty(), minutes.suffix(t!("locking.minutes").into_owned()));
    });
    widgets::folded(ui, &t!("locking.round_and_relay"), |ui| {
        widgets::row(ui, t!("locking.round"), |ui| {
            ui.add(widgets::field(&mut options.round).hint_text(t!("locking.round_hint")))
        });
        widgets::row(ui, t!("locking.relay"), |ui| {
            ui.add(widgets::field(&mut options.relay).hint_text(t!("locking.relay_hint")))
        });
    });
}
