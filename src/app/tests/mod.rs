//! The scenes, driven through their actions with no renderer; and once through a real window.

mod cube;
mod pusher;
mod texts;
#[cfg(target_os = "linux")]
mod window;

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;

use super::Scene;
use super::launch::add_scenes;
use super::settings::Settings;
use super::storage::Storage;
use crate::store::Store;

/// Only a hang takes this long; nothing is measured by it.
const PATIENCE: Duration = Duration::from_secs(300);

struct Rig(App);

impl Rig {
    fn new(scene: Scene) -> Rig {
        Rig::with_store(scene, Store::none())
    }

    fn with_store(scene: Scene, store: Store) -> Rig {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, AssetPlugin::default(), StatesPlugin, TransformPlugin));
        app.init_asset::<Mesh>().init_asset::<StandardMaterial>();
        let storage = Storage::new(store);
        add_scenes(&mut app, scene, storage.load::<Settings>().within_limits(), storage);
        app.world_mut().resource_mut::<Time<Virtual>>().set_max_delta(Duration::from_secs(60));
        let mut rig = Rig(app);
        rig.frame(0.0);
        rig
    }

    fn frame(&mut self, seconds: f32) {
        self.0.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(seconds)));
        self.0.update();
    }

    fn send(&mut self, action: impl Message) {
        self.0.world_mut().write_message(action);
        self.frame(0.0);
    }

    /// Runs frames of this length until the condition holds.
    #[track_caller]
    fn until(&mut self, seconds: f32, holds: impl Fn(&Rig) -> bool) {
        let began = Instant::now();
        while !holds(self) {
            assert!(began.elapsed() < PATIENCE, "the condition never held");
            self.frame(seconds);
            std::thread::yield_now();
        }
    }

    fn get<R: Resource>(&self) -> &R {
        self.0.world().resource()
    }

    fn edit<R: Resource<Mutability = bevy::ecs::component::Mutable>>(&mut self) -> Mut<'_, R> {
        self.0.world_mut().resource_mut()
    }
}
