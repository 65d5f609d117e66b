//! When each key went down or up, for the stopwatch.
//!
//! winit drops the time that the system gives a key. So on X11 the keys' times are read from the server.
//! Elsewhere a key has the time at which its frame began.

#[cfg(target_os = "linux")]
mod x11;

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeSystems;
use bevy_egui::egui::Key;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputClock>().add_systems(First, begin_frame.after(TimeSystems));
}

/// For a real window.
#[cfg(target_os = "linux")]
pub(super) fn window_plugin(app: &mut App) {
    app.add_systems(First, x11::stamp_keys.after(begin_frame));
}

#[derive(Resource, Default)]
pub(super) struct InputClock {
    now: Duration,
    /// The oldest first.
    stamps: Vec<Stamp>,
}

/// Only Space is told from the other keys: that needs no keyboard layout, and is all that the stopwatch asks.
struct Stamp {
    is_space: bool,
    pressed: bool,
    at: Duration,
    has_waited: bool,
}

impl InputClock {
    /// When this frame began.
    pub fn now(&self) -> Duration {
        self.now
    }

    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only X11 tells the times"))]
    pub fn stamp(&mut self, is_space: bool, pressed: bool, at: Duration) {
        self.stamps.push(Stamp { is_space, pressed, at, has_waited: false });
    }

    /// The time of one of this frame's key events. Ask for every one, in order.
    pub fn take(&mut self, key: Key, pressed: bool) -> Duration {
        let is_it = |stamp: &Stamp| (stamp.is_space, stamp.pressed) == (key == Key::Space, pressed);
        self.stamps.iter().position(is_it).map_or(self.now, |place| self.stamps.remove(place).at)
    }
}

fn begin_frame(time: Res<Time<Real>>, mut clock: ResMut<InputClock>) {
    clock.now = time.elapsed();
    // A stamp may come a frame before its key. One that is still here after that is of a key that egui never sees.
    clock.stamps.retain_mut(|stamp| !std::mem::replace(&mut stamp.has_waited, true));
}
