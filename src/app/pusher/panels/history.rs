//! Past draws: replayed, saved as receipts, exported or erased.

use bevy::prelude::Res;
use bevy_egui::egui::{self, Ui};

use super::Bench;
use crate::app::pusher::PusherAction;
use crate::app::ui::{theme, widgets};
use crate::draw::PastDraw;

const CARD_HEIGHT: f32 = 112.0;

pub(super) fn show(ui: &mut Ui, bench: &mut Bench) {
    let session = Res::clone(&bench.session);
    let draws = &session.history.draws;
    if widgets::second_button(ui, &t!("history.open_receipt")).clicked() {
        bench.files.open();
    }
    if draws.is_empty() {
        return widgets::note(ui, t!("history.empty"));
    }
    ui.horizontal(|ui| {
        if ui.button(t!("common.export_csv")).clicked() {
            bench.files.save("twistfall-history.csv", session.history.to_csv());
        }
        if widgets::erase_button(ui, &t!("history.erase_all")) {
            bench.ask(PusherAction::EraseDraws(draws.clone()));
        }
    });
    egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, CARD_HEIGHT, draws.len(), |ui, rows| {
        for row in rows {
            ui.push_id(row, |ui| widgets::card(ui, |ui| show_draw(ui, bench, &draws[draws.len() - 1 - row])));
        }
    });
}

fn show_draw(ui: &mut Ui, bench: &mut Bench, draw: &PastDraw) {
    ui.set_height(CARD_HEIGHT - 20.0);
    ui.spacing_mut().item_spacing.y = 4.0;
    let line = |ui: &mut Ui, text: egui::RichText| ui.add(egui::Label::new(text).truncate());
    line(ui, widgets::strong(draw.receipt.winners().join(", ")).color(theme::WINNER));
    line(ui, widgets::weak(draw.at.replacen('T', "  ", 1).chars().take(17).collect::<String>()));
    line(ui, widgets::weak(format!("{}: {}", t!("common.seed"), draw.receipt.seed())));
    ui.horizontal(|ui| {
        if ui.button(t!("pusher.replay")).clicked() {
            bench.ask(PusherAction::WatchReceipt(draw.receipt.clone()));
        }
        if ui.button(t!("history.receipt")).clicked() {
            bench.files.save("twistfall-receipt.json", draw.receipt.to_json().into_bytes());
        }
        if widgets::erase_button(ui, &t!("common.erase")) {
            bench.ask(PusherAction::EraseDraws(vec![draw.clone()]));
        }
    });
}
