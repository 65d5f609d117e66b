//! Where pieces are and how they are turned, however the cube is held.

use crate::cube::face::Grid;
use crate::cube::piece::Piece;
use crate::cube::{Colour, Cube, Face};
use crate::solve::solution::DominoAxes;

/// A cube, read relative to its centres.
pub(super) struct Reading {
    cube: Cube,
    places: [usize; 54],
}

impl Reading {
    pub fn new(cube: Cube) -> Reading {
        Reading { cube, places: cube.sticker_places() }
    }

    /// The colour of the centre on whose face this sticker is.
    pub fn face_under(&self, sticker: usize) -> Colour {
        self.cube.centre(Face::ALL[self.places[sticker] / 9])
    }

    pub fn is_solved(&self, piece: &Piece) -> bool {
        piece.stickers.iter().all(|&sticker| self.face_under(sticker) == Colour::of_sticker(sticker))
    }

    /// Where the piece is, named as a place on the solved cube.
    pub fn place_of(&self, piece: &Piece) -> Grid {
        let faces = piece.stickers.iter().map(|&sticker| Face::ALL[self.face_under(sticker) as usize]);
        faces.fold([0; 3], |place, face| std::array::from_fn(|axis| place[axis] + face.normal()[axis]))
    }

    /// Whether the piece's most telling sticker is on the most telling of its faces: first the
    /// domino's axis, then the edges' axis.
    pub fn is_oriented(&self, piece: &Piece, axes: DominoAxes) -> bool {
        let own = piece.stickers.iter().min_by_key(|&&sticker| rank(Colour::of_sticker(sticker), axes));
        own == piece.stickers.iter().min_by_key(|&&sticker| rank(self.face_under(sticker), axes))
    }

    /// Whether the piece is oriented, and in the middle layer exactly if it belongs there.
    pub fn fits_domino(&self, piece: &Piece, axes: DominoAxes) -> bool {
        let caps = |colour: Colour| rank(colour, axes) == 0;
        self.is_oriented(piece, axes)
            && piece
                .stickers
                .iter()
                .all(|&sticker| caps(Colour::of_sticker(sticker)) == caps(self.face_under(sticker)))
    }
}

/// 0 on the domino's axis, 1 on the edges' axis, and 2 on the third.
pub(super) fn rank(colour: Colour, axes: DominoAxes) -> usize {
    let on_axis = |axis: &Colour| colour == *axis || colour == axis.opposite();
    [axes.domino, axes.edges].iter().position(on_axis).unwrap_or(2)
}
