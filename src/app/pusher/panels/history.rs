//! Past draws: replayed, saved as receipts, exported or erased.

use bevy_egui::egui::{self, Ui};

use super::state::{Actions, PusherState};
use crate::app::pusher::actions::PusherAction;
use crate::app::pusher::history::HistoryAction;
use crate::app::ui::{theme, widgets};
use crate::draw::PastDraw;

const CARD_HEIGHT: f32 = 112.0;

pub(super) fn show(ui: &mut Ui, state: &PusherState, actions: &mut Actions) {
    let draws = &state.past.draws;
    if widgets::second_button(ui, &t!("history.open_receipt")).clicked() {
        actions.draw.push(PusherAction::ChooseReceipt);
    }
    if draws.is_empty() {
        return widgets::note(ui, t!("history.empty"));
    }
    ui.horizontal(|ui| {
        if ui.button(t!("common.export_csv")).clicked() {
            actions.history.push(HistoryAction::ExportCsv);
        }
        if widgets::erase_button(ui, &t!("history.erase_all")) {
            actions.history.push(HistoryAction::Erase(draws.clone()));
        }
    });
    egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, CARD_HEIGHT, draws.len(), |ui, rows| {
        for row in rows {
            ui.push_id(row, |ui| {
                widgets::card(ui, |ui| show_draw(ui, &draws[draws.len() - 1 - row], actions))
            });
        }
    });
}

fn show_draw(ui: &mut Ui, draw: &PastDraw, actions: &mut Actions) {
    ui.set_height(CARD_HEIGHT - 20.0);
    ui.spacing_mut().item_spacing.y = 4.0;
    let line = |ui: &mut Ui, text: egui::RichText| ui.add(egui::Label::new(text).truncate());
    line(ui, widgets::strong(draw.receipt.winners().join(", ")).color(theme::WINNER));
    line(ui, widgets::weak(draw.at.replacen('T', "  ", 1).chars().take(17).collect::<String>()));
    line(ui, widgets::weak(format!("{}: {}", t!("common.seed"), draw.receipt.seed())));
    ui.horizontal(|ui| {
        if ui.button(t!("pusher.replay")).clicked() {
            actions.draw.push(PusherAction::WatchReceipt(Box::new(draw.receipt.clone())));
        }
        if ui.button(t!("history.receipt")).clicked() {
            actions.draw.push(PusherAction::SaveReceipt(Box::new(draw.receipt.clone())));
        }
        if widgets::erase_button(ui, &t!("common.erase")) {
            actions.history.push(HistoryAction::Erase(vec![draw.clone()]));
        }
    });
}
