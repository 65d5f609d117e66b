//! What the picture of a case shows: the stickers that tell it apart, and the pieces that it swaps.

use crate::cube::cubies::{CORNER_FACELETS, EDGE_FACELETS};
use crate::cube::face::{facelet_place, facelets_at};
use crate::cube::{Colour, Cube, Face};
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
    lined_up_swaps(case).map(|(from, to)| (now(from), now(to))).collect()
}

/// From the case's own state, as its words are: a G perm can be drawn turning either way.
fn lined_up_swaps(case: &Case) -> impl Iterator<Item = (usize, usize)> {
    let corners =
        (0..4).map(|at| (CORNER_FACELETS[at][0], CORNER_FACELETS[case.state.corners[at] as usize][0]));
    let edges = (0..4).map(|at| (EDGE_FACELETS[at][0], EDGE_FACELETS[case.state.edges[at] as usize][0]));
    corners.chain(edges.filter(|_| case.set != CaseSet::PllCorners)).filter(|(from, to)| from != to)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pll_arrows_are_the_printed_ones() {
        for (id, corners, edges) in [
            ("T", 2, 2),
            ("H", 0, 4),
            ("Z", 0, 4),
            ("Ua", 0, 3),
            ("Aa", 3, 0),
            ("E", 4, 0),
            ("Ga", 3, 3),
            ("Gb", 3, 3),
            ("V", 2, 2),
            ("Na", 2, 2),
        ] {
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

    #[test]
    fn three_arrows_go_round_the_way_that_the_words_say() {
        crate::support::language::set_for_thread("en");
        let mut checked = 0;
        for case in CaseSet::Pll.cases() {
            let arrows = swaps(&case.cube(Colour::White), case);
            for (parity, pieces) in ["corners", "edges"].into_iter().enumerate() {
                let cycle: Vec<_> = arrows.iter().filter(|(from, _)| from % 2 == parity).collect();
                if cycle.len() != 3 {
                    continue;
                }
                // Twice the signed area, with rows counted downward: positive is clockwise.
                let area: i32 = cycle
                    .iter()
                    .map(|&&(from, to)| (from % 3 * (to / 3)) as i32 - (to % 3 * (from / 3)) as i32)
                    .sum();
                let way = if area > 0 { "clockwise" } else { "anticlockwise" };
                assert!(
                    case.recognition(&case.cube(Colour::White)).contains(&format!("three {pieces} {way}")),
                    "{}",
                    case.id
                );
                checked += 1;
            }
        }
        assert_eq!(checked, 12);
    }
}
