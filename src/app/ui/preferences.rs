//! The settings dialog.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{Dialog, Room, Shell, widgets};
use crate::app::settings::{DARK_BACKGROUND, KEYING_BACKGROUND, Language, Palette, SCALES, Settings};
use crate::cube::Colour;

pub(super) fn show(room: Res<Room>, mut shell: ResMut<Shell>, mut settings: ResMut<Settings>) {
    if shell.dialog != Some(Dialog::Settings) {
        return;
    }
    let language = settings.language;
    let open = widgets::dialog(&room.ctx, &t!("shell.settings"), 400.0, |ui| {
        widgets::section(ui, &t!("settings.language"));
        ui.horizontal(|ui| {
            widgets::choice(ui, &mut settings.language, None, t!("settings.system"));
            widgets::choice(ui, &mut settings.language, Some(Language::English), "English");
            widgets::choice(ui, &mut settings.language, Some(Language::Korean), "한국어");
        });
        widgets::section(ui, &t!("settings.scale"));
        ui.horizontal(|ui| {
            ui.add(egui::Slider::new(&mut settings.interface_scale, SCALES).step_by(0.05).suffix("×"));
            ui.checkbox(&mut shell.full_screen, t!("keys.full_screen"));
        });
        widgets::section(ui, &t!("settings.background"));
        ui.horizontal(|ui| {
            ui.color_edit_button_srgb(&mut settings.background);
            widgets::choice(ui, &mut settings.background, DARK_BACKGROUND, t!("settings.dark"));
            widgets::choice(ui, &mut settings.background, KEYING_BACKGROUND, t!("settings.keying"));
        });
        widgets::section(ui, &t!("settings.stickers"));
        ui.horizontal(|ui| {
            for colour in Colour::ALL {
                ui.color_edit_button_srgb(&mut settings.stickers.0[colour as usize])
                    .on_hover_text(colour.label());
            }
        });
        ui.horizontal(|ui| {
            widgets::choice(ui, &mut settings.stickers, Palette::CLASSIC, t!("settings.classic"));
            widgets::choice(ui, &mut settings.stickers, Palette::COLOUR_BLIND, t!("settings.colour_blind"));
        });
    });
    if settings.language != language {
        Language::activate(settings.language);
    }
    if !open {
        shell.dialog = None;
    }
}
