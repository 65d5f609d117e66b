//! What the picture of a case shows: the stickers that tell it apart, and the pieces that it swaps.

use crate::cube::face::{facelet_place, facelets_at};
use crate::cube::{Colour, Cube, Face, Move};
use crate::solve::cfop::{Case, CaseSet, Pair};
use crate::solve::top_turns::{QUARTERS, auf};

/// Whether a picture of this set's cases gives the facelet its colour. The cross is on the bottom.
/// An F2L picture is of this pair wherever its pieces are, or else of the front-right slot's.
pub fn shows_colour_for(cube: &Cube, set: CaseSet, pair: Option<Pair>, facelet: usize) -> bool {
    let place = facelet_place(facelet);
    let is_corner = place.iter().all(|&part| part != 0);
    let has_top_colour = cube.colour_at(facelet) == cube.centre(Face::U);
    let matches_centre = |facelet: usize| cube.colour_at(facelet) == cube.centre(Face::ALL[facelet / 9]);
    match set {
        CaseSet::F2l => {
            let colours = pair.map_or([cube.centre(Face::F), cube.centre(Face::R)], |pair| pair.colours);
            is_in_pair_of(cube, colours, facelet) || place[1] < 1 && facelets_at(place).all(matches_centre)
        }
        CaseSet::Oll | CaseSet::OllCorners => has_top_colour,
        CaseSet::OllEdges => has_top_colour && !is_corner,
        CaseSet::PllCorners => is_corner || facelet < 9,
        CaseSet::Pll | CaseSet::PllEdges => true,
    }
}

fn is_in_pair_of(cube: &Cube, colours: [Colour; 2], facelet: usize) -> bool {
    let shows = |colour| facelets_at(facelet_place(facelet)).any(|other| cube.colour_at(other) == colour);
    colours.into_iter().all(shows) && !shows(cube.centre(Face::U))
}

/// The top facelets whose pieces a PLL case moves, each with where it goes, however the top is now
/// turned. Empty if the cube does not show the case.
pub fn swaps(cube: &Cube, case: &Case) -> Vec<(usize, usize)> {
    let turned = QUARTERS.map(|quarters| cube.after(&auf(quarters)));
    let Some(lined_up) = turned.iter().find(|cube| case.is_ready(cube)) else { return Vec::new() };
    let now = |facelet| cube.facelet_of(lined_up.sticker_at(facelet));
    lined_up_swaps(lined_up, case).into_iter().map(|(from, to)| (now(from), now(to))).collect()
}

/// The last turn of the top is free, so it is chosen to show the fewest arrows, as printed diagrams do.
fn lined_up_swaps(cube: &Cube, case: &Case) -> Vec<(usize, usize)> {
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
    use crate::cube::cubies::{CORNER_FACELETS, EDGE_FACELETS};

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
            let turned = case.cube(Colour::White).after(&auf(1));
            let (arrows, mut moved) = (swaps(&turned, case), turned.cubies());
            for &(from, to) in &arrows {
                let homes =
                    [CORNER_FACELETS.map(|it| it[0]).to_vec(), EDGE_FACELETS.map(|it| it[0]).to_vec()];
                let place = |facelet| homes[from % 2].iter().position(|&home| home == facelet).unwrap();
                match from % 2 {
                    0 => moved.corners[place(to)] = turned.cubies().corners[place(from)],
                    _ => moved.edges[place(to)] = turned.cubies().edges[place(from)],
                }
            }
            let moved = turned.with_cubies(&moved);
            assert!(QUARTERS.iter().any(|&quarters| moved.after(&auf(quarters)).is_solved()), "{id}");
        }
    }
}
