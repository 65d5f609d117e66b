//! The cube scene. Panels, keys and drags send an [`action`]; [`update`] applies it to the [`state`];
//! the [`view`] is worked out from that state afresh.

pub(super) mod action;
pub(crate) mod clip;
mod input;
pub(super) mod narration;
mod panels;
mod screen;
pub(super) mod search_texts;
mod sounds;
pub(super) mod state;
pub(super) mod texts;
pub(super) mod update;
pub(super) mod view;

use bevy::prelude::*;

use crate::app::scene::Scene;
pub(super) use action::CubeAction;
pub use state::CubePlayer;
pub use view::model::CubeModel;

/// Animates a cube in your own app. Spawn a [`CubeModel`], and give [`CubePlayer`] moves to play.
///
/// The camera and the lights are yours. The cube is 3 units wide.
pub struct CubePlugin;

impl Plugin for CubePlugin {
    fn build(&self, app: &mut App) {
        super::order::order_update(app);
        app.add_plugins((update::clock::plugin, view::model::plugin, view::materials::plugin));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((CubePlugin, update::plugin, view::plugin, screen::plugin, sounds::plugin)).add_systems(
        OnEnter(Scene::Cube),
        |mut commands: Commands| {
            commands.spawn((CubeModel::default(), DespawnOnExit(Scene::Cube)));
        },
    );
}
