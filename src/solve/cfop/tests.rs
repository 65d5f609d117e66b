//! Whole solves, and the cases against the known counts.

use std::collections::HashSet;

use super::slot::solved_pairs;
use super::solved_parts::SolvedParts;
use super::{Case, CaseSet, Slot, case_start, case_view};
use crate::cube::cubies::{Cubies, is_odd};
use crate::cube::moves::invert;
use crate::cube::tests::{cube, moves};
use crate::cube::{Colour, Cube, Face, Move};
use crate::solve::{Method, Options, Stage, random_cube, solve};

const METHODS: [Method; 2] = [Method::Cfop, Method::CfopTwoLook];

fn case(id: &str) -> &'static Case {
    Case::named(id).unwrap()
}

/// Every list of four digits below `base`.
fn digits(base: u8) -> impl Iterator<Item = [u8; 4]> + Clone {
    let base = u32::from(base);
    (0..base.pow(4)).map(move |number| [0, 1, 2, 3].map(|place| (number / base.pow(place) % base) as u8))
}

fn last_layers() -> Vec<Cube> {
    let orders = digits(4).filter(|order| (0..4).all(|piece| order.contains(&piece)));
    let turns = |sides: u8| digits(sides).filter(move |turns| turns.iter().sum::<u8>() % sides == 0);
    let mut cubes = Vec::new();
    for corners in orders.clone() {
        for edges in orders.clone().filter(|edges| is_odd(edges) == is_odd(&corners)) {
            for (twists, flips) in turns(3).flat_map(|twists| turns(2).map(move |flips| (twists, flips))) {
                let mut cubies = Cubies::SOLVED;
                cubies.corners[..4].copy_from_slice(&corners);
                cubies.twists[..4].copy_from_slice(&twists);
                cubies.edges[..4].copy_from_slice(&edges);
                cubies.flips[..4].copy_from_slice(&flips);
                cubes.push(Cube::SOLVED.with_cubies(&cubies));
            }
        }
    }
    cubes
}

#[test]
fn both_methods_solve_all_62208_last_layers() {
    let cubes = last_layers();
    assert_eq!(cubes.iter().collect::<HashSet<_>>().len(), 62_208);
    for method in METHODS {
        let options = Options { cross: Some(Colour::Yellow), ..Options::new(method) };
        let mut met = HashSet::new();
        for start in &cubes {
            let solution = solve(start, &options);
            let before_pll = solution.steps.iter().take_while(|step| step.stage != Stage::Pll);
            let progress =
                SolvedParts::of(&before_pll.fold(*start, |cube, step| cube.after(&step.moves)), Face::D);
            assert!(progress.has_two_layers() && progress.oriented, "{start:?}");
            assert!(start.after(&solution.moves()).is_solved(), "{start:?}");
            met.extend(solution.steps.iter().filter_map(|step| Some(&step.case?.id)));
        }
        assert_eq!(met.len(), if method == Method::Cfop { 57 + 21 } else { 3 + 7 + 2 + 4 });
    }
}

#[test]
fn random_cubes_are_solved_as_a_person_would() {
    for index in 0..420 {
        let start = random_cube("human", index).after(&Cube::holds().nth(index % 24).unwrap());
        let options =
            Options { cross: Colour::ALL.get(index % 7).copied(), ..Options::new(METHODS[index % 2]) };
        let solution = solve(&start, &options);
        let colour = solution.cross.unwrap();
        assert!(options.cross.is_none_or(|asked| asked == colour));
        let mut cube = start;
        for (number, step) in solution.steps.iter().enumerate() {
            let before = cube;
            cube = before.after(&step.moves);
            assert!(cube.centre(Face::D) == colour && SolvedParts::of(&cube, Face::D).cross);
            assert_eq!(step.stage == Stage::F2l, (1..=4).contains(&number));
            if let Some(pair) = step.pair {
                assert!(SolvedParts::of(&cube, Face::D).pairs >= number);
                assert!(solved_pairs(&cube).any(|solved| solved.colours == pair.colours));
                assert!(step.moves.iter().all(|turn| !matches!(turn.face(), Face::B | Face::D)));
                assert_eq!(step.case.is_none(), step.moves.is_empty());
            }
            if let Some(case) = step.case {
                assert!(case.is_ready(&case_view(&before, step)));
            }
            if let Some(case) = step.case.filter(|_| step.pair.is_none()) {
                assert!(step.moves[case_start(&before, step)..].starts_with(&case.moves));
                let last = step.groups.last().unwrap().clone();
                assert_eq!(step.moves[last], case.moves[case.groups.last().unwrap().clone()]);
            }
        }
        let pairs: HashSet<_> = solution.steps.iter().filter_map(|step| Some(step.pair?.colours)).collect();
        assert!(cube.is_solved() && pairs.len() == 4);
    }
}

