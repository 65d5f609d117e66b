use std::fs;

use super::super::backward::BackwardTable;
use super::super::deep_table::{DeepTable, Space};
use super::super::testing::{held_cubes, random_turns, scrambled, solved, superflip, turns};
use super::super::turns::ALL_TURNS;
use super::*;
use crate::solve::Method;

fn length(cube: &Cube, max_moves: Option<usize>, effort: Option<u64>) -> usize {
    solved(cube, &Options { max_moves, effort, ..Options::new(Method::TwoPhase) }).move_count()
}

#[test]
fn a_move_bound_is_met() {
    for cube in held_cubes("bounds", 60) {
        for bound in [20, 21, usize::MAX] {
            assert!(length(&cube, Some(bound), None) <= bound.min(30));
        }
    }
    assert_eq!(length(&superflip(), Some(20), None), 20);
}

#[test]
fn a_bound_that_cannot_be_met_ends_with_a_longer_solution() {
    for (bound, effort) in [(0, None), (10, None), (12, None), (19, Some(1000))] {
        let options = Options { max_moves: Some(bound), effort, ..Options::new(Method::TwoPhase) };
        let solution = crate::solve::solve(&superflip(), &options);
        assert_eq!(solution.outcome, Outcome::MissedBound);
        assert!(superflip().after(&solution.moves()).is_solved());
    }
    assert_eq!(moves_to_solve(&scrambled(&turns("R U F")).cubies(), 2), None);
}

#[test]
fn more_effort_never_gives_more_moves() {
    let mut totals = [0; 3];
    for cube in held_cubes("effort", 24) {
        let lengths = [Some(0), Some(500), None].map(|effort| length(&cube, None, effort));
        assert!(lengths[0] >= lengths[1] && lengths[1] >= lengths[2]);
        for (total, length) in totals.iter_mut().zip(lengths) {
            *total += length;
        }
    }
    assert!(totals[0] > totals[1] && totals[1] > totals[2]);
}

#[test]
fn a_near_cube_gets_a_shortest_solution() {
    let table = BackwardTable::new(&ALL_TURNS, 5);
    for case in 0..330 {
        let scramble = random_turns(&ALL_TURNS, case % (NEAR + 1), case);
        let cube = scrambled(&scramble);
        let found = length(&cube, None, None);
        match table.way_home(cube.cubies()) {
            Some(way) => assert_eq!(found, way.len()),
            None => assert!((6..=scramble.len()).contains(&found)),
        }
    }
    // A U permutation is 9 turns from solved, though people do it in 11.
    assert_eq!(length(&scrambled(&turns("R2 U R U R' U' R' U' R' U R'")), None, None), 9);
}

#[test]
fn a_symmetric_pattern_is_solved_in_as_few_turns_as_made_it() {
    for scramble in ["U D' R L' F B' U D' R2 L2 F2 B2", "F L F U' R U F2 L2 U' L' B D' B' L2 U"] {
        let scramble = turns(scramble);
        assert!(length(&scrambled(&scramble), Some(scramble.len()), None) <= scramble.len());
    }
}

/// Points on a ring, long enough to fill three blocks of a cache file, each a step from its neighbours.
struct Ring;

impl Ring {
    const POINTS: usize = 300_000;
    const STEP: usize = 14_983;
}

impl Space for Ring {
    const BITS: usize = 4;
    const FLOOR: usize = 0;
    const QUICK_DEPTH: usize = 2;
    const FULL_DEPTH: usize = 9;

    fn size(&self) -> usize {
        Ring::POINTS
    }

    fn neighbours(&self, index: usize, mut visit: impl FnMut(usize)) {
        visit((index + Ring::STEP) % Ring::POINTS);
        visit((index + Ring::POINTS - Ring::STEP) % Ring::POINTS);
    }
}

fn filled_ring(folder: &Path) -> DeepTable<Ring> {
    let table = DeepTable::new(Ring);
    cache::fill(&table, Some(folder), "ring", &Cancel::default());
    assert!(table.is_full());
    assert_eq!((0..Ring::POINTS).filter(|&point| table.may_reach(point, 9)).count(), 19);
    assert!((1..=9).all(|n| table.may_reach(n * Ring::STEP, n) && !table.may_reach(n * Ring::STEP, n - 1)));
    table
}

#[test]
fn a_cached_table_loads_and_a_damaged_one_is_rebuilt() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, cancel) = (&folder.path().join("not there yet"), &Cancel::default());
    filled_ring(folder);
    let whole = fs::read(folder.join("ring")).unwrap();
    let loaded = DeepTable::new(Ring);
    loaded.load("ring", whole.as_slice(), cancel).unwrap();
    let saved_as = |name: &str| {
        loaded.words.save(&folder.join("copies"), name, cancel).unwrap();
        fs::read(folder.join("copies").join(name)).unwrap()
    };
    assert!(loaded.is_full() && saved_as("ring") == whole);

    let flipped = |at: usize| [&whole[..at], &[whole[at] ^ 1], &whole[at + 1..]].concat();
    let (middle, other_table) = (whole.len() / 2, saved_as("other"));
    for damaged in
        [flipped(0), flipped(middle), flipped(whole.len() - 1), whole[..middle].to_vec(), other_table]
    {
        assert!(DeepTable::new(Ring).load("ring", damaged.as_slice(), cancel).is_err());
        fs::write(folder.join("ring"), damaged).unwrap();
        filled_ring(folder);
        assert!(fs::read(folder.join("ring")).unwrap() == whole);
    }
}

#[test]
fn an_unwritable_cache_is_no_error() {
    let file = tempfile::NamedTempFile::new().unwrap();
    filled_ring(&file.path().join("below a file"));
}

#[test]
fn a_cancelled_build_leaves_the_table_shallow_and_caches_nothing() {
    let (folder, table, cancel) = (tempfile::tempdir().unwrap(), DeepTable::new(Ring), Cancel::default());
    cancel.cancel();
    cache::fill(&table, Some(folder.path()), "ring", &cancel);
    assert_eq!((table.depth(), fs::read_dir(folder.path()).unwrap().count()), (Ring::QUICK_DEPTH, 0));
}
