//! The opening kick, and the tilts, shakes and bursts that stir the pile. None can tell a named coin from another.

use std::f32::consts::PI;

use glam::Vec2;

use crate::draw::rules::board::{ActiveEvent, EventKind, TICK_SECONDS};
use crate::draw::rules::mulberry::Mulberry32;
use crate::support::seed;

const KICK_TICK: u32 = 45;
const EVENT_TICKS: u32 = 84;
/// From the start of one event to the start of the next.
const MIN_GAP_TICKS: u32 = 170;
const GAP_SPREAD_TICKS: u32 = 70;

// Speeds are in lengths per second, and accelerations in lengths per second squared.
const KICK_MIN_SPEED: f32 = 3.0;
const KICK_MAX_SPEED: f32 = 8.0;
const TILT_PEAK_ACCELERATION: f32 = 11.0;
const SHAKE_JOLT_TICKS: u32 = 12;
const SHAKE_MAX_SPEED: f32 = 3.0;
const BURST_CENTRE_SPEED: f32 = 7.0;
/// A burst whirls as well, which lets coins from the back overtake without emptying the board.
const BURST_WHIRL_ACCELERATION: f32 = 25.0;
const BURST_WHIRL_TICKS: u32 = 45;
/// Where a burst can be, in shares of the pile's depth from the edge and of its width from the middle.
const BURST_MIN_DEPTH_SHARE: f32 = 0.5;
const BURST_MAX_DEPTH_SHARE: f32 = 0.85;
const BURST_MAX_OFF_CENTRE_SHARE: f32 = 0.4;
const BURST_MIN_RADIUS: f32 = 3.0;
const BURST_RADIUS_PER_WIDTH: f32 = 0.2;

#[derive(Clone, Copy)]
enum Kind {
    Tilt,
    Shake,
    Burst,
}

pub(super) struct Events {
    has_kick: bool,
    /// Each round holds every kind once, and is taken from its end.
    round: Vec<Kind>,
    next_tick: u32,
    /// Tilts take turns, or the pile would end up against one wall.
    tilt_side: f32,
    latest: Option<(EventKind, u32)>,
}

/// An event at a tick when it moves coins.
#[derive(Clone, Copy)]
pub(super) struct Stirring {
    kind: EventKind,
    age_ticks: u32,
}

impl Events {
    pub fn new(has_kick: bool, rng: &mut Mulberry32) -> Events {
        // The first burst comes third: any sooner and it could end a game that has hardly begun.
        let mut round = vec![Kind::Burst, Kind::Shake, Kind::Tilt];
        seed::shuffle(rng, &mut round[1..]);
        let tilt_side = if seed::below(rng, 2) == 0 { -1.0 } else { 1.0 };
        Events { has_kick, round, tilt_side, next_tick: KICK_TICK + gap(rng), latest: None }
    }

    /// Starts the event that is due, and says which one is showing. `pile` is the pile's width and depth.
    pub fn advance(&mut self, tick: u32, pile: Vec2, rng: &mut Mulberry32) -> Option<ActiveEvent> {
        if self.has_kick && tick == KICK_TICK {
            self.latest = Some((EventKind::Kick, tick));
        } else if tick == self.next_tick {
            self.latest = Some((self.draw_next(pile, rng), tick));
            self.next_tick += gap(rng);
        }
        self.latest = self.latest.filter(|&(_, start)| tick - start < EVENT_TICKS);
        self.latest.map(|(kind, start)| ActiveEvent { kind, progress: progress(tick - start) })
    }

    pub fn stirring(&self, tick: u32) -> Option<Stirring> {
        let (kind, start) = self.latest?;
        let age_ticks = tick - start;
        let moves_coins = match kind {
            EventKind::Kick => age_ticks == 0,
            EventKind::TiltBack | EventKind::Fling => false,
            EventKind::Burst { .. } => age_ticks < BURST_WHIRL_TICKS,
            EventKind::Shake => age_ticks.is_multiple_of(SHAKE_JOLT_TICKS),
            EventKind::Tilt { .. } => true,
        };
        moves_coins.then_some(Stirring { kind, age_ticks })
    }

    fn draw_next(&mut self, pile: Vec2, rng: &mut Mulberry32) -> EventKind {
        if self.round.is_empty() {
            self.round = vec![Kind::Burst, Kind::Shake, Kind::Tilt];
            seed::shuffle(rng, &mut self.round);
        }
        match self.round.pop().expect("the round was just refilled") {
            Kind::Tilt => {
                self.tilt_side = -self.tilt_side;
                EventKind::Tilt { side: self.tilt_side }
            }
            Kind::Shake => EventKind::Shake,
            Kind::Burst => {
                let across = rng.between(-BURST_MAX_OFF_CENTRE_SHARE, BURST_MAX_OFF_CENTRE_SHARE);
                let back = rng.between(BURST_MIN_DEPTH_SHARE, BURST_MAX_DEPTH_SHARE);
                let radius = BURST_MIN_RADIUS.max(BURST_RADIUS_PER_WIDTH * pile.x);
                EventKind::Burst { at: pile * Vec2::new(across, back), radius }
            }
        }
    }
}

/// The velocity that this tick of an event adds to a coin at `position`.
pub(super) fn push(Stirring { kind, age_ticks }: Stirring, position: Vec2, rng: &mut Mulberry32) -> Vec2 {
    match kind {
        EventKind::Kick => rng.direction() * rng.between(KICK_MIN_SPEED, KICK_MAX_SPEED),
        EventKind::TiltBack | EventKind::Fling => Vec2::ZERO,
        EventKind::Shake => rng.direction() * rng.between(0.0, SHAKE_MAX_SPEED),
        EventKind::Tilt { side } => {
            Vec2::X * (side * TILT_PEAK_ACCELERATION * libm::sinf(PI * progress(age_ticks)) * TICK_SECONDS)
        }
        EventKind::Burst { at, radius } => {
            let nearness = (1.0 - position.distance(at) / radius).max(0.0);
            let outward = (position - at).normalize_or_zero();
            let blast = if age_ticks == 0 { BURST_CENTRE_SPEED * nearness } else { 0.0 };
            // Strongest halfway out, and mirrored between the board's halves so that neither side is favoured.
            let whirl =
                at.x.signum() * BURST_WHIRL_ACCELERATION * 4.0 * nearness * (1.0 - nearness) * TICK_SECONDS;
            // A wider burst has more coins to move.
            (outward * blast + outward.perp() * whirl) * (radius / BURST_MIN_RADIUS).sqrt()
        }
    }
}

fn gap(rng: &mut Mulberry32) -> u32 {
    MIN_GAP_TICKS + seed::below(rng, GAP_SPREAD_TICKS)
}

fn progress(age_ticks: u32) -> f32 {
    age_ticks as f32 / EVENT_TICKS as f32
}
