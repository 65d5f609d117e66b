//! The cube scene.

mod actions;
mod captions;
mod desk;
mod diagram;
mod emphasis;
mod input;
pub(super) mod lab;
pub(super) mod lesson;
pub(super) mod model;
pub(super) mod orbit;
mod paint;
mod panels;
mod player;
pub(super) mod pose;
pub(super) mod session;
mod texts;

use bevy::prelude::*;

use super::{Phase, Scene};
pub(super) use actions::CubeAction;
pub use model::CubeModel;
pub use player::CubePlayer;

/// Animates a cube in your own app. Spawn a [`CubeModel`], and give [`CubePlayer`] moves to play.
///
/// The camera and the lights are yours. The cube is 3 units wide.
pub struct CubePlugin;

impl Plugin for CubePlugin {
    fn build(&self, app: &mut App) {
        super::order_phases(app);
        app.init_resource::<CubePlayer>()
            .add_plugins((model::plugin, paint::plugin))
            .add_systems(Update, play.in_set(Phase::Advance));
    }
}

fn play(time: Res<Time>, mut player: ResMut<CubePlayer>) {
    player.advance(time.delta_secs());
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        CubePlugin,
        actions::plugin,
        emphasis::plugin,
        orbit::plugin,
        lab::plugin,
        panels::plugin,
    ))
    .add_systems(OnEnter(Scene::Cube), |mut commands: Commands| {
        commands.spawn((CubeModel::default(), DespawnOnExit(Scene::Cube)));
    })
    .add_systems(OnExit(Scene::Cube), |mut player: ResMut<CubePlayer>| player.pause());
}
