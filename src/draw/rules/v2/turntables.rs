//! The turntables, which carry whatever lies on them.

use glam::Vec2;

use crate::draw::rules::board::{Mixer, TICK_SECONDS};
use crate::draw::rules::mulberry::Mulberry32;
use crate::draw::rules::v1::layout::COIN_DRAG_PER_SECOND;
use crate::support::seed;

const START_TICK: u32 = 60;
const SPIN_UP_TICKS: f32 = 40.0;
/// In radians a second. A larger table turns more slowly, by the root of its radius.
const SPEED_AT_RADIUS_1: f32 = 1.9;
const MAX_SPEED: f32 = 0.9;
/// At one fixed speed, the same rows would always be in front when the gate opens.
const SPEED_FACTORS: (f32, f32) = (0.8, 1.25);

pub(super) struct Turntables {
    mixer: Mixer,
    full_speeds: [f32; 2],
    speeds: [f32; 2],
}

impl Turntables {
    /// They turn against each other, like gears.
    pub fn new(mixer: Mixer, rng: &mut Mulberry32) -> Turntables {
        let way = if seed::below(rng, 2) == 0 { -1.0 } else { 1.0 };
        let speed = MAX_SPEED.min(SPEED_AT_RADIUS_1 / mixer.radius.sqrt());
        let full_speeds = [way, -way].map(|way| way * speed * rng.between(SPEED_FACTORS.0, SPEED_FACTORS.1));
        Turntables { mixer, full_speeds, speeds: [0.0; 2] }
    }

    pub fn turn(&mut self, tick: u32, angles: &mut [f32; 2]) {
        let share = (tick.saturating_sub(START_TICK) as f32 / SPIN_UP_TICKS).min(1.0);
        self.speeds = self.full_speeds.map(|speed| speed * share);
        for (angle, speed) in angles.iter_mut().zip(self.speeds) {
            *angle += speed * TICK_SECONDS;
        }
    }

    /// Which table is under this point, if any, and where the point is from its centre.
    pub fn under(&self, position: Vec2) -> Option<(usize, Vec2)> {
        let table = usize::from(position.x > 0.0);
        let offset = position - self.mixer.centres[table];
        (offset.length() < self.mixer.radius).then_some((table, offset))
    }

    /// The velocity that a tick adds to a coin at `position`.
    pub fn push(&self, position: Vec2) -> Vec2 {
        let Some((table, offset)) = self.under(position) else { return Vec2::ZERO };
        let speed = self.speeds[table];
        // The floor's drag pulls a coin to the floor's own velocity. A table is dished just enough that a coin
        // does not drift outward: flat ones would press named coins to the edge within seconds.
        (offset.perp() * speed * COIN_DRAG_PER_SECOND - offset * speed * speed) * TICK_SECONDS
    }
}
