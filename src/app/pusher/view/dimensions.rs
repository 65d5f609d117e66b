//! The deck's measures, in diameters of a named coin. They grow with the board, so that it keeps its look.

use bevy::prelude::*;

use crate::draw::Board;

pub const COIN_THICKNESS: f32 = 0.15;
const SMALLEST_WIDTH: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deck {
    /// 1 for the smallest board.
    pub scale: f32,
    pub half_width: f32,
    pub depth: f32,
    pub wall_width: f32,
    pub wall_height: f32,
    /// How far below the floor the tray is, and how far it reaches towards the viewer.
    pub tray_drop: f32,
    pub tray_reach: f32,
}

impl Deck {
    pub fn of(board: &Board) -> Deck {
        let scale = (board.width / SMALLEST_WIDTH).max(1.0);
        Deck {
            scale,
            half_width: board.width / 2.0,
            depth: board.depth,
            wall_width: 0.2 + 0.3 * scale,
            wall_height: 0.45 + 0.25 * scale,
            tray_drop: 0.55 + 0.45 * scale,
            tray_reach: 0.9 + 0.7 * scale,
        }
    }

    /// The corners of its outline, as it is seen from the front and above.
    pub fn corners(&self) -> Vec<Vec3> {
        let rows = [
            Vec3::new(0.0, self.wall_height * 1.5, -self.depth - self.wall_width),
            Vec3::new(0.0, self.wall_height, 0.0),
            Vec3::new(0.0, -self.tray_drop - self.wall_width * 0.6, self.tray_reach + self.wall_width),
        ];
        [-1.0, 1.0]
            .iter()
            .flat_map(|side| rows.map(|row| row.with_x(side * (self.half_width + self.wall_width))))
            .collect()
    }
}

/// Where a point of the board is in the scene: the open edge runs along x, towards the viewer.
pub fn on_floor(point: Vec2) -> Vec3 {
    Vec3::new(point.x, 0.0, -point.y)
}
