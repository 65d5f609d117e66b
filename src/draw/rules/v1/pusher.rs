//! The pusher: a steady stroke that reaches further and further, until it has swept the board.

use std::f32::consts::TAU;

use crate::draw::rules::board::TICK_SECONDS;

/// It waits for the coins to land and take their kick.
const START_TICK: u32 = 75;
const STROKE_TICKS: u32 = 144;
const STROKE_LENGTH: f32 = 1.1;
/// The gain in reach that is there from the start, in lengths per second.
const STEADY_GAIN: f32 = 0.02;
/// After this much pressing it reaches the edge, which bounds the length of every game.
const SWEEP_SECONDS: f32 = 44.0;
/// The face's last stop: nearer the edge than the centre of any coin in front of it can stay.
const FINAL_REACH: f32 = 0.15;
/// Once there is a winner, each second of waiting for the next adds this many times the usual pace.
const HURRY_PER_SECOND: f32 = 1.5;

pub(in crate::draw::rules) struct Pusher {
    first_reach: f32,
    tick: u32,
    pressed_seconds: f32,
    seconds_since_named_fall: Option<f32>,
}

impl Pusher {
    pub fn new(face_y: f32) -> Pusher {
        Pusher {
            first_reach: face_y - STROKE_LENGTH,
            tick: 0,
            pressed_seconds: 0.0,
            seconds_since_named_fall: None,
        }
    }

    pub fn advance(&mut self, named_coin_fell: bool) {
        self.tick += 1;
        self.seconds_since_named_fall = match named_coin_fell {
            true => Some(0.0),
            false => self.seconds_since_named_fall.map(|seconds| seconds + TICK_SECONDS),
        };
        if self.tick > START_TICK {
            let pace = 1.0 + HURRY_PER_SECOND * self.seconds_since_named_fall.unwrap_or(0.0);
            self.pressed_seconds = SWEEP_SECONDS.min(self.pressed_seconds + pace * TICK_SECONDS);
        }
    }

    /// The tick and the face's place each time that it is fully back, for as long as no named coin falls.
    pub fn pauses(mut self) -> impl Iterator<Item = (u32, f32)> {
        let path = std::iter::repeat_with(move || {
            self.advance(false);
            (self.tick, self.face())
        });
        path.filter(|&(tick, _)| tick > START_TICK && (tick - START_TICK).is_multiple_of(STROKE_TICKS))
    }

    pub fn is_hurrying(&self) -> bool {
        self.seconds_since_named_fall.is_some()
    }

    /// Where the face would be at the front of a stroke.
    pub fn reach(&self) -> f32 {
        let travel = self.first_reach - FINAL_REACH;
        let steady = travel.min(STEADY_GAIN * SWEEP_SECONDS);
        let time = self.pressed_seconds / SWEEP_SECONDS;
        // What a deep board adds comes late, so that its first winner takes about as long as a small one's.
        self.first_reach - steady * time - (travel - steady) * (time * time) * (time * time)
    }

    pub fn face(&self) -> f32 {
        let phase = (self.tick.saturating_sub(START_TICK) % STROKE_TICKS) as f32 / STROKE_TICKS as f32;
        self.reach() + STROKE_LENGTH * (1.0 + libm::cosf(TAU * phase)) / 2.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::TICKS_PER_SECOND;

    #[test]
    fn any_board_is_swept_within_48_seconds() {
        for depth in [4.0, 7.0, 30.0] {
            let mut pusher = Pusher::new(depth);
            let faces = (0..48 * TICKS_PER_SECOND).map(|_| {
                pusher.advance(false);
                pusher.face()
            });
            assert!(faces.fold(depth, f32::min) < 0.25, "depth {depth}");
        }
    }
}
