//! What a machine shows of itself. Lengths are in diameters of a named coin.

use glam::Vec2;

pub(crate) const TICKS_PER_SECOND: u32 = 60;
pub(in crate::draw) const TICK_SECONDS: f32 = 1.0 / TICKS_PER_SECOND as f32;

/// Simulated seconds, to the millisecond, so that they survive being written as text.
pub(crate) fn seconds(ticks: u32) -> f64 {
    (f64::from(ticks) * 1000.0 / f64::from(TICKS_PER_SECOND)).round() / 1000.0
}

/// What stays the same all through a game.
///
/// `x` runs from `-width / 2` to `width / 2`, and `y` from 0 at the open edge to `depth` at the back wall.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Board {
    pub width: f32,
    pub depth: f32,
    /// The named coins by seat, then the neutral ones, including those that the chute drops later.
    pub coins: Vec<CoinSpec>,
    /// Rules 1 has none.
    pub mixer: Option<Mixer>,
}

/// Two turntables in the floor, and a gate across the board that holds the named coins on them at first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mixer {
    /// The left one's and the right one's.
    pub centres: [Vec2; 2],
    pub radius: f32,
    /// The gate's back face.
    pub gate_y: f32,
    pub gate_thickness: f32,
    /// The first tick without the gate.
    pub gate_tick: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CoinSpec {
    pub radius: f32,
    /// `None` for a neutral coin.
    pub seat: Option<usize>,
}

/// The machine at one tick.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Snapshot {
    pub tick: u32,
    /// The pusher's front face.
    pub pusher_y: f32,
    /// In radians, counter-clockwise from where they began.
    pub turntable_angles: [f32; 2],
    /// In the order of [`Board::coins`].
    pub coins: Vec<CoinPose>,
    pub event: Option<ActiveEvent>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CoinPose {
    /// A waiting coin is where it will land, and a fallen one where it crossed the edge.
    pub position: Vec2,
    /// In radians, from -π to π.
    pub angle: f32,
    pub state: CoinState,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CoinState {
    /// Not to be seen yet: a named coin before it lands, or a neutral one in the chute, which may never drop.
    Waiting,
    OnBoard,
    Fallen {
        tick: u32,
        velocity: Vec2,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ActiveEvent {
    pub kind: EventKind,
    /// From 0 to 1.
    pub progress: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EventKind {
    Kick,
    /// `side` is -1 when the coins slide left, and 1 when they slide right.
    Tilt {
        side: f32,
    },
    /// The coins slide away from the edge.
    TiltBack,
    /// Each turntable throws its middle coins outward.
    Fling,
    Shake,
    Burst {
        at: Vec2,
        radius: f32,
    },
}
