//! How a corner and an edge lie to each other and to the cube, however it is held.

use crate::cube::face::dot;
use crate::cube::piece::Piece;
use crate::cube::{Colour, Cube, Face};

#[derive(Clone, Copy)]
pub(super) struct PairState {
    pub cube: Cube,
    pub cross: Colour,
    pub corner: &'static Piece,
    pub edge: &'static Piece,
}

impl PairState {
    pub fn top(&self) -> Face {
        self.cube.face_of(self.cross.opposite())
    }

    pub fn is_on_top(&self, piece: &Piece) -> bool {
        dot(piece.place(&self.cube), self.top().normal()) == 1
    }

    pub fn is_solved(&self) -> bool {
        self.corner.is_solved(&self.cube) && self.edge.is_solved(&self.cube)
    }

    /// Side by side, with both colours matching.
    pub fn is_joined(&self) -> bool {
        let face = |piece: &Piece, colour| piece.face_showing(colour, &self.cube);
        self.edge.colours().all(|colour| face(self.edge, colour) == face(self.corner, colour))
    }

    pub fn is_touching(&self) -> bool {
        dot(self.corner.place(&self.cube), self.edge.place(&self.cube)) == 2
    }

    pub fn is_corner_over_slot(&self) -> bool {
        let place = self.corner.place(&self.cube);
        let is_beside = |colour| dot(place, self.cube.face_of(colour).normal()) == 1;
        self.corner.colours().all(|colour| is_beside(colour) == (colour != self.cross))
    }

    pub fn is_cross_colour_up(&self) -> bool {
        self.corner.face_showing(self.cross, &self.cube) == Some(self.top())
    }

    /// Whether the edge can go home with no quarter turn of the front or the back. `None` unless the
    /// cross is down.
    pub fn is_edge_oriented(&self) -> Option<bool> {
        let is_front_or_back = |face| matches!(face, Face::F | Face::B);
        let colour = self.edge.colours().find(|&colour| is_front_or_back(self.cube.face_of(colour)))?;
        let face = self.edge.face_showing(colour, &self.cube)?;
        let in_middle = self.edge.place(&self.cube)[1] == 0;
        let oriented = if in_middle { is_front_or_back(face) } else { matches!(face, Face::U | Face::D) };
        (self.top() == Face::U).then_some(oriented)
    }
}
