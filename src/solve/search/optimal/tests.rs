//! The table against a plain search, and the solver against known lengths. All use the small table.

use std::collections::HashSet;
use std::sync::atomic::Ordering;
use std::sync::{LazyLock, Mutex};

use super::super::backward::NEAR_TABLE;
use super::super::testing::{random_turns, scrambled, solved, superflip, turns};
use super::super::turns::{ALL_TURNS, after_turns, in_standard_order};
use super::packed::{Packed, Portable};
use super::*;
use crate::Cancel;
use crate::cube::cubies::Cubies;
use crate::solve::{Method, random_cube};

/// With the number of its entries at each distance.
static SMALL: LazyLock<(Table, Vec<u64>)> = LazyLock::new(|| {
    let table = Table::empty(TableSize::Small).unwrap();
    let counts = build::build(&table, &Cancel::default(), &|_| ()).unwrap();
    (table, counts)
});

fn options() -> Options {
    Options { table_megabytes: TableSize::Small.megabytes(), ..Options::new(Method::Optimal) }
}

fn bound(cubies: &Cubies) -> usize {
    let (word, entry) = SMALL.0.layout.locate(Portable, &Packed::of(cubies));
    SMALL.0.reader().bound(word, entry) as usize
}

/// The cube, less all that a table of this size does not tell apart.
fn as_seen(size: TableSize, cubies: &Cubies) -> Cubies {
    let edges = cubies.edges.map(|edge| match (size, edge) {
        (TableSize::Medium, 8..) => edge,
        (TableSize::Large, _) => edge / 4 * 4,
        _ => edge / 8 * 8,
    });
    let flips = std::array::from_fn(|place| cubies.flips[place] * (cubies.edges[place] / 8));
    Cubies { corners: cubies.corners.map(|corner| corner / 4 * 4), twists: cubies.twists, edges, flips }
}

/// A cube of each kind that the table tells apart, by its distance.
fn plain_search(size: TableSize, depth: usize) -> Vec<Vec<Cubies>> {
    let (mut seen, mut levels) =
        (HashSet::from([as_seen(size, &Cubies::SOLVED)]), vec![vec![Cubies::SOLVED]]);
    for distance in 0..depth {
        let next =
            levels[distance].iter().flat_map(|from| Cubies::turns().iter().map(|turn| from.then(turn)));
        let level = next.filter(|cubies| seen.insert(as_seen(size, cubies))).collect();
        levels.push(level);
    }
    levels
}

#[test]
fn the_table_has_the_counts_and_the_distances_of_a_plain_search() {
    let (table, counts) = &*SMALL;
    for (distance, level) in plain_search(TableSize::Small, 6).iter().enumerate() {
        // The table holds only the cubes whose corners need no symmetry to match their row.
        let held = level.iter().filter(|cubies| table.layout.row(&Packed::of(cubies)).1 == 0);
        assert_eq!(held.count() as u64, counts[distance], "at distance {distance}");
        assert!(level.iter().all(|cubies| bound(cubies) <= distance));
        assert!(distance < 5 || level.iter().any(|cubies| bound(cubies) == distance));
    }
}

#[test]
fn cubes_share_an_entry_exactly_when_a_table_cannot_tell_them_apart() {
    for size in TableSize::ALL {
        let layout = layout::Layout::new(size);
        let column = |cubies: &Cubies| layout.column(Portable, &Packed::of(cubies), 0);
        for word in 0..size.words_per_row() {
            let example = layout.example(word, word % 13);
            assert!(example.is_none_or(|cubies| column(&cubies) == (word, word % 13)), "{size:?} {word}");
        }
        for cubies in (0..2000).map(|case| after_turns(&Cubies::SOLVED, &random_turns(&ALL_TURNS, 20, case)))
        {
            let (word, entry) = column(&cubies);
            let [own, example] =
                [cubies, layout.example(word, entry).unwrap()].map(|cube| as_seen(size, &cube));
            assert_eq!((own.edges, own.flips), (example.edges, example.flips));
        }
    }
}

#[test]
fn a_bound_never_exceeds_a_true_distance_and_is_the_same_for_every_image() {
    let mut highest = 0;
    for case in 0..20_000 {
        let way = random_turns(&ALL_TURNS, case % 14, case);
        let cubies = after_turns(&Cubies::SOLVED, &way);
        let own = bound(&cubies);
        assert!(own <= way.len(), "{way:?}");
        let image = super::super::symmetry::UPRIGHT[case % 16].cubies(&cubies);
        assert_eq!(own.max(7), bound(&image).max(7));
        highest = highest.max(own);
    }
    assert_eq!(highest, SMALL.0.reader().horizon());
}

