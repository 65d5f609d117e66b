//! Pictures and films of either scene, from the window or from `render`.

mod dialog;
mod encode;
mod error;
mod film;
mod format;
pub(super) mod offscreen;
mod state;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::order::{UiSet, UpdateSet};
pub(crate) use error::ExportError;
pub(crate) use film::Film;
pub(crate) use format::Format;
pub(super) use state::Exporter;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Exporter>()
        .add_message::<state::ExportAction>()
        .add_systems(Update, (state::apply_actions, state::follow_export).chain().in_set(UpdateSet::Actions))
        .add_systems(EguiPrimaryContextPass, (dialog::show, dialog::show_progress).in_set(UiSet::Dialogs));
}
