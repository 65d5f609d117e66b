//! The interface that both scenes share.

pub(super) mod caption;
pub(super) mod fonts;
mod help;
pub(super) mod icons;
mod ime;
pub(super) mod keys;
mod preferences;
mod shell;
pub(super) mod theme;
pub(super) mod widgets;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::Layer;
pub(super) use shell::{Dialog, Shell};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Room { ctx: egui::Context::default(), rect: egui::Rect::ZERO })
        .add_plugins((fonts::plugin, ime::plugin, keys::plugin, shell::plugin))
        .add_systems(EguiPrimaryContextPass, (help::show, preferences::show).in_set(Layer::Dialogs));
}

/// The part of the screen that no panel has taken yet.
#[derive(Resource)]
pub(super) struct Room {
    pub ctx: egui::Context,
    rect: egui::Rect,
}

impl Room {
    /// A `Ui` to dock panels in.
    pub fn ui(&self, name: &'static str) -> egui::Ui {
        let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(self.rect);
        egui::Ui::new(self.ctx.clone(), name.into(), builder)
    }
}
