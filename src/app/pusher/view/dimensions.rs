//! The cabinet's measures, in diameters of a named coin.

use bevy::prelude::*;

/// How far below the floor the tray is, and how far it reaches towards the viewer.
pub const TRAY_DROP: f32 = 1.4;
pub const TRAY_REACH: f32 = 1.7;
pub const WALL_WIDTH: f32 = 0.7;
pub const MARQUEE_HEIGHT: f32 = 2.2;

/// Where a point of the board is in the scene: the open edge runs along x, towards the viewer.
pub fn on_floor(point: Vec2) -> Vec3 {
    Vec3::new(point.x, 0.0, -point.y)
}
