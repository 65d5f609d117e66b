//! Positions for the unit tests of the searches.

use super::turns::{ALL_TURNS, Turn, TurnSet, to_moves};
use crate::cube::Cube;
use crate::cube::cubies::Cubies;
use crate::solve::scramble::random_cube;
use crate::solve::{Options, Outcome, Solution, solve};
use crate::support::seed;

pub fn turns(text: &str) -> Vec<Turn> {
    let named = |name| ALL_TURNS.turns().iter().find(|&&turn| to_moves(&[turn])[0].to_string() == name);
    text.split(' ').map(|name| *named(name).unwrap()).collect()
}

/// Seeded turns of which no two neighbours merge.
pub fn random_turns(set: &TurnSet, length: usize, case: usize) -> Vec<Turn> {
    set.walk(&mut seed::chacha("search tests", &case.to_string(), &[]), length)
}

pub fn scrambled(turns: &[Turn]) -> Cube {
    Cube::SOLVED.after(&to_moves(turns))
}

/// Every edge flipped in its place: 20 turns from solved, and with all 48 symmetries.
pub fn superflip() -> Cube {
    Cube::SOLVED.with_cubies(&Cubies { flips: [1; 12], ..Cubies::SOLVED })
}

/// Random cubes, held a different way each.
pub fn held_cubes(seed: &str, count: usize) -> impl Iterator<Item = Cube> {
    let holds: Vec<_> = Cube::holds().collect();
    (0..count).map(move |index| random_cube(seed, index).after(&holds[index * 7 % holds.len()]))
}

/// A solution that has been checked to solve the cube.
pub fn solved(cube: &Cube, options: &Options) -> Solution {
    let solution = solve(cube, options);
    assert_eq!(solution.outcome, Outcome::Solved, "{cube:?}");
    assert!(cube.after(&solution.moves()).is_solved(), "{cube:?}");
    solution
}
