//! The staged search solvers, from the outside.

use std::time::Duration;

use super::coordinates::{FLIP_MOVES, MoveTable, flip, in_domino_group};
use super::distances::Distances;
use super::testing::{held_cubes, scrambled, solved, superflip, turns};
use super::turns::ALL_TURNS;
use super::{cfop_search, greedy};
use crate::cube::{Colour, Cube, Face, Move};
use crate::solve::{Method, Options, Outcome, ScoreRules, Solution, Stage, solve};

const METHODS: [Method; 4] = [Method::CfopSearch, Method::Greedy, Method::Domino, Method::TwoPhase];

fn stages(solution: &Solution) -> Vec<Stage> {
    solution.steps.iter().map(|step| step.stage).collect()
}

fn quarter_turns(moves: &[Move], faces: &[Face]) -> usize {
    moves.iter().filter(|turn| turn.quarters().abs() == 1 && faces.contains(&turn.face())).count()
}

/// The CFOP stages whose goals hold with the cross on the bottom, told from the stickers alone.
fn cfop_goals(cube: &Cube) -> [bool; 4] {
    let matches = |facelet: usize| cube.colour_at(facelet) == cube.colour_at(facelet / 9 * 9 + 4);
    let on = |face: Face, cells: &[usize]| cells.iter().all(|cell| matches(face as usize * 9 + cell));
    let sides = |cells: &[usize]| [Face::R, Face::F, Face::L, Face::B].iter().all(|&face| on(face, cells));
    let whole = [0, 1, 2, 3, 5, 6, 7, 8];
    let f2l = on(Face::D, &whole) && sides(&[3, 5, 6, 7, 8]);
    [on(Face::D, &[1, 3, 5, 7]) && sides(&[7]), f2l, f2l && on(Face::U, &whole), cube.is_solved()]
}

#[test]
fn a_solved_cube_takes_no_turns_and_the_superflip_is_solved() {
    for options in METHODS.map(Options::new) {
        assert_eq!(solved(&Cube::SOLVED, &options).move_count(), 0);
        solved(&superflip(), &options);
    }
}

#[test]
fn each_cfop_stage_ends_where_its_goal_first_holds() {
    for (mut cube, colour) in held_cubes("cfop stages", 36).zip(Colour::ALL.into_iter().cycle()) {
        let solution = solved(&cube, &Options { cross: Some(colour), ..Options::new(Method::CfopSearch) });
        assert_eq!(stages(&solution), [Stage::Cross, Stage::F2l, Stage::Oll, Stage::Pll]);
        assert_eq!(solution.cross, Some(colour));
        for (goal, step) in solution.steps.iter().enumerate() {
            for &turn in &step.moves {
                assert!(turn.cost() == 0 || !cfop_goals(&cube)[goal]);
                cube.apply(turn);
            }
            assert!(cfop_goals(&cube)[goal]);
            assert_eq!(cube.centre(Face::D), colour);
        }
        assert_eq!(quarter_turns(&solution.steps[3].moves, &[Face::R, Face::F, Face::L, Face::B]), 0);
    }
}

#[test]
fn hops_cover_the_solution_and_tell_the_true_rising_score() {
    let (f2l, oll) = (cfop_search::f2l_score(ScoreRules::ALL), cfop_search::oll_score(ScoreRules::ALL));
    let scores =
        [(Method::CfopSearch, [&f2l, &oll]), (Method::Greedy, [&*greedy::ORIENTING, &*greedy::PLACING])];
    for (method, [early, late]) in scores {
        for cube in held_cubes("hops", 24) {
            let solution = solve(&cube, &Options::new(method));
            let moves = solution.moves();
            let mut start = moves.iter().take_while(|turn| turn.cost() == 0).count();
            for decision in &solution.decisions {
                let [before, after] = [start, decision.end].map(|made| cube.after(&moves[..made]).cubies());
                let score = if early.of(&before) < early.most() { early } else { late };
                assert_eq!(decision.score, (score.of(&before), score.of(&after)));
                assert!(
                    decision.from_table
                        || (decision.score.1 > decision.score.0 && (6..=9).contains(&decision.depth))
                );
                assert!(decision.end > start);
                start = decision.end;
            }
            assert_eq!(start, moves.len());
        }
    }
}

