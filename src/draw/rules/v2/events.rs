//! The opening kick, and the tilts and flings that move coins on to the turntables and across them.
//! None can tell a named coin from another.

use std::f32::consts::PI;

use glam::Vec2;

use super::turntables::Turntables;
use crate::draw::rules::board::{ActiveEvent, EventKind, TICK_SECONDS};
use crate::draw::rules::mulberry::Mulberry32;
use crate::support::seed;

const KICK_TICK: u32 = 45;
const FIRST_TICK: u32 = 180;
const EVENT_TICKS: u32 = 84;
/// From the start of one event to the start of the next.
const MIN_GAP_TICKS: u32 = 120;
const GAP_SPREAD_TICKS: u32 = 50;

// Speeds are in lengths per second, and accelerations in lengths per second squared.
const KICK_SPEEDS: (f32, f32) = (3.0, 8.0);
const TILT_PEAK_ACCELERATION: f32 = 12.0;
const TILT_BACK_PEAK_ACCELERATION: f32 = 10.0;
const FLING_CENTRE_SPEED: f32 = 14.0;
/// Tilts and flings are as above on turntables of this radius, and grow with its root.
const USUAL_RADIUS: f32 = 3.0;

pub(super) struct Events {
    has_kick: bool,
    radius: f32,
    count: u32,
    next_tick: u32,
    /// Tilts take turns, or the pile would end up against one wall.
    tilt_side: f32,
    latest: Option<(EventKind, u32)>,
}

impl Events {
    pub fn new(has_kick: bool, radius: f32, rng: &mut Mulberry32) -> Events {
        let tilt_side = if seed::below(rng, 2) == 0 { -1.0 } else { 1.0 };
        Events { has_kick, radius, count: 0, next_tick: FIRST_TICK, tilt_side, latest: None }
    }

    /// Starts the event that is due, and says which one is going on.
    pub fn advance(&mut self, tick: u32, rng: &mut Mulberry32) -> Option<ActiveEvent> {
        if self.has_kick && tick == KICK_TICK {
            self.latest = Some((EventKind::Kick, tick));
        } else if tick == self.next_tick {
            let kind = match self.count % 3 {
                0 => EventKind::TiltBack,
                1 => EventKind::Fling,
                _ => {
                    self.tilt_side = -self.tilt_side;
                    EventKind::Tilt { side: self.tilt_side }
                }
            };
            self.latest = Some((kind, tick));
            self.count += 1;
            self.next_tick += MIN_GAP_TICKS + seed::below(rng, GAP_SPREAD_TICKS);
        }
        self.latest = self.latest.filter(|&(_, start)| tick - start < EVENT_TICKS);
        self.latest
            .map(|(kind, start)| ActiveEvent { kind, progress: (tick - start) as f32 / EVENT_TICKS as f32 })
    }

    /// The velocity that this tick of an event adds to a coin at `position`.
    pub fn push(
        &self,
        event: ActiveEvent,
        tables: &Turntables,
        position: Vec2,
        rng: &mut Mulberry32,
    ) -> Vec2 {
        let strength = (self.radius / USUAL_RADIUS).sqrt();
        let tilt = || strength * libm::sinf(PI * event.progress) * TICK_SECONDS;
        match event.kind {
            EventKind::Tilt { side } => Vec2::X * (side * TILT_PEAK_ACCELERATION * tilt()),
            EventKind::TiltBack => Vec2::Y * (TILT_BACK_PEAK_ACCELERATION * tilt()),
            EventKind::Kick if event.progress == 0.0 => {
                rng.direction() * rng.between(KICK_SPEEDS.0, KICK_SPEEDS.1)
            }
            EventKind::Fling if event.progress == 0.0 => {
                tables.under(position).map_or(Vec2::ZERO, |(_, offset)| {
                    offset.normalize_or_zero()
                        * (FLING_CENTRE_SPEED * strength * (1.0 - offset.length() / self.radius))
                })
            }
            _ => Vec2::ZERO,
        }
    }
}
