//! The size of the board, and where the coins start.
//!
//! The coins fill staggered rows. Those at the edge are all neutral; behind them the seats lie among more
//! neutral coins, numbered from the front row to the back and from left to right.

use glam::Vec2;
use rapier2d::dynamics::RigidBodyType;

use crate::draw::rules::engine::{BodyPlan, Shape};
use crate::draw::rules::mulberry::Mulberry32;
use crate::support::seed;

const NEUTRAL_MIN_RADIUS: f32 = 0.38;
const NEUTRAL_MAX_RADIUS: f32 = 0.52;
const NEUTRAL_MIN_BOUNCE: f32 = 0.2;
const NEUTRAL_MAX_BOUNCE: f32 = 0.6;
const COIN_FRICTION: f32 = 0.2;
pub(in crate::draw::rules) const COIN_DRAG_PER_SECOND: f32 = 4.5;
const WALL_FRICTION: f32 = 0.05;
const WALL_BOUNCE: f32 = 0.3;
/// Far more than any coin moves in a tick, so that none can pass through.
const WALL_THICKNESS: f32 = 4.0;

pub(in crate::draw::rules) const COLUMN_PITCH: f32 = 1.14;
/// The height of an equilateral triangle of side 1.
const ROW_PITCH_PER_COLUMN_PITCH: f32 = 0.866;
const MIN_COLUMNS: usize = 9;
const MIN_WIDTH_PER_DEPTH: f32 = 1.6;
const NEUTRAL_FRONT_ROWS: usize = 6;
const MIN_SEAT_ROWS: usize = 2;
/// The rows with seats hold at least this many neutral coins, besides one for so many seats.
const MIN_NEUTRALS_AMONG_SEATS: usize = 6;
const SEATS_PER_NEUTRAL: usize = 8;
/// How much of the pusher shows in front of the back wall at the start.
const PUSHER_LIP: f32 = 1.0;

pub(in crate::draw::rules) struct Layout {
    pub seats: usize,
    pub width: f32,
    pub depth: f32,
    /// From the edge to just behind the last row.
    pub pile_depth: f32,
    /// The named coins by seat, then the neutral ones.
    pub coins: Vec<CoinPlan>,
}

#[derive(Clone, Copy)]
pub(in crate::draw::rules) struct CoinPlan {
    pub position: Vec2,
    pub radius: f32,
    bounce: f32,
}

impl Layout {
    pub fn new(seats: usize, rng: &mut Mulberry32) -> Layout {
        let grid = Grid::holding(seats);
        let mut is_seat = vec![false; grid.columns * grid.rows];
        let behind_front_rows = &mut is_seat[grid.columns * NEUTRAL_FRONT_ROWS..];
        behind_front_rows[..seats].fill(true);
        seed::shuffle(rng, behind_front_rows);

        let (mut coins, mut neutrals) = (Vec::new(), Vec::new());
        for (cell, is_seat) in is_seat.into_iter().enumerate() {
            let (pile, coin) = match is_seat {
                true => (&mut coins, CoinPlan::NAMED),
                false => (&mut neutrals, CoinPlan::neutral(rng)),
            };
            // Anywhere within its cell, so that no two coins start overlapping.
            let offset = rng.direction() * rng.between(0.0, COLUMN_PITCH / 2.0 - coin.radius);
            pile.push(coin.at(grid.centre(cell) + offset));
        }
        coins.append(&mut neutrals);
        Layout { seats, width: grid.width(), depth: grid.depth(), pile_depth: grid.pile_depth(), coins }
    }

    /// The side walls. The pusher closes the back.
    pub fn walls(&self) -> [BodyPlan; 2] {
        [-1.0, 1.0].map(|side| {
            let centre = Vec2::new(side * (self.width + WALL_THICKNESS) / 2.0, self.depth / 2.0);
            block(RigidBodyType::Fixed, centre, Vec2::new(WALL_THICKNESS, self.depth + WALL_THICKNESS))
        })
    }

    pub fn pusher(&self, face_y: f32) -> BodyPlan {
        let size = Vec2::new(self.width + WALL_THICKNESS, WALL_THICKNESS);
        block(RigidBodyType::KinematicPositionBased, Vec2::new(0.0, face_y + WALL_THICKNESS / 2.0), size)
    }
}

