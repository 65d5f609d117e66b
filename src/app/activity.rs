//! Frames are drawn only while something moves, so a still scene costs next to nothing.

use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};

/// Frames drawn after the last change: an action, its result and the panel's new size each take one.
const SETTLING_FRAMES: u32 = 4;
/// Shaders load in the background during the first frames.
const OPENING_FRAMES: u32 = 30;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Activity { frames_left: OPENING_FRAMES });
}

/// Lets a real window sleep. Time stands still meanwhile, or the next animation would start with a jump.
pub(super) fn sleep_when_still(
    mut activity: ResMut<Activity>,
    mut events: MessageReader<WindowEvent>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut time: ResMut<Time<Virtual>>,
) {
    if events.read().count() > 0 {
        activity.keep_awake();
    }
    activity.frames_left = activity.frames_left.saturating_sub(1);
    if activity.is_awake() {
        redraw.write(RequestRedraw);
        time.unpause();
    } else {
        time.pause();
    }
}

#[derive(Resource)]
pub(super) struct Activity {
    frames_left: u32,
}

impl Activity {
    pub fn keep_awake(&mut self) {
        self.frames_left = self.frames_left.max(SETTLING_FRAMES);
    }

    pub fn keep_awake_if(&mut self, moving: bool) {
        if moving {
            self.keep_awake();
        }
    }

    pub fn is_awake(&self) -> bool {
        self.frames_left > 0
    }
}
