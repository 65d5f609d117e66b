//! The first step of a draw: the names, and the list as it was read.

use bevy::prelude::Res;
use bevy_egui::egui::{self, Ui};

use super::Bench;
use crate::app::pusher::PusherAction;
use crate::app::pusher::session::Session;
use crate::app::ui::{theme, widgets};
use crate::draw::{MAX_COINS, RosterError};

pub(super) fn show(ui: &mut Ui, bench: &mut Bench) {
    let session = Res::clone(&bench.session);
    let title = |ui: &mut Ui| ui.label(widgets::strong(t!("pusher.step_names")));
    if egui::Sides::new().show(ui, title, |ui| ui.button(t!("pusher.open")).clicked()).1 {
        bench.files.open();
    }
    let names = widgets::text_box(&mut bench.settings.names, 11).hint_text(t!("pusher.names_hint"));
    if egui::ScrollArea::vertical()
        .id_salt("names")
        .max_height(204.0)
        .show(ui, |ui| ui.add(names))
        .inner
        .changed()
    {
        bench.ask(PusherAction::NamesEdited);
    }
    if let Some((file, error)) = &session.refused {
        show_error(ui, bench, format!("{}: {error}", file.name), error);
    } else if let Some(Err(error)) = &session.reading {
        show_error(ui, bench, error.to_string(), error);
    }
    let entrants = session.labels.len();
    let most = if entrants == 0 { MAX_COINS } else { entrants };
    widgets::row(ui, t!("pusher.winners"), |ui| {
        let winners = &mut bench.settings.winners;
        *winners -= usize::from(ui.add_enabled(*winners > 1, egui::Button::new("−")).clicked());
        ui.add(egui::DragValue::new(winners).range(1..=most).clamp_existing_to_range(false).speed(0.05));
        *winners += usize::from(ui.add_enabled(*winners < most, egui::Button::new("+")).clicked());
    });
    bench.ask_on_click(widgets::main_button(ui, &t!("pusher.lock"), entrants > 0), PusherAction::Lock);
    widgets::note(ui, t!("pusher.lock_note"));
    ui.separator();
    widgets::folded(ui, &t!("pusher.saved_lists"), |ui| show_saved_lists(ui, bench, &session));
}

fn show_error(ui: &mut Ui, bench: &mut Bench, text: String, error: &RosterError) {
    widgets::callout(ui, theme::ERROR, text);
    if !error.columns().is_empty() {
        ui.horizontal_wrapped(|ui| {
            for column in error.columns() {
                bench.ask_on_click(ui.button(column), PusherAction::ChooseColumn(column.clone()));
            }
        });
    }
}

fn show_saved_lists(ui: &mut Ui, bench: &mut Bench, session: &Session) {
    let lists = &session.lists.lists;
    ui.horizontal(|ui| {
        ui.add(
            widgets::field(&mut bench.form.list_name).desired_width(190.0).hint_text(t!("pusher.list_name")),
        );
        let replaces = lists.iter().any(|list| list.name == bench.form.list_name);
        let button = egui::Button::new(if replaces { t!("pusher.overwrite") } else { t!("files.save") });
        let ready = !bench.form.list_name.trim().is_empty() && !bench.settings.names.trim().is_empty();
        bench.ask_on_click(ui.add_enabled(ready, button), PusherAction::SaveList);
    });
    for list in lists {
        let load = |ui: &mut Ui| ui.add(egui::Button::new(&list.name).truncate()).clicked();
        match egui::Sides::new()
            .shrink_left()
            .show(ui, load, |ui| widgets::erase_button(ui, &t!("common.erase")))
        {
            (true, _) => bench.ask(PusherAction::UseNames(list.text.clone())),
            (_, true) => bench.ask(PusherAction::EraseList(list.name.clone())),
            _ => {}
        }
    }
}

pub(super) fn show_as_read(ui: &mut Ui, session: &Session) {
    widgets::section(ui, &t!("pusher.as_read"));
    let Some(Ok(reading)) = &session.reading else { return widgets::note(ui, t!("pusher.as_read_empty")) };
    let entrants = reading.roster.entrants();
    ui.colored_label(
        theme::ACCENT,
        t!("pusher.count", entrants = entrants.len(), coins = reading.roster.coins()),
    );
    egui::ScrollArea::vertical().id_salt("notices").max_height(170.0).show(ui, |ui| {
        reading.notices.iter().for_each(|notice| widgets::callout(ui, theme::WARNING, notice));
    });
    widgets::numbered_list(ui, "as read", entrants.len(), |index| {
        let tickets = entrants[index].tickets;
        let aside = if tickets > 1 { format!("×{tickets}") } else { String::new() };
        widgets::Listed {
            number: index + 1,
            colour: theme::series(index),
            name: &session.labels[index],
            aside,
        }
    });
}
