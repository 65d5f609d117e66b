//! The turns that a domino reduction still allows.

use crate::cube::{Cube, Face};
use crate::solve::Stage;
use crate::solve::solution::DominoAxes;

/// Each stage gives up the quarter turns that would undo the one before.
pub fn allows_quarter_turn(stage: Stage, axes: DominoAxes, cube: &Cube, face: Face) -> bool {
    let is_on = |axis| [face, face.opposite()].contains(&cube.face_of(axis));
    match stage {
        Stage::Dr => !is_on(axes.edges),
        Stage::Finish => is_on(axes.domino),
        _ => true,
    }
}