#[test]
fn a_round_gives_the_first_of_all_shortest_solutions_on_either_path() {
    let symmetric = ["U D' R L' F B' U D'", "U2 D2 R2 L2 F2 B2", "R2 L2 U R2 L2 U2 R2 L2"].map(turns);
    let random = (0..6).map(|case| random_turns(&ALL_TURNS, 7 + case % 2, case));
    for scramble in symmetric.into_iter().chain(random) {
        let (cubies, length) = (after_turns(&Cubies::SOLVED, &scramble), scramble.len());
        let whole = |opening: Vec<Turn>| {
            let ways = NEAR_TABLE.ways_home(&after_turns(&cubies, &opening));
            ways.into_iter().map(move |way| in_standard_order([opening.clone(), way].concat()))
        };
        // A cube with no symmetry keeps all its openings.
        let openings =
            length_search::distinct_openings(&random_cube("plain", 0).cubies(), length - NEAR_TABLE.depth);
        let first = openings.into_iter().flat_map(whole).min();
        assert_eq!(first.as_ref().map(Vec::len), Some(length));
        for portable in [true, false] {
            let round = LengthSearch {
                table: &SMALL.0,
                cubies: &cubies,
                length,
                portable,
                cancel: &Cancel::default(),
                report: &|_| (),
            };
            assert_eq!(round.first_solution().0, first, "{scramble:?}");
        }
    }
}

#[test]
fn patterns_take_their_known_fewest_moves() {
    let two_flips = Cubies { flips: [0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0], ..Cubies::SOLVED };
    for (cube, fewest) in [
        (Cube::SOLVED, 0),
        (scrambled(&turns("R U R' U' R' F R2 U' R' U' R U R' F'")), 11),
        (scrambled(&turns("R2 L2 D R2 L2 U R' L F2 R2 L2 B2 R' L U2")), 12),
        (Cube::SOLVED.with_cubies(&two_flips), 14),
    ] {
        let solution = solved(&cube, &options());
        assert_eq!((solution.move_count(), solution.at_least()), (fewest, Some(fewest)));
    }
}

#[test]
fn the_moves_are_the_same_on_any_path_and_number_of_threads() {
    for case in 0..12 {
        let scramble = random_turns(&ALL_TURNS, 12 + case % 3, case);
        let solutions = [(1, false), (3, false), (2, true)].map(|(threads, is_portable)| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| solved(&scrambled(&scramble), &Options { is_portable, ..options() }))
        });
        assert!(solutions[0].move_count() <= scramble.len());
        assert!(solutions.iter().all(|solution| *solution == solutions[0]), "{solutions:?}");
    }
}

#[test]
fn a_symmetric_cube_has_fewer_openings() {
    let openings =
        |cube: Cube| [1, 2].map(|length| length_search::distinct_openings(&cube.cubies(), length).len());
    assert_eq!((openings(superflip()), openings(random_cube("plain", 0))), ([2, 9], [18, 243]));
}

#[test]
fn cancelling_keeps_the_best_so_far_as_unproven() {
    let (options, lower_bounds) = (options(), Mutex::new(Vec::new()));
    let solution = solve_reporting(&superflip(), &options, &|progress| match progress {
        Progress::Best(best) => lower_bounds.lock().unwrap().extend(best.at_least()),
        Progress::Task(Task::Search { length: 14, .. }) => options.cancel.cancel(),
        _ => {}
    });
    assert_eq!((solution.outcome, solution.at_least()), (Outcome::Unproven, Some(14)));
    assert!(superflip().after(&solution.moves()).is_solved());
    assert_eq!(lower_bounds.into_inner().unwrap(), [11, 12, 13, 14]);
}

#[test]
fn a_large_table_is_asked_for_only_once_the_small_one_would_be_slow() {
    let asking = Options { may_build_table: false, table_folder: None, ..Options::new(Method::Optimal) };
    solved(&scrambled(&random_turns(&ALL_TURNS, 14, 0)), &asking);
    let bounds = solve(&superflip(), &asking).bounds.unwrap();
    assert_eq!((bounds.at_least, bounds.obstacle), (16, Some(Obstacle::NotAllowedToBuild(504))));
    let bounds = solve(&superflip(), &Options { table_megabytes: 20, ..asking }).bounds.unwrap();
    assert_eq!(bounds.obstacle, Some(Obstacle::LimitBelow(21)));
}

#[test]
fn a_cached_table_is_checked_and_a_folder_that_cannot_be_written_is_named() {
    let get = |folder: &std::path::Path| {
        let (was_built, problems) = (Mutex::new(false), Mutex::new(Vec::new()));
        let report = |progress| match progress {
            Progress::Task(Task::BuildTable(_)) => *was_built.lock().unwrap() = true,
            Progress::Problem(text) => problems.lock().unwrap().push(text),
            _ => {}
        };
        let table = cache::load_or_build(TableSize::Small, Some(folder), &Cancel::default(), &report);
        let words =
            |table: &Table| table.words.iter().map(|word| word.load(Ordering::Relaxed)).collect::<Vec<_>>();
        assert!(words(&table.unwrap().unwrap()) == words(&SMALL.0));
        (was_built.into_inner().unwrap(), problems.into_inner().unwrap())
    };
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(cache::name(TableSize::Small));
    assert_eq!([get(folder.path()), get(folder.path())], [(true, vec![]), (false, vec![])]);
    let mut bytes = std::fs::read(&file).unwrap();
    bytes[10_000_000] ^= 1;
    std::fs::write(&file, bytes).unwrap();
    assert_eq!([get(folder.path()), get(folder.path())], [(true, vec![]), (false, vec![])]);
    let (_, problems) = get(&file);
    assert!(matches!(&problems[..], [text] if text.contains(&file.display().to_string())), "{problems:?}");
}
