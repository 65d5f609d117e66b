//! Scrambling and solving over and over, with nobody at the keys.

use bevy::prelude::*;

use super::updater::Updater;
use crate::seed;

/// How long a solved or a scrambled cube is shown.
const WAIT_SECONDS: f32 = 1.8;

pub(super) fn run(time: Res<Time>, mut updater: Updater) {
    let busy = updater.state.is_searching() || updater.state.proving.is_some() || updater.player.is_moving();
    let Some(still) = &mut updater.state.demo else { return };
    *still = if busy { 0.0 } else { *still + time.delta_secs() };
    if *still < WAIT_SECONDS {
        return;
    }
    match updater.state.lesson() {
        Some(lesson) if lesson.current(&updater.player).is_some() => updater.player.play(),
        None if !updater.player.cube().is_solved() => updater.solve(true),
        _ => updater.scramble(seed::fresh()),
    }
}

impl Updater<'_> {
    pub fn toggle_demo(&mut self) {
        self.state.demo = self.state.demo.xor(Some(WAIT_SECONDS));
        // A step that repeats would never let it go on.
        if self.player.repeating().is_some() {
            self.player.step(true);
        }
    }
}
