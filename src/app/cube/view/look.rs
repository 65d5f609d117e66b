//! How the cube is to look in this frame.

use bevy::prelude::*;

use crate::app::settings::Palette;
use crate::cube::Move;
use crate::solve::teaching::Emphasis;

#[derive(Resource, PartialEq)]
pub(in crate::app) struct CubeLook {
    pub palette: Palette,
    pub emphasis: Emphasis,
    pub x_ray: bool,
    pub hint_stickers: bool,
}

impl Default for CubeLook {
    fn default() -> CubeLook {
        CubeLook {
            palette: Palette::CLASSIC,
            emphasis: Emphasis::default(),
            x_ray: false,
            hint_stickers: false,
        }
    }
}

/// The turn that the arrow announces.
#[derive(Resource, Default)]
pub(in crate::app) struct NextTurn {
    pub turn: Option<Move>,
    pub seen_from: Vec3,
}
