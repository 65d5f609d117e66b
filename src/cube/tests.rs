//! The cube model against known counts, and helpers for other modules' tests.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::cubies::Cubies;
use super::moves::{Span, invert};
use super::*;
use crate::seed;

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
