//! Turns about the upright axis: of the top layer (AUF), and of the whole cube.

use crate::cube::moves::Span;
use crate::cube::{Cube, Face, Move};

/// No turn, then the three amounts in the order that hands prefer them.
pub(crate) const QUARTERS: [i8; 4] = [0, 1, -1, 2];

/// A turn of the top by any number of quarters, which may be no move at all.
pub(crate) fn auf(quarters: i8) -> Vec<Move> {
    about_top(Span::Outer, quarters)
}

/// A `y` rotation by any number of quarters, which may be no move at all.
pub(crate) fn spin(quarters: i8) -> Vec<Move> {
    about_top(Span::Whole, quarters)
}

fn about_top(span: Span, quarters: i8) -> Vec<Move> {
    match quarters.rem_euclid(4) {
        0 => Vec::new(),
        quarters => vec![Move::new(Face::U, span, quarters)],
    }
}

/// Whether it is a `U` or a `y`.
pub(crate) fn is_auf_or_spin(turn: Move) -> bool {
    turn.face() == Face::U && matches!(turn.span(), Span::Outer | Span::Whole)
}

/// The turn of the top that solves the cube, if one is all it takes.
pub(crate) fn final_turn(cube: &Cube) -> Vec<Move> {
    QUARTERS.into_iter().map(auf).find(|turn| cube.after(turn).is_solved()).unwrap_or_default()
}
