//! The game on screen: its controls, its winners, and what can be done after it.

use bevy_egui::egui::{self, Ui};

use super::state::{Actions, PusherState};
use super::summary;
use crate::app::keys::{PusherCommand, Shortcut};
use crate::app::pusher::actions::PusherAction;
use crate::app::pusher::playback::{Playback, TICKS};
use crate::app::pusher::replay::ReplaySource;
use crate::app::pusher::view::captions::variant_name;
use crate::app::ui::{icons, theme, widgets};
use crate::draw::{Difference, Receipt, Variant};

pub(super) fn show(ui: &mut Ui, state: &PusherState, playback: &Playback, actions: &mut Actions) {
    let (setup, source) = (playback.setup(), state.replay.0.as_ref().map(|game| &game.source));
    show_transport(ui, state, playback, actions);
    if setup.variant != Variant::Fair {
        widgets::callout(ui, theme::ERROR, t!("pusher.unfair", variant = variant_name(setup.variant)));
    }
    if let Some(ReplaySource::Receipt(_, differences)) = source {
        show_check(ui, differences);
    }
    if playback.has_timed_out() {
        widgets::callout(ui, theme::ERROR, t!("pusher.timed_out"));
    }
    summary::show(ui, &setup.lineup, Some(&setup.seed));
    match (source, state.draw.playback()) {
        (None | Some(ReplaySource::Draw), Some(own)) => {
            show_winners(ui, own, state.draw.takes_absences(), actions);
            if state.draw.is_running() {
                return show_abandon(ui, actions);
            }
            show_afterwards(ui, state.draw.receipt(), actions);
            actions.on_click(widgets::main_button(ui, &t!("pusher.new_draw"), true), PusherAction::Unlock);
        }
        _ => {
            show_winners(ui, playback, false, actions);
            let receipt = match source {
                Some(ReplaySource::Receipt(receipt, _)) => Some(&**receipt),
                _ => None,
            };
            show_afterwards(ui, receipt, actions);
            actions.on_click(
                widgets::main_button(ui, &t!("pusher.close_replay"), true),
                PusherAction::CloseReplay,
            );
        }
    }
}

fn show_transport(ui: &mut Ui, state: &PusherState, playback: &Playback, actions: &mut Actions) {
    ui.horizontal(|ui| {
        let button = ui.add_enabled_ui(!playback.is_over(), |ui| icons::play_pause(ui, playback.is_moving()));
        actions.on_click(button.inner.shortcut(PusherCommand::PlayPause), PusherAction::PlayPause);
        ui.label(t!("pusher.clock", seconds = format!("{:.1}", playback.tick() / TICKS)));
        let mut speed = state.settings.pusher_speed;
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| widgets::speed(ui, &mut speed));
        if speed != state.settings.pusher_speed {
            actions.draw.push(PusherAction::SetSpeed(speed));
        }
    });
}

fn show_check(ui: &mut Ui, differences: &[Difference]) {
    if differences.is_empty() {
        return widgets::callout(ui, theme::GOOD, t!("pusher.receipt_matches"));
    }
    let lines = differences.iter().map(|difference| format!("\n• {difference}"));
    widgets::callout(
        ui,
        theme::ERROR,
        lines.fold(t!("pusher.receipt_differs").into_owned(), |all, line| all + &line),
    );
}

fn show_abandon(ui: &mut Ui, actions: &mut Actions) {
    // Behind a question, or the second click of a double Start could land on it.
    let confirm = |ui: &mut Ui| ui.button(t!("pusher.abandon_really")).clicked();
    if ui.menu_button(t!("pusher.abandon"), confirm).inner == Some(true) {
        actions.draw.push(PusherAction::Unlock);
    }
}

fn show_afterwards(ui: &mut Ui, receipt: Option<&Receipt>, actions: &mut Actions) {
    ui.horizontal_wrapped(|ui| {
        actions
            .on_click(ui.button(t!("pusher.replay")).shortcut(PusherCommand::Replay), PusherAction::Replay);
        if let Some(receipt) = receipt
            && ui.button(t!("pusher.save_receipt")).clicked()
        {
            actions.draw.push(PusherAction::SaveReceipt(Box::new(receipt.clone())));
        }
    });
    if receipt.is_some() {
        let again = widgets::second_button(ui, &t!("pusher.draw_again"));
        actions.on_click(again, PusherAction::DrawAgainWithoutWinners);
    }
}

fn show_winners(ui: &mut Ui, playback: &Playback, takes_absences: bool, actions: &mut Actions) {
    if playback.wins().is_empty() {
        return;
    }
    widgets::section(ui, &t!("pusher.winners"));
    let list = egui::ScrollArea::vertical().id_salt("winners").max_height(170.0).stick_to_bottom(true);
    list.show_rows(ui, ui.spacing().interact_size.y, playback.wins().len(), |ui, rows| {
        for (place, win) in playback.wins().iter().enumerate().take(rows.end).skip(rows.start) {
            let absent = playback.setup().absent.contains(&win.entrant);
            let name = widgets::strong(format!("{}  {}", place + 1, playback.name_in(win.seat)));
            let name =
                if absent { name.strikethrough().color(theme::TEXT_WEAK) } else { name.color(theme::WINNER) };
            let mark = |ui: &mut Ui| {
                takes_absences
                    && !absent
                    && ui.button(t!("pusher.absent")).on_hover_text(t!("pusher.absent_tip")).clicked()
            };
            if egui::Sides::new().shrink_left().truncate().show(ui, |ui| ui.label(name), mark).1 {
                actions.draw.push(PusherAction::MarkAbsent(win.entrant));
            }
        }
    });
}
