//! A solution with the search's workings added, for those who watch it: the lines that were weighed,
//! the way out of a dead end, and the moment that the cube becomes a domino.

use super::search::points::best_lines;
use super::search::two_phase;
use super::solution::{DominoAxes, Remedy};
use super::{Method, Options, Outcome, ScoreRules, Solution, Stage, Step, solve};
use crate::Cancel;
use crate::cube::{Cube, Face, Move};

const LINES_KEPT: usize = 3;
/// A shorter finish is over before a viewer has seen the domino.
const SHORTEST_FINISH_TO_WATCH: usize = 5;

/// Quick for every method: `optimal` gives the answer of `two-phase`, to be improved and proven later.
pub(crate) fn solve_to_watch(cube: &Cube, options: &Options) -> Solution {
    if options.method != Method::Optimal {
        return with_workings(cube, solve(cube, options), options);
    }
    let first = solve_to_watch(cube, &Options { method: Method::TwoPhase, ..options.clone() });
    with_outcome_from_bounds(Solution { method: Some(Method::Optimal), ..first })
}

/// Takes in what `optimal` has found since. The moves stay unless the new ones are fewer.
pub(crate) fn improved(cube: &Cube, shown: &Solution, newer: Solution) -> Solution {
    let (Some(old), Some(new)) = (&shown.bounds, &newer.bounds) else { return shown.clone() };
    let mut bounds = if new.at_least >= old.at_least { new.clone() } else { old.clone() };
    bounds.add_found(&[&old.found[..], &new.found].concat());
    (bounds.reductions, bounds.obstacle) = (old.reductions.max(new.reductions), new.obstacle);
    let best =
        if newer.move_count() < shown.move_count() { in_two_phases(cube, newer) } else { shown.clone() };
    with_outcome_from_bounds(Solution { bounds: Some(bounds), ..best })
}

fn with_outcome_from_bounds(mut solution: Solution) -> Solution {
    if let Some(bounds) = &solution.bounds {
        solution.outcome = if bounds.have_met() { Outcome::Solved } else { Outcome::Unproven };
    }
    solution
}

pub(crate) fn with_workings(cube: &Cube, mut solution: Solution, options: &Options) -> Solution {
    match options.method {
        Method::TwoPhase => in_two_phases(cube, with_finish_last(cube, solution, &options.cancel)),
        Method::Optimal => in_two_phases(cube, solution),
        Method::CfopSearch | Method::Greedy => {
            solution.score_rules = Some(options.score_rules);
            add_lines(cube, &mut solution, options);
            solution.remedy = (solution.outcome == Outcome::Stuck).then(|| remedy(cube, &solution, options));
            solution
        }
        _ => solution,
    }
}

fn add_lines(cube: &Cube, solution: &mut Solution, options: &Options) {
    let moves = solution.moves();
    let stages: Vec<_> =
        solution.steps.iter().flat_map(|step| step.moves.iter().map(|_| step.stage)).collect();
    let mut start = moves.iter().take_while(|turn| turn.cost() == 0).count();
    for decision in solution.decisions.iter_mut().filter(|decision| !decision.from_table) {
        if let Some(&stage) = stages.get(start) {
            let (from, scoring) = (cube.after(&moves[..start]), (stage, options.score_rules));
            decision.lines =
                best_lines(&from, scoring, decision.depth.into(), &options.cancel).take(LINES_KEPT).collect();
        }
        start = decision.end;
    }
}

/// The first lesson with which the search gets past that stage: from where it stuck, or else from the start.
fn remedy(cube: &Cube, stuck: &Solution, options: &Options) -> Remedy {
    let gets_further = |from: &Cube, score_rules| {
        let again = solve(from, &Options { score_rules, cross: stuck.cross, ..options.clone() });
        again.outcome == Outcome::Solved || again.steps.len() > stuck.steps.len()
    };
    let own = options.score_rules;
    // Any change of score may free it by luck, so only the lessons about this stage count.
    let mut choices = match stuck.steps.last().map(|step| step.stage) {
        Some(Stage::Oll) => vec![ScoreRules { one_or_four_corners: true, ..own }],
        _ => vec![
            ScoreRules { corner_above_edge: true, ..own },
            ScoreRules { flipped_edge_penalty: true, ..own },
            ScoreRules { corner_above_edge: true, flipped_edge_penalty: true, ..own },
        ],
    };
    choices.retain(|&rules| options.method.info().has_score_rules && rules != own);
    let freeing = |from: &Cube| choices.iter().copied().find(|&rules| gets_further(from, rules));
    let rules = freeing(&cube.after(&stuck.moves())).or_else(|| freeing(cube));
    rules.map_or(Remedy::Domino, Remedy::ScoreRules)
}

