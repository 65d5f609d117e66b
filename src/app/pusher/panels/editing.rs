//! The first step of a draw: the names, and how many win.

use bevy_egui::egui::{self, Ui};

use super::options;
use super::state::{Actions, PusherState};
use crate::app::keys::{PusherCommand, Shortcut};
use crate::app::pusher::actions::PusherAction;
use crate::app::pusher::form::SeedSource;
use crate::app::pusher::list::{self, ListAction};
use crate::app::ui::widgets;
use crate::draw::MAX_COINS;

pub(super) fn show(ui: &mut Ui, state: &PusherState, actions: &mut Actions) {
    if state.list.is_in_view() {
        return list::panels::import_choices::show(ui, &state.list, &mut actions.list);
    }
    list::panels::names::show(ui, &state.list, &state.settings, &mut actions.list);
    show_winner_count(ui, state, actions);
    options::show(ui, &state.form.options, actions);
    let text = if state.list.live().is_some() { t!("twitch.close") } else { t!("pusher.lock") };
    let lock = widgets::main_button(ui, &text, state.list.roster().is_some());
    if lock.shortcut(PusherCommand::Proceed).clicked() {
        actions.list.push(ListAction::Lock);
    }
    widgets::note(
        ui,
        match state.form.options.seed_source {
            SeedSource::Dice => t!("pusher.lock_note"),
            SeedSource::Beacon => t!("locking.beacon_lock_note"),
        },
    );
    ui.separator();
    list::panels::names::show_more(ui, &state.list, &state.settings, &mut actions.list);
}

fn show_winner_count(ui: &mut Ui, state: &PusherState, actions: &mut Actions) {
    let most = state.list.roster().map_or(MAX_COINS, |roster| roster.entrants().len());
    let mut winners = state.settings.winners;
    widgets::row(ui, t!("pusher.winners"), |ui| {
        winners -= usize::from(ui.add_enabled(winners > 1, egui::Button::new("−")).clicked());
        ui.add(egui::DragValue::new(&mut winners).range(1..=most).clamp_existing_to_range(false).speed(0.05));
        winners += usize::from(ui.add_enabled(winners < most, egui::Button::new("+")).clicked());
    });
    if winners != state.settings.winners {
        actions.draw.push(PusherAction::SetWinners(winners));
    }
}
