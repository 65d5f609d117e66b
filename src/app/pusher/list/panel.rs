//! The names as they are typed, the saved lists, and the list as it was read.

use bevy_egui::egui::{self, Ui};

use super::actions::ListAction;
use super::state::NameList;
use crate::app::settings::Settings;
use crate::app::ui::{theme, widgets};
use crate::draw::RosterError;

/// Above the draw's options and its main button.
pub fn show_names(ui: &mut Ui, list: &NameList, settings: &Settings, actions: &mut Vec<ListAction>) {
    let title = |ui: &mut Ui| ui.label(widgets::strong(t!("pusher.step_names")));
    if egui::Sides::new().show(ui, title, |ui| ui.button(t!("pusher.open")).clicked()).1 {
        actions.push(ListAction::ChooseFile);
    }
    let mut text = settings.names.clone();
    let text_box = widgets::text_box(&mut text, 11).hint_text(t!("pusher.names_hint"));
    let area = egui::ScrollArea::vertical().id_salt("names").max_height(204.0);
    if area.show(ui, |ui| ui.add(text_box)).inner.changed() {
        actions.push(ListAction::SetText(text));
    }
    if let Some((file, error)) = &list.refused {
        show_error(ui, format!("{}: {error}", file.name), error, actions);
    } else if let Some(Err(error)) = &list.reading {
        show_error(ui, error.to_string(), error, actions);
    }
}

fn show_error(ui: &mut Ui, text: String, error: &RosterError, actions: &mut Vec<ListAction>) {
    widgets::callout(ui, theme::ERROR, text);
    if !error.columns().is_empty() {
        ui.horizontal_wrapped(|ui| {
            for column in error.columns() {
                if ui.button(&column).clicked() {
                    actions.push(ListAction::ChooseColumn(column.clone()));
                }
            }
        });
    }
}

/// Below the main button, folded away.
pub fn show_more(ui: &mut Ui, list: &NameList, settings: &Settings, actions: &mut Vec<ListAction>) {
    widgets::folded(ui, &t!("pusher.saved_lists"), |ui| show_saved_lists(ui, list, settings, actions));
}

fn show_saved_lists(ui: &mut Ui, list: &NameList, settings: &Settings, actions: &mut Vec<ListAction>) {
    ui.horizontal(|ui| {
        let mut name = list.name_to_save.clone();
        if ui.add(widgets::field(&mut name).desired_width(190.0).hint_text(t!("pusher.list_name"))).changed()
        {
            actions.push(ListAction::SetNameToSave(name.clone()));
        }
        let replaces = list.saved.lists.iter().any(|saved| saved.name == name);
        let button = egui::Button::new(if replaces { t!("pusher.overwrite") } else { t!("files.save") });
        if ui.add_enabled(!name.trim().is_empty() && !settings.names.trim().is_empty(), button).clicked() {
            actions.push(ListAction::Save);
        }
    });
    for saved in &list.saved.lists {
        let load = |ui: &mut Ui| ui.add(egui::Button::new(&saved.name).truncate()).clicked();
        let erase = |ui: &mut Ui| widgets::erase_button(ui, &t!("common.erase"));
        match egui::Sides::new().shrink_left().show(ui, load, erase) {
            (true, _) => actions.push(ListAction::SetText(saved.text.clone())),
            (_, true) => actions.push(ListAction::EraseSaved(saved.name.clone())),
            _ => {}
        }
    }
}

/// The right panel.
pub fn show_as_read(ui: &mut Ui, list: &NameList) {
    widgets::section(ui, &t!("pusher.as_read"));
    let Some(Ok(reading)) = &list.reading else { return widgets::note(ui, t!("pusher.as_read_empty")) };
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
        widgets::Listed { number: index + 1, colour: theme::series(index), name: &list.labels[index], aside }
    });
}
