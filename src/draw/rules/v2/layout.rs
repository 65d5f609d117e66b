//! The size of the board, where the coins start, and what the chute drops.
//!
//! Rows of neutral coins lie between the edge and the gate. Behind the gate the seats lie among more neutral coins,
//! over two turntables, numbered from the front row to the back and from left to right.

use glam::Vec2;

use crate::draw::rules::board::Mixer;
use crate::draw::rules::mulberry::Mulberry32;
use crate::draw::rules::v1::layout::{COLUMN_PITCH, CoinPlan, Layout};
use crate::draw::rules::v1::pusher::Pusher;
use crate::support::seed;

/// Looser than under rules 1, since a packed pile turns as one and does not mix.
const PITCH: f32 = 1.25;
/// The height of an equilateral triangle of side 1.
const ROW_PITCH_PER_PITCH: f32 = 0.866;
const MIN_COLUMNS: usize = 9;
const FRONT_ROWS: usize = 3;
const FRONT_ROW_PITCH: f32 = 1.0;
const GATE_THICKNESS: f32 = 0.3;
const GATE_Y: f32 = 3.4;
const GATE_FIRST_TICK: u32 = 780;
const GATE_SPREAD_TICKS: u32 = 180;
/// The rows with seats hold at least this many neutral coins, besides one for so many seats.
const MIN_NEUTRALS_AMONG_SEATS: usize = 6;
const SEATS_PER_NEUTRAL: usize = 8;
/// How far behind the turntables the pusher starts, and how much of it shows in front of the back wall.
const PUSHER_CLEARANCE: f32 = 0.2;
const PUSHER_LIP: f32 = 1.0;
/// The chute begins this long before the gate opens, so that the pile is pressing by then.
const FEED_LEAD_TICKS: u32 = 180;
const LOADS: usize = 8;

pub(super) fn new(seats: usize, rng: &mut Mulberry32) -> (Layout, Mixer) {
    let width_of = |columns| (columns as f32 + 0.5) * PITCH;
    let rows_of = |columns| ((width_of(columns) / 2.0 / PITCH - 1.0) / ROW_PITCH_PER_PITCH) as usize + 1;
    let cells = seats + MIN_NEUTRALS_AMONG_SEATS + seats / SEATS_PER_NEUTRAL;
    let columns = (MIN_COLUMNS..).find(|&columns| columns * rows_of(columns) >= cells);
    let columns = columns.expect("enough columns hold any list");
    let (width, rows) = (width_of(columns), FRONT_ROWS + rows_of(columns));

    let mut is_seat = vec![false; columns * rows];
    let behind_gate = &mut is_seat[columns * FRONT_ROWS..];
    behind_gate[..seats].fill(true);
    seed::shuffle(rng, behind_gate);

    let (mut coins, mut neutrals) = (Vec::new(), Vec::new());
    for (cell, is_seat) in is_seat.into_iter().enumerate() {
        let (row, column) = (cell / columns, cell % columns);
        let x = (column as f32 + if row % 2 == 0 { 0.5 } else { 1.0 }) * PITCH - width / 2.0;
        let (pile, coin) = match is_seat {
            true => (&mut coins, CoinPlan::NAMED),
            false => (&mut neutrals, CoinPlan::neutral(rng)),
        };
        let (y, room) = match row.checked_sub(FRONT_ROWS) {
            Some(row) => (GATE_Y + (0.5 + row as f32 * ROW_PITCH_PER_PITCH) * PITCH, PITCH / 2.0),
            None => (0.55 + row as f32 * FRONT_ROW_PITCH, 0.55),
        };
        pile.push(coin.at(Vec2::new(x, y) + rng.direction() * rng.between(0.0, room - coin.radius)));
    }
    coins.append(&mut neutrals);

    let (radius, pile_depth) = (width / 4.0, GATE_Y + width / 2.0 + PUSHER_CLEARANCE);
    let mixer = Mixer {
        centres: [-radius, radius].map(|x| Vec2::new(x, GATE_Y + radius)),
        radius,
        gate_y: GATE_Y,
        gate_thickness: GATE_THICKNESS,
        gate_tick: GATE_FIRST_TICK + seed::below(rng, GATE_SPREAD_TICKS),
    };
    (Layout { seats, width, depth: pile_depth + PUSHER_LIP, pile_depth, coins }, mixer)
}

/// Every coin that the chute may drop, each with its tick: a row in front of the pusher after each stroke.
pub(super) fn feed(layout: &Layout, mixer: &Mixer, rng: &mut Mulberry32) -> Vec<(u32, CoinPlan)> {
    let columns = (layout.width / COLUMN_PITCH) as u32;
    let pauses = Pusher::new(layout.pile_depth).pauses();
    let mut drops = Vec::new();
    for (tick, face_y) in pauses.filter(|(tick, _)| tick + FEED_LEAD_TICKS > mixer.gate_tick).take(LOADS) {
        for column in 0..columns {
            let x = ((column as f32 + 0.5) / columns as f32 - 0.5) * layout.width;
            let coin = CoinPlan::neutral(rng);
            drops.push((tick, coin.at(Vec2::new(x, face_y - coin.radius))));
        }
    }
    drops
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn coins_start_apart_and_clear_of_the_gate_with_the_seats_behind_it() {
        for seats in [1, 2, 20, 137, 1000] {
            let (layout, mixer) = new(seats, &mut Mulberry32::keyed("board", "apart"));
            for (index, CoinPlan { position, radius, .. }) in layout.coins.iter().enumerate() {
                assert!(position.x.abs() + radius <= layout.width / 2.0 + 1e-3);
                let is_behind = position.y - radius >= mixer.gate_y - 1e-3;
                let is_in_front = position.y + radius <= mixer.gate_y - mixer.gate_thickness + 1e-3;
                assert!(is_behind || is_in_front && index >= seats);
                assert!(position.y > 0.0 && position.y + radius <= layout.pile_depth);
                for other in &layout.coins[..index] {
                    assert!(position.distance(other.position) >= radius + other.radius - 1e-3);
                }
            }
            let depths: Vec<f32> = layout.coins[..seats].iter().map(|coin| coin.position.y).collect();
            assert!(depths.windows(2).all(|pair| pair[1] > pair[0] - 0.26), "seats run from the edge back");
        }
    }
}
