//! Both scenes and their interface, as the window, an export and the tests all run them.

use bevy::prelude::*;

use super::scene::Scene;
use super::settings::{self, Settings};
use super::storage::{self, Storage};
use super::{activity, camera, cube, files, notices, order, pusher, sound, ui};

pub(super) fn add_scenes(app: &mut App, scene: Scene, settings: Settings, storage: Storage) {
    app.insert_state(scene).insert_resource(settings).insert_resource(storage).add_plugins((
        order::order_update,
        order::order_ui,
        activity::plugin,
        camera::plugin,
        notices::plugin,
        files::plugin,
        settings::plugin,
        sound::plugin,
        storage::plugin,
        ui::plugin,
        cube::plugin,
        pusher::plugin,
    ));
}
