//! The 26 cubies.

use crate::cube::face::{Grid, dot, facelets_at};
use crate::cube::{Colour, Face};

/// One of the 26 cubies, named by its place on the solved cube.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub home: Grid,
    pub stickers: Vec<usize>,
}

impl Piece {
    pub fn all() -> &'static [Piece] {
        static ALL: std::sync::LazyLock<Vec<Piece>> = std::sync::LazyLock::new(|| {
            let homes = (0..27).map(|i| [i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1]).filter(|&home| home != [0; 3]);
            homes.map(|home| Piece { home, stickers: facelets_at(home).collect() }).collect()
        });
        &ALL
    }

    pub fn is_centre(&self) -> bool {
        self.stickers.len() == 1
    }

    pub fn is_edge(&self) -> bool {
        self.stickers.len() == 2
    }

    /// 1 for a piece of this colour's layer, 0 in the middle, -1 in the opposite layer.
    pub fn depth(&self, colour: Colour) -> i8 {
        dot(self.home, Face::ALL[colour as usize].normal())
    }
}
