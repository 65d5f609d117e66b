//! The chute, which keeps the board full: between strokes it drops neutral coins in front of the pusher.
//!
//! Each load covers only part of the width, so the pile advances unevenly and the lead changes hands.

use glam::Vec2;

use super::layout::{COLUMN_PITCH, CoinPlan, Layout};
use super::pusher::Pusher;
use crate::draw::rules::mulberry::Mulberry32;
use crate::support::seed;

const LOADS: usize = 13;
const LOAD_SHARE_OF_WIDTH: f32 = 0.5;

/// Every coin that the chute may drop, each with its tick, in order of time.
pub(super) fn plan(layout: &Layout, rng: &mut Mulberry32) -> Vec<(u32, CoinPlan)> {
    let columns = (layout.width / COLUMN_PITCH) as u32;
    let coins_per_load = (columns as f32 * LOAD_SHARE_OF_WIDTH) as u32;
    let mut drops = Vec::new();
    for (tick, face_y) in Pusher::new(layout.pile_depth).pauses().take(LOADS) {
        let first_column = seed::below(rng, columns);
        for column in first_column..first_column + coins_per_load {
            let x = (((column % columns) as f32 + 0.5) / columns as f32 - 0.5) * layout.width;
            let coin = CoinPlan::neutral(rng);
            drops.push((tick, coin.at(Vec2::new(x, face_y - coin.radius))));
        }
    }
    drops
}
