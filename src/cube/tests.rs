//! The cube model against known counts, and helpers for other modules' tests.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::cubies::{CORNER_FACELETS, Cubies, EDGE_FACELETS};
use super::moves::{Span, invert};
use super::*;
use crate::support::seed;

pub(crate) fn moves(notation: &str) -> Vec<Move> {
    parse_moves(notation).unwrap_or_else(|error| panic!("{notation:?}: {error}"))
}

pub(crate) fn cube(notation: &str) -> Cube {
    Cube::SOLVED.after(&moves(notation))
}

pub(crate) fn random_turns(index: usize, count: usize) -> Vec<Move> {
    let mut rng = seed::chacha("test", &index.to_string(), &[]);
    (0..count).map(|_| Move::from_index(seed::below(&mut rng, 18) as usize)).collect()
}

pub(crate) fn scrambled(index: usize) -> Cube {
    Cube::SOLVED.after(&random_turns(index, 40))
}

/// The facelets of the place with this name, in its order: "FUR" is a corner, its front facelet first.
/// This and the two below go by the tables and the colours alone, so they can check `Piece`.
pub(crate) fn facelets_of(place: &str) -> Vec<usize> {
    let centres = Face::ALL.map(|face| [face.centre()]);
    let all = centres.iter().map(|it| &it[..]).chain(every_place());
    let mut named = all.filter(|facelets| facelets.len() == place.len()).map(|facelets| {
        place
            .chars()
            .map(|face| facelets.iter().copied().find(|&at| letter_of(at) == face))
            .collect::<Option<_>>()
    });
    named.find_map(|facelets| facelets).unwrap_or_else(|| panic!("there is no place {place}"))
}

/// The colours at that place.
pub(crate) fn shown(cube: &Cube, place: &str) -> Vec<Colour> {
    facelets_of(place).into_iter().map(|facelet| cube.colour_at(facelet)).collect()
}

/// The name of the place that shows these colours in this order.
pub(crate) fn place_of(cube: &Cube, colours: &[Colour]) -> String {
    let mut places = every_place().filter(|facelets| facelets.len() == colours.len());
    let name = |facelets: &[usize]| {
        let showing = |&colour: &Colour| facelets.iter().copied().find(|&at| cube.colour_at(at) == colour);
        colours.iter().map(|colour| showing(colour).map(letter_of)).collect::<Option<_>>()
    };
    places.find_map(name).unwrap_or_else(|| panic!("no piece is {colours:?}"))
}

fn every_place<'a>() -> impl Iterator<Item = &'a [usize]> {
    CORNER_FACELETS.iter().map(|it| &it[..]).chain(EDGE_FACELETS.iter().map(|it| &it[..]))
}

fn letter_of(facelet: usize) -> char {
    Face::ALL[facelet / 9].letter()
}

pub(crate) fn any_moves(longest: usize) -> impl Strategy<Value = Vec<Move>> {
    let any_move = (0..6usize, 0..4usize, prop::sample::select(&[-2, -1, 1, 2]))
        .prop_map(|(face, span, quarters)| Move::new(Face::ALL[face], Span::ALL[span], quarters));
    prop::collection::vec(any_move, 0..=longest)
}

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

#[test]
fn positions_by_depth_match_the_known_counts() {
    let mut seen = HashSet::from([Cubies::SOLVED]);
    let mut frontier = vec![Cubies::SOLVED];
    for known in [18, 243, 3_240, 43_239, 574_908] {
        let next = frontier.iter().flat_map(|cubies| Cubies::turns().iter().map(|turn| cubies.then(turn)));
        frontier = next.filter(|&cubies| seen.insert(cubies)).collect();
        assert_eq!(frontier.len(), known);
    }
}

#[test]
fn turns_go_the_way_that_cubers_expect() {
    assert_eq!(cube("R").facelets(), "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");
    let identities = [
        ("r", "R M'"),
        ("x", "R M' L'"),
        ("y", "U E' D'"),
        ("z", "F S B'"),
        ("d", "D E"),
        ("b", "B S'"),
        ("x U x'", "F"),
        ("y F y'", "R"),
    ];
    for (one, other) in identities {
        assert_eq!(cube(one), cube(other), "{one}");
    }
    assert_eq!(count_moves(&moves("R r2 M x")), 4);
}

#[test]
fn there_are_24_holds_and_each_is_solved() {
    let holds: HashSet<_> = Cube::holds().map(|hold| Cube::SOLVED.after(&hold)).collect();
    assert_eq!(holds.len(), 24);
    assert!(holds.iter().all(Cube::is_solved));
    assert!(!cube("M2").is_solved());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn inverse_moves_undo(moves in any_moves(30)) {
        prop_assert_eq!(Cube::SOLVED.after(&moves).after(&invert(&moves)), Cube::SOLVED);
    }

    #[test]
    fn cubies_and_stickers_agree(moves in any_moves(30), turn in 0..18usize) {
        let cube = Cube::SOLVED.after(&moves);
        let cubies = cube.cubies();
        prop_assert_eq!(cube.with_cubies(&cubies), cube);
        prop_assert_eq!(cubies.then(&cubies.inverse()), Cubies::SOLVED);
        prop_assert_eq!(cube.after(&[Move::from_index(turn)]).cubies(), cubies.then(&Cubies::turns()[turn]));
    }
}

#[test]
fn a_half_turn_made_in_two_goes_counts_once() {
    let count = |text| super::moves::count_by_hand(&moves(text));
    assert_eq!([count("R U U R'"), count("R R' y"), count("U U U M M"), count("R2 R2")], [3, 2, 4, 2]);
}
