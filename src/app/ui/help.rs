//! The list of keys.

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText};

use super::{Dialog, Room, Shell, theme, widgets};

pub(super) fn show(room: Res<Room>, mut shell: ResMut<Shell>) {
    if shell.dialog != Some(Dialog::Keys) {
        return;
    }
    let everywhere = [
        ("1  2", t!("keys.scenes")),
        ("P  F5", t!("keys.present")),
        ("F11", t!("keys.full_screen")),
        ("Esc", t!("keys.leave")),
        ("Space", t!("keys.play")),
        ("?", t!("keys.help")),
    ];
    let pusher = [("Enter  PgDn", t!("keys.start")), ("R", t!("keys.replay"))];
    let cube = [
        ("N", t!("keys.scramble")),
        ("Enter", t!("keys.solve")),
        ("←  →", t!("keys.move")),
        ("PgUp  PgDn", t!("keys.stage")),
        ("Home  End", t!("keys.ends")),
        ("U D R L F B", t!("keys.faces")),
        ("M E S  X Y Z", t!("keys.slices")),
        ("Ctrl+Z  Ctrl+Y", t!("keys.undo")),
        ("V", t!("keys.x_ray")),
        ("H", t!("keys.hint")),
        ("A", t!("keys.demo")),
    ];
    let open = widgets::dialog(&room.ctx, &t!("shell.keys"), 780.0, |ui| {
        ui.columns(2, |columns| {
            group(&mut columns[0], &t!("keys.everywhere"), &everywhere);
            group(&mut columns[0], &t!("shell.pusher"), &pusher);
            group(&mut columns[1], &t!("shell.cube"), &cube);
        });
        widgets::note(ui, t!("keys.mouse"));
    });
    if !open {
        shell.dialog = None;
    }
}

fn group(ui: &mut egui::Ui, title: &str, keys: &[(&str, std::borrow::Cow<str>)]) {
    widgets::section(ui, title);
    egui::Grid::new(title).min_col_width(104.0).min_row_height(18.0).show(ui, |ui| {
        for (key, meaning) in keys {
            ui.label(RichText::new(*key).font(theme::bold(14.0)).color(theme::ACCENT));
            ui.label(meaning.as_ref());
            ui.end_row();
        }
    });
}