impl CoinPlan {
    pub const NAMED: CoinPlan = CoinPlan { position: Vec2::ZERO, radius: 0.5, bounce: 0.4 };

    pub fn neutral(rng: &mut Mulberry32) -> CoinPlan {
        let radius = rng.between(NEUTRAL_MIN_RADIUS, NEUTRAL_MAX_RADIUS);
        CoinPlan { position: Vec2::ZERO, radius, bounce: rng.between(NEUTRAL_MIN_BOUNCE, NEUTRAL_MAX_BOUNCE) }
    }

    pub fn at(self, position: Vec2) -> CoinPlan {
        CoinPlan { position, ..self }
    }

    pub fn body(&self) -> BodyPlan {
        BodyPlan {
            kind: RigidBodyType::Dynamic,
            shape: Shape::Disc(self.radius),
            position: self.position,
            friction: COIN_FRICTION,
            bounce: self.bounce,
            drag: COIN_DRAG_PER_SECOND,
        }
    }
}

pub(in crate::draw::rules) fn block(kind: RigidBodyType, position: Vec2, size: Vec2) -> BodyPlan {
    let shape = Shape::Block(size / 2.0);
    BodyPlan { kind, shape, position, friction: WALL_FRICTION, bounce: WALL_BOUNCE, drag: 0.0 }
}

#[derive(Clone, Copy)]
struct Grid {
    columns: usize,
    rows: usize,
}

impl Grid {
    /// The narrowest grid that has room for the seats and is wide enough to fill a screen.
    fn holding(seats: usize) -> Grid {
        let cells = seats + MIN_NEUTRALS_AMONG_SEATS + seats / SEATS_PER_NEUTRAL;
        (MIN_COLUMNS..)
            .map(|columns| Grid {
                columns,
                rows: NEUTRAL_FRONT_ROWS + cells.div_ceil(columns).max(MIN_SEAT_ROWS),
            })
            .find(|grid| grid.width() >= MIN_WIDTH_PER_DEPTH * grid.depth())
            .expect("enough columns make any grid wide")
    }

    fn width(self) -> f32 {
        (self.columns as f32 + 0.5) * COLUMN_PITCH
    }

    fn pile_depth(self) -> f32 {
        self.centre(self.columns * self.rows - 1).y + COLUMN_PITCH / 2.0
    }

    fn depth(self) -> f32 {
        self.pile_depth() + PUSHER_LIP
    }

    fn centre(self, cell: usize) -> Vec2 {
        let (row, column) = (cell / self.columns, cell % self.columns);
        let stagger = if row % 2 == 0 { 0.5 } else { 1.0 };
        let in_pitches = Vec2::new(column as f32 + stagger, 0.5 + row as f32 * ROW_PITCH_PER_COLUMN_PITCH);
        in_pitches * COLUMN_PITCH - Vec2::new(self.width() / 2.0, 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Rules;
    use crate::draw::rules::v1::streams;

    #[test]
    fn every_list_gets_a_board_that_fills_a_screen() {
        for seats in 2..=Rules::V1.most_coins() {
            let grid = Grid::holding(seats);
            assert!((1.5..=2.0).contains(&(grid.width() / grid.depth())), "{seats} seats");
        }
    }

    #[test]
    fn coins_start_on_the_board_and_apart() {
        for seats in [2, 20, 137, Rules::V1.most_coins()] {
            let layout = Layout::new(seats, &mut streams::board("apart"));
            for (index, coin) in layout.coins.iter().enumerate() {
                assert!(coin.position.x.abs() + coin.radius <= layout.width / 2.0 + 1e-3);
                assert!(coin.position.y > 0.0 && coin.position.y + coin.radius <= layout.pile_depth + 1e-3);
                for other in &layout.coins[..index] {
                    assert!(coin.position.distance(other.position) >= coin.radius + other.radius - 1e-3);
                }
            }
            assert!(layout.coins[..seats].iter().all(|coin| (coin.radius, coin.bounce) == (0.5, 0.4)));
        }
    }
}
