//! The window. Its cube also works in any Bevy app: see [`CubePlugin`].

mod activity;
mod camera;
pub(crate) mod cube;
pub(crate) mod export;
mod files;
#[doc(hidden)]
pub mod internals;
mod job;
pub(crate) mod launch;
mod meshes;
mod notices;
pub(crate) mod pusher;
pub(crate) mod settings;
mod storage;
#[cfg(test)]
mod tests;
mod ui;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use cube::{CubeModel, CubePlayer, CubePlugin};

/// Which of the two scenes is on.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Scene {
    #[default]
    Cube,
    Pusher,
}

/// The parts of a frame's update, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Apply what the user asked for and what background work has found.
    Act,
    /// Move the clocks on.
    Advance,
    /// Decide what to stress and where to look.
    Direct,
    /// Write transforms and materials.
    Pose,
}

/// The parts of the interface, in the order they take their room.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Layer {
    Shell,
    Scene,
    Dialogs,
}

fn order_phases(app: &mut App) {
    app.configure_sets(Update, (Phase::Act, Phase::Advance, Phase::Direct, Phase::Pose).chain());
}

/// Both scenes and their interface. It needs [`settings::Settings`] and [`storage::Storage`].
fn plugin(app: &mut App) {
    order_phases(app);
    app.configure_sets(EguiPrimaryContextPass, (Layer::Shell, Layer::Scene, Layer::Dialogs).chain());
    app.add_plugins((
        activity::plugin,
        camera::plugin,
        notices::plugin,
        files::plugin,
        settings::plugin,
        storage::plugin,
        ui::plugin,
        cube::plugin,
        pusher::plugin,
        export::plugin,
    ));
}
