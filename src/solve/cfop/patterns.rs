//! What a cuber looks at to tell the cases of a set apart, on a cube with its cross down.

use super::case_set::CaseSet;
use crate::cube::cubies::{CORNER_FACELETS, EDGE_FACELETS};
use crate::cube::{Cube, Face};

/// The stickers that matter to a set, packed into one number.
pub(super) type Pattern = u64;

/// The front-right slot's facelets for its corner's cross colour and its edge's front colour.
pub(super) const SLOT: [usize; 2] = [CORNER_FACELETS[4][0], EDGE_FACELETS[8][0]];

pub(super) fn pattern(set: CaseSet, cube: &Cube) -> Pattern {
    let corners = CORNER_FACELETS[..4].as_flattened().iter();
    let edges = EDGE_FACELETS[..4].as_flattened().iter();
    let is_top = |&facelet: &usize| usize::from(cube.colour_at(facelet) == cube.centre(Face::U));
    let home = |&facelet: &usize| cube.face_of(cube.colour_at(facelet)) as usize;
    match set {
        CaseSet::F2l => pack(pair_places(cube).into_iter(), 54),
        CaseSet::Oll | CaseSet::OllCorners => pack(corners.chain(edges).map(is_top), 2),
        CaseSet::OllEdges => pack(edges.map(is_top), 2),
        CaseSet::Pll | CaseSet::PllEdges => pack(corners.chain(edges).map(home), 6),
        CaseSet::PllCorners => pack(corners.map(home), 6),
    }
}

/// Where the two stickers of [`SLOT`] are now, which is all there is to know about that pair.
pub(super) fn pair_places(cube: &Cube) -> [usize; 2] {
    let (solved, places) = (cube.solved_as_held(), cube.sticker_places());
    SLOT.map(|facelet| places[solved.sticker_at(facelet)])
}

fn pack(digits: impl Iterator<Item = usize>, base: u64) -> Pattern {
    digits.fold(0, |packed, digit| packed * base + digit as u64)
}

/// The cycles of misplaced pieces. In each, the piece at one place belongs at the next.
pub(crate) fn cycles(pieces: &[u8]) -> Vec<Vec<usize>> {
    let cycle_from = |start: usize| -> Vec<usize> {
        let next = |&place: &usize| Some(pieces[place] as usize).filter(|&home| home != start);
        std::iter::successors(Some(start), next).collect()
    };
    let all = (0..pieces.len()).map(cycle_from);
    all.filter(|cycle| cycle.len() > 1 && cycle.iter().min() == cycle.first()).collect()
}
