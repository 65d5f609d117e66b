//! The order in which a frame's systems run.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

/// The parts of `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum UpdateSet {
    /// Apply what the user asked for and what background work has found.
    Actions,
    /// Move the clocks on.
    Clocks,
    /// Decide what to stress and where to look.
    Framing,
    /// Write transforms and materials.
    Transforms,
}

/// The parts of the interface, in the order they take their space.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum UiSet {
    TopBar,
    Scene,
    Dialogs,
}

pub(super) fn order_update(app: &mut App) {
    use UpdateSet::*;
    app.configure_sets(Update, (Actions, Clocks, Framing, Transforms).chain());
}

pub(super) fn order_ui(app: &mut App) {
    app.configure_sets(EguiPrimaryContextPass, (UiSet::TopBar, UiSet::Scene, UiSet::Dialogs).chain());
}
