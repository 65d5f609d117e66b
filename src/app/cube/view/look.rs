//! How the cube is to look in this frame.

use bevy::prelude::*;

use crate::app::settings::Palette;
use crate::cube::{Colour, Move};
use crate::teach::lesson::Emphasis;

#[derive(Resource, PartialEq)]
pub(in crate::app) struct CubeLook {
    pub palette: Palette,
    /// While a cube is being entered: the colour that each sticker has been given.
    pub painted: Option<[Option<Colour>; 54]>,
    pub emphasis: Emphasis,
    /// The stickers to look for, which are outlined.
    pub marks: Vec<usize>,
    /// The move that the arrow announces.
    pub next_move: Option<Move>,
    /// Whether that move carries the piece, by index into `Piece::all`.
    pub tinted: [bool; 26],
    /// From 0 to 1, as the middle layer goes and leaves a 3×3×2.
    pub flatness: f32,
    pub x_ray: bool,
    pub hint_stickers: bool,
}

impl Default for CubeLook {
    fn default() -> CubeLook {
        CubeLook {
            palette: Palette::CLASSIC,
            painted: None,
            emphasis: Emphasis::default(),
            marks: Vec::new(),
            next_move: None,
            tinted: [false; 26],
            flatness: 0.0,
            x_ray: false,
            hint_stickers: false,
        }
    }
}