#[test]
fn f2l_is_turned_as_hands_turn_it() {
    let (mut moves, mut rotations, mut front_turns, mut by_slot) = (0, 0, 0, [0; 4]);
    for mut cube in (0..1000).map(|index| random_cube("mean", index)) {
        let solution = solve(&cube, &Options::new(Method::Cfop));
        moves += solution.move_count();
        for step in &solution.steps {
            cube = cube.after(&step.moves);
            let Some(pair) = step.pair else { continue };
            by_slot[pair.slot(&cube).unwrap() as usize] += 1;
            let written: Vec<_> = step.moves.iter().map(Move::to_string).collect();
            rotations += written.iter().filter(|turn| turn.starts_with(['x', 'y', 'z'])).count();
            front_turns += written.iter().filter(|turn| turn.starts_with(['F', 'f'])).count();
            assert!(!written.iter().any(|turn| turn.starts_with("y2")), "{written:?}");
            assert!(written.windows(2).all(|two| two[0][..1] != two[1][..1]), "{written:?}");
        }
    }
    assert!(
        moves <= 58_000 && rotations <= 1_100 && front_turns <= 1_500,
        "{moves} {rotations} {front_turns}"
    );
    assert!(by_slot.iter().all(|&pairs| pairs > 700), "{by_slot:?}");
}

#[test]
fn a_pair_goes_in_where_it_is_with_the_nearer_hand() {
    for insert in ["U R U' R'", "U' L' U L", "U L U' L'", "U' R' U R", "R U R'", "L U L'"] {
        let start = cube("z2").after(&invert(&moves(insert)));
        assert_eq!(solve(&start, &Options::new(Method::Cfop)).moves(), moves(insert));
    }
}

#[test]
fn every_f2l_case_is_solved_in_every_slot() {
    for (case, cross) in CaseSet::F2l.cases().iter().zip(Colour::ALL.into_iter().cycle()) {
        for slot in Slot::ALL {
            let (cube, solution) = case.in_slot(cross, slot, &Default::default());
            let step = &solution.steps[0];
            let unsolved: Vec<_> = Slot::ALL.into_iter().filter(|slot| !slot.is_solved(&cube)).collect();
            assert!(cube.centre(Face::D) == cross && SolvedParts::of(&cube, Face::D).cross);
            assert_eq!((unsolved, slot.case(&cube), step.case), (vec![slot], Some(case), Some(case)));
            assert!(cube.after(&step.moves).is_solved() && solution.move_count() <= 11, "{step:?}");
        }
    }
}

#[test]
fn last_layer_skips_are_as_rare_as_for_a_person() {
    let solves = (0..1000).map(|index| solve(&random_cube("skips", index), &Options::new(Method::Cfop)));
    let skips =
        solves.flat_map(|solution| solution.steps.into_iter().skip(5)).filter(|step| step.case.is_none());
    // 1 in 216 for OLL and 1 in 72 for PLL make 18.5, give or take 4.3.
    assert!((2..=38).contains(&skips.count()));
}

#[test]
fn a_solved_cube_gets_no_moves_and_a_single_turn_gets_one() {
    let crosses = Colour::ALL.map(Some).into_iter().chain([None]);
    for options in crosses.flat_map(|cross| METHODS.map(|method| Options { cross, ..Options::new(method) })) {
        assert_eq!(solve(&cube("x y"), &options).moves(), []);
        let face_turns = (0..18).map(Move::from_index);
        for turn in face_turns.chain(moves("r u' f2 M E' S2")) {
            let start = Cube::SOLVED.after(&[turn]);
            let solution = solve(&start, &options);
            assert!(start.after(&solution.moves()).is_solved());
            assert_eq!(solution.move_count(), turn.cost(), "{turn}");
        }
    }
}

#[test]
fn the_odds_of_a_set_and_of_its_skip_add_up_to_one() {
    let known = [(41, 150, 1), (57, 216, 1), (21, 288, 4), (3, 8, 1), (7, 27, 1), (2, 24, 4), (4, 48, 4)];
    for (set, (cases, patterns, done)) in CaseSet::ALL.into_iter().zip(known) {
        let counts: Vec<_> = set.cases().iter().map(Case::odds).map(|(n, d)| n * patterns / d).collect();
        assert_eq!((counts.len(), counts.iter().sum::<u32>() + done), (cases, patterns), "{set:?}");
        assert!(!counts.contains(&0), "two algorithms of {set:?} solve the same case");
    }
    let odds = ["OLL 27", "OLL 21", "OLL 20", "T", "Z", "H"].map(|id| case(id).odds());
    assert_eq!(odds, [(1, 54), (1, 108), (1, 216), (1, 18), (1, 36), (1, 72)]);
}

#[test]
fn every_case_is_set_up_ready_and_its_solution_solves_it() {
    for case in CaseSet::ALL.iter().flat_map(|set| set.cases()) {
        for cross in Colour::ALL {
            let (cube, solution) = (case.cube(cross), case.solution(cross));
            assert_eq!((cube.centre(Face::D), case.set.recognise(&cube).unwrap().0), (cross, case));
            assert!(cube.after(&solution.moves()).is_solved(), "{}", case.id);
            assert!(case.is_ready(&case_view(&cube, &solution.steps[0])), "{}", case.id);
            assert!(case.set == CaseSet::F2l || case.is_ready(&cube), "{}", case.id);
        }
    }
}
