//! What a step of the last layer does: line up, play an algorithm, and finish.

use super::group::{Part, Purpose};
use crate::cube::moves::Span;
use crate::cube::piece::Piece;
use crate::cube::{Colour, Cube, Move};
use crate::solve::cfop::solved_parts::SolvedParts;
use crate::solve::top_turns::{QUARTERS, auf};
use crate::solve::{Stage, Step};

pub(super) fn parts(before: &Cube, cross: Colour, step: &Step) -> Vec<Part> {
    let end = before.after(&step.moves);
    if ![before, &end].iter().all(|cube| SolvedParts::on(cube, cross).has_two_layers()) {
        return Vec::new();
    }
    // A rotation that tips the cube over, as an A perm's `x` does, belongs to the algorithm.
    let is_about_top = |cube: &Cube, turn: &Move| {
        let top = cube.face_of(cross.opposite());
        match turn.span() {
            Span::Outer => turn.face() == top,
            Span::Whole => [top, top.opposite()].contains(&turn.face()),
            Span::Wide | Span::Slice => false,
        }
    };
    let leading = step.moves.iter().take_while(|turn| is_about_top(before, turn)).count();
    let is_finishing = |turn: &&Move| end.is_solved() && turn.cost() > 0 && is_about_top(&end, turn);
    let trailing = step.moves.iter().rev().take_while(is_finishing).count();
    let leading = leading.min(step.moves.len() - trailing);
    let set_up = step.moves[..leading].iter().map(|turn| match turn.cost() {
        0 => (1, Purpose::TurnCube),
        _ => (1, Purpose::LineUpTop),
    });
    let algorithm = (step.moves.len() - leading - trailing, effect(before, &end, cross, step.stage));
    let parts = set_up.chain([algorithm, (trailing, Purpose::FinishTop)]);
    parts.map(|(length, purpose)| (length, purpose, Vec::new())).collect()
}

fn effect(before: &Cube, after: &Cube, cross: Colour, stage: Stage) -> Purpose {
    let [before, after] = [before, after].map(|cube| cube.after(&cube.rotation_to_bottom(cross)));
    let top = cross.opposite();
    let pieces = |edges: bool| {
        Piece::all().iter().filter(move |it| it.depth(top) == 1 && !it.is_centre() && it.is_edge() == edges)
    };
    let are_up =
        |cube: &Cube, edges| pieces(edges).all(|it| it.face_showing(top, cube) == Some(cube.face_of(top)));
    let are_in_order = |cube: &Cube, edges| {
        let turned = QUARTERS.map(|quarters| cube.after(&auf(quarters)));
        turned.iter().any(|cube| pieces(edges).all(|piece| piece.is_solved(cube)))
    };
    match stage {
        Stage::Oll if are_up(&before, true) => Purpose::TwistCorners,
        Stage::Oll if are_up(&before, false) || !are_up(&after, false) || !are_up(&after, true) => {
            Purpose::FlipEdges
        }
        Stage::Oll => Purpose::OrientTop,
        _ if are_in_order(&before, false) => Purpose::PlaceEdges,
        _ if are_in_order(&before, true) || !are_in_order(&after, true) || !are_in_order(&after, false) => {
            Purpose::PlaceCorners
        }
        _ => Purpose::PlaceBoth,
    }
}
