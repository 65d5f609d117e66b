//! The picture of the cube, worked out from the state in every frame.

pub(in crate::app) mod arrows;
mod attention;
pub(super) mod captions;
pub(super) mod charts;
pub(super) mod diagram;
pub(in crate::app) mod look;
pub(super) mod materials;
pub(in crate::app) mod model;
pub(in crate::app) mod orbit;
pub(in crate::app) mod parts;
pub(super) mod points;
pub(in crate::app) mod pose;
pub(super) mod stickers;
mod workings;

use bevy::prelude::*;

use crate::app::order::UpdateSet;
use crate::app::scene::Scene;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(arrows::plugin).init_resource::<orbit::Orbit>().add_systems(
        Update,
        (attention::choose_look, orbit::follow_step)
            .chain()
            .in_set(UpdateSet::Framing)
            .run_if(in_state(Scene::Cube)),
    );
}
