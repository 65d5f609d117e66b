//! Moves in words for someone who knows no notation: which part, and which way it goes as they see it.

use crate::cube::moves::Span;
use crate::cube::{Cube, Face, Move};

/// A turn of one layer or two.
pub(crate) fn turn(turn: Move) -> String {
    let part = match (turn.span(), turn.face()) {
        (Span::Wide, face) => t!(format!("direction.two_layers.{face}")),
        (Span::Slice, face) => t!(format!("direction.slice.{face}")),
        (_, face) => t!(format!("direction.layer.{face}")),
    };
    // Each pair of opposite faces shares an axis, and so its two directions.
    let way = match (turn.face(), turn.quarters() > 0) {
        (Face::R, true) | (Face::L, false) => t!("direction.up"),
        (Face::R, false) | (Face::L, true) => t!("direction.down"),
        (Face::U, true) | (Face::D, false) => t!("direction.left"),
        (Face::U, false) | (Face::D, true) => t!("direction.right"),
        (Face::F, true) | (Face::B, false) => t!("direction.clockwise"),
        (Face::F, false) | (Face::B, true) => t!("direction.anticlockwise"),
    };
    let words = if turn.quarters().abs() == 2 {
        t!("direction.twice", part = part, way = way)
    } else {
        t!("direction.once", part = part, way = way)
    };
    words.into_owned()
}

/// How to get from one hold to another, by the side that comes to the front.
pub(crate) fn change_of_hold(from: &Cube, to: &Cube) -> String {
    t!(format!("direction.to_front.{}", from.face_of(to.centre(Face::F)))).into_owned()
}
