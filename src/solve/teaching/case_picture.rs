//! What the picture of a case shows: the stickers that tell it apart, and the pieces that it swaps.

use crate::cube::face::{facelet_place, facelets_at};
use crate::cube::{Cube, Face, Move};
use crate::solve::cfop::{Case, CaseSet};

/// Whether a picture of this set's cases gives the facelet its colour. The cross is on the bottom.
pub fn shows_colour(cube: &Cube, set: CaseSet, facelet: usize) -> bool {
    let place = facelet_place(facelet);
    let is_corner = place.iter().all(|&part| part != 0);
    let has_top_colour = cube.colour_at(facelet) == cube.centre(Face::U);
    let matches_centre = |facelet: usize| cube.colour_at(facelet) == cube.centre(Face::ALL[facelet / 9]);
    match set {
        CaseSet::F2l => is_in_pair(cube, facelet) || place[1] < 1 && facelets_at(place).all(matches_centre),
        CaseSet::Oll | CaseSet::OllCorners => has_top_colour,
        CaseSet::OllEdges => has_top_colour && !is_corner,
        CaseSet::PllCorners => is_corner || facelet < 9,
        CaseSet::Pll | CaseSet::PllEdges => true,
    }
}

/// Whether the facelet is on the corner or the edge that belongs in the front right slot.
pub fn is_in_pair(cube: &Cube, facelet: usize) -> bool {
    let shows =
        |face| facelets_at(facelet_place(facelet)).any(|other| cube.colour_at(other) == cube.centre(face));
    shows(Face::F) && shows(Face::R) && !shows(Face::U)
}

/// The top facelets whose pieces a PLL case moves, each with where it goes. The last turn of the top
/// is free, so it is chosen to show the fewest arrows, as printed diagrams do.
pub fn swaps(cube: &Cube, case: &Case) -> Vec<(usize, usize)> {
    let end = cube.after(&case.moves);
    let same_hold = |other: &Cube| Face::ALL.iter().all(|&face| other.centre(face) == cube.centre(face));
    let mut end = Cube::holds().map(|rotations| end.after(&rotations)).find(same_hold).unwrap_or(end);
    let is_corner = |facelet: usize| facelet.is_multiple_of(2);
    let after_each_turn = (0..4).map(|_| {
        let places = end.sticker_places();
        end.apply(Move::turn(Face::U, 1));
        let shown = (0..9).filter(|&from| case.set != CaseSet::PllCorners || is_corner(from));
        shown
            .map(|from| (from, places[cube.sticker_at(from)]))
            .filter(|(from, to)| from != to)
            .collect::<Vec<_>>()
    });
    let plainness = |arrows: &Vec<(usize, usize)>| {
        let corners = arrows.iter().filter(|(from, _)| is_corner(*from)).count();
        (arrows.len(), corners * 2 != arrows.len(), corners)
    };
    after_each_turn.min_by_key(plainness).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Colour;

    #[test]
    fn pll_arrows_are_the_printed_ones() {
        for (id, corners, edges) in
            [("T", 2, 2), ("H", 0, 4), ("Z", 0, 4), ("Ua", 0, 3), ("Aa", 3, 0), ("E", 4, 0), ("Ga", 3, 3)]
        {
            let case = CaseSet::Pll.cases().iter().find(|case| case.id == id).unwrap();
            let arrows = swaps(&case.cube(Colour::White), case);
            let on_corners = arrows.iter().filter(|(from, _)| from.is_multiple_of(2)).count();
            assert_eq!((on_corners, arrows.len() - on_corners), (corners, edges), "{id}");
            assert!(arrows.iter().all(|&(_, to)| to < 9), "{id}");
        }
    }
}