#[test]
fn without_a_lesson_cfop_search_sticks_in_the_stage_that_taught_it() {
    let cases = [
        (ScoreRules { corner_above_edge: false, ..ScoreRules::ALL }, Stage::F2l),
        (ScoreRules { flipped_edge_penalty: false, ..ScoreRules::ALL }, Stage::F2l),
        (ScoreRules { one_or_four_corners: false, ..ScoreRules::ALL }, Stage::Oll),
    ];
    for (score_rules, stage) in cases {
        let options = Options { score_rules, ..Options::new(Method::CfopSearch) };
        let mut attempts = held_cubes("lessons", 1000).map(|cube| (cube, solve(&cube, &options)));
        let (cube, stuck) = attempts.find(|(_, solution)| solution.outcome == Outcome::Stuck).unwrap();
        assert_eq!(stages(&stuck).last(), Some(&stage), "{score_rules:?}");
        solved(&cube, &Options::new(Method::CfopSearch));
    }
}

#[test]
fn greedy_orients_then_places_and_says_when_it_sticks() {
    let mut stuck = 0;
    for cube in held_cubes("greedy", 500) {
        let solution = solve(&cube, &Options::new(Method::Greedy));
        let done = cube.after(&solution.moves()).is_solved();
        assert_eq!(solution.outcome, if done { Outcome::Solved } else { Outcome::Stuck });
        assert_eq!(stages(&solution) == [Stage::Orient, Stage::Place, Stage::Finish], done);
        assert_eq!(in_domino_group(&cube.after(&solution.steps[0].moves).cubies()), solution.steps.len() > 1);
        stuck += usize::from(!done);
    }
    assert!((1..=25).contains(&stuck), "{stuck} of 500 stuck");
}

#[test]
fn domino_keeps_the_rules_of_each_stage() {
    let shortest_eo = Distances::new(&MoveTable::constant(&ALL_TURNS), &FLIP_MOVES, (0, 0));
    let near = ["R", "U R2", "F R U", "U2 D2 F2 B2 L2 R2"].map(|text| scrambled(&turns(text)));
    for cube in held_cubes("domino", 24).chain(near) {
        let solution = solved(&cube, &Options::new(Method::Domino));
        assert_eq!(stages(&solution), [Stage::Eo, Stage::Dr, Stage::Finish]);
        let [eo, dr, finish] = [0, 1, 2].map(|step| solution.steps[step].moves.as_slice());
        let (rotation, eo) = eo.split_at(eo.iter().take_while(|turn| turn.cost() == 0).count());
        let held = cube.after(rotation);
        let axes = solution.axes.unwrap();
        assert_eq!((axes.edges, axes.domino), (held.centre(Face::F), held.centre(Face::U)));
        assert!(eo.len() <= shortest_eo.get(0, flip(&held.cubies())) + 2);
        assert_eq!(flip(&held.after(eo).cubies()), 0);
        assert_eq!(quarter_turns(dr, &[Face::F, Face::B]), 0);
        assert!(in_domino_group(&held.after(eo).after(dr).cubies()));
        assert_eq!(quarter_turns(finish, &[Face::R, Face::F, Face::L, Face::B]), 0);
        assert!(solution.move_count() <= 22);
    }
}

#[test]
fn the_moves_do_not_depend_on_the_number_of_threads() {
    let solve_all = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let each_method = |cube| METHODS.map(|method| solve(&cube, &Options::new(method)));
        pool.install(|| held_cubes("threads", 8).map(each_method).collect::<Vec<_>>())
    };
    assert_eq!(solve_all(1), solve_all(5));
}

#[test]
fn a_cancelled_solve_says_so() {
    for options in METHODS.map(Options::new) {
        options.cancel.cancel();
        assert_eq!(solve(&superflip(), &options).outcome, Outcome::Cancelled);
    }
}

#[test]
fn cancelling_ends_a_search_that_would_run_for_days() {
    let options = Options { effort: Some(u64::MAX), ..Options::new(Method::TwoPhase) };
    std::thread::scope(|scope| {
        let search = scope.spawn(|| solve(&superflip(), &options));
        std::thread::sleep(Duration::from_millis(50));
        options.cancel.cancel();
        assert_eq!(search.join().unwrap().outcome, Outcome::Cancelled);
    });
}
