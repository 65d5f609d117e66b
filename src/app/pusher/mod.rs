//! The coin-pusher scene. It only mirrors the machine in `draw`, which plays on a thread of its own.

mod actions;
pub(super) mod audit;
mod cabinet;
mod captions;
pub(super) mod coins;
mod desk;
mod director;
pub(super) mod engine;
mod labels;
mod panels;
pub(super) mod session;
pub(crate) mod show;

use bevy::prelude::*;

use super::activity::Activity;
use super::settings::Settings;
use super::{Phase, Scene};
pub(super) use actions::PusherAction;
use session::Session;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        actions::plugin,
        audit::plugin,
        cabinet::plugin,
        coins::plugin,
        director::plugin,
        panels::plugin,
    ))
    .add_systems(Update, play.in_set(Phase::Advance).run_if(in_state(Scene::Pusher)));
}

fn play(
    time: Res<Time>,
    settings: Res<Settings>,
    mut session: ResMut<Session>,
    mut activity: ResMut<Activity>,
) {
    if let Some(show) = &mut session.show {
        show.advance(time.delta_secs() * settings.pusher_speed);
        activity.keep_awake_if(show.is_moving());
    }
}

/// Where a point of the board is in the scene: the open edge runs along x, towards the viewer.
fn on_floor(point: Vec2) -> Vec3 {
    Vec3::new(point.x, 0.0, -point.y)
}