/// `two-phase` also solves the inverse cube, and then the finish comes first and cannot be seen. This
/// takes another solution of the same length, if there is one at hand that ends with its finish.
fn with_finish_last(cube: &Cube, mut solution: Solution, cancel: &Cancel) -> Solution {
    let moves = solution.moves();
    let is_hidden = longest_finish(&moves).1 < SHORTEST_FINISH_TO_WATCH;
    if is_hidden
        && solution.at_least().is_some_and(|least| least < moves.len())
        && let Some(other) = two_phase::forward_within(&cube.cubies(), moves.len(), cancel)
        && other.len() == moves.len()
    {
        solution.steps = vec![Step::new(Stage::Whole, other)];
    }
    solution
}

/// The face on whose axis the most last moves are a domino's, and how many are.
fn longest_finish(moves: &[Move]) -> (Face, usize) {
    let finish = |face: Face| {
        let fits =
            |turn: &&Move| turn.quarters().abs() == 2 || [face, face.opposite()].contains(&turn.face());
        (face, moves.iter().rev().take_while(fits).count())
    };
    [Face::F, Face::R, Face::D]
        .map(finish)
        .into_iter()
        .max_by_key(|&(_, length)| length)
        .unwrap_or((Face::D, 0))
}

/// The same turns as a reduction and a finish, with the cube held so that the domino lies flat.
fn in_two_phases(cube: &Cube, solution: Solution) -> Solution {
    let moves = solution.moves();
    if moves.is_empty() {
        return solution;
    }
    let (face, finish) = longest_finish(&moves);
    let rotation = cube.rotation_to_bottom(cube.centre(face));
    let held = cube.after(&rotation);
    let renamed = |turn: &Move| Move::turn(held.face_of(cube.centre(turn.face())), turn.quarters());
    let (reduction, finish) = moves.split_at(moves.len() - finish);
    let steps = vec![
        Step::new(Stage::Dr, rotation.into_iter().chain(reduction.iter().map(renamed)).collect()),
        Step::new(Stage::Finish, finish.iter().map(renamed).collect()),
    ];
    let axes = DominoAxes { edges: held.centre(Face::F), domino: held.centre(Face::U) };
    Solution { steps, axes: Some(axes), ..solution }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::random_cube;
    use crate::solve::search::points::total_points;

    #[test]
    fn two_phase_is_watched_as_a_reduction_and_a_finish_of_the_same_length() {
        let (options, mut long_finishes) = (Options::new(Method::TwoPhase), 0);
        for cube in (0..12).map(|index| random_cube("workings", index)) {
            let watched = solve_to_watch(&cube, &options);
            assert!(cube.after(&watched.moves()).is_solved());
            assert_eq!(watched.move_count(), solve(&cube, &options).move_count());
            let [_, finish] = &watched.steps[..] else { panic!("{watched:?}") };
            assert_eq!(longest_finish(&finish.moves), (Face::D, finish.moves.len()));
            long_finishes += usize::from(finish.moves.len() >= SHORTEST_FINISH_TO_WATCH);
        }
        assert!(long_finishes >= 8, "{long_finishes}");
    }

    #[test]
    fn weighed_lines_reach_their_scores_and_the_best_comes_first() {
        for (index, method) in [Method::Greedy, Method::CfopSearch].into_iter().cycle().take(6).enumerate() {
            let cube = random_cube("workings", index);
            let watched = solve_to_watch(&cube, &Options::new(method));
            let (decision, stage, moves) = (&watched.decisions[0], watched.steps[0].stage, watched.moves());
            let rotations = moves.iter().take_while(|turn| turn.cost() == 0).count();
            let from = cube.after(&moves[..rotations]);
            assert_eq!((decision.lines.len(), decision.lines[0].moves[0]), (LINES_KEPT, moves[rotations]));
            assert!(decision.lines.is_sorted_by_key(|line| line.moves.len() as i32 - line.score));
            for line in &decision.lines {
                assert_eq!(total_points(&from.after(&line.moves), stage, ScoreRules::ALL), line.score);
                assert_eq!(decision.lines.iter().filter(|other| other.moves[0] == line.moves[0]).count(), 1);
            }
        }
    }

    #[test]
    fn a_stuck_search_names_the_lesson_that_it_lacks_and_no_other() {
        let lacking = ScoreRules { corner_above_edge: false, one_or_four_corners: false, ..ScoreRules::ALL };
        let options = Options { score_rules: lacking, ..Options::new(Method::CfopSearch) };
        let mut stages = Vec::new();
        for cube in (0..24).map(|index| random_cube("workings", index)) {
            let solution = solve(&cube, &options);
            if solution.outcome == Outcome::Stuck {
                let stage = solution.steps.last().unwrap().stage;
                let needed = match stage {
                    Stage::F2l => ScoreRules { corner_above_edge: true, ..lacking },
                    _ => ScoreRules { one_or_four_corners: true, ..lacking },
                };
                assert_eq!(remedy(&cube, &solution, &options), Remedy::ScoreRules(needed));
                stages.push(stage);
            }
        }
        assert!(stages.contains(&Stage::F2l) && stages.contains(&Stage::Oll), "{stages:?}");
    }
}
