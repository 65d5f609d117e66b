//! Finds the CFOP stages in somebody's solve from the cube's state alone.

use std::cmp::Reverse;

use super::cfop::slot::solved_pairs;
use super::cfop::solved_parts::SolvedParts;
use super::cfop::{CaseSet, Pair};
use super::{Outcome, Solution, Stage, Step};
use crate::cube::{Colour, Cube, Move, count_moves};

const STAGES: [Stage; 7] =
    [Stage::Cross, Stage::F2l, Stage::F2l, Stage::F2l, Stage::F2l, Stage::Oll, Stage::Pll];
/// A cross that comes with more pairs than this is the by-product of another method, such as Roux.
const MAX_PAIRS_WITH_CROSS: usize = 2;
/// Even a beginner's cross takes fewer moves; a later one came about by chance.
const LONGEST_CROSS: usize = 100;

/// The moves in stages, each ending where its goal first holds. What follows the last stage of an unfinished
/// solve is an unfinished step. Moves that are not CFOP make one step.
pub(crate) fn stages_of(start: &Cube, moves: &[Move]) -> Solution {
    let outcome = if start.after(moves).is_solved() { Outcome::Solved } else { Outcome::Stuck };
    let candidates =
        Colour::ALL.into_iter().filter_map(|cross| Some((cross, stage_ends(start, moves, cross)?)));
    let furthest =
        candidates.min_by_key(|(_, ends)| (Reverse(ends.len()), ends[4.min(ends.len() - 1)], ends[0]));
    let Some((cross, ends)) = furthest else {
        return Solution::new(None, outcome, vec![Step::new(Stage::Whole, moves.to_vec())]);
    };
    let held = |played: usize| {
        let cube = start.after(&moves[..played]);
        cube.after(&cube.rotation_to_bottom(cross))
    };
    let (mut steps, mut named) = (Vec::<Step>::new(), Vec::<Pair>::new());
    for (index, stage) in STAGES.into_iter().enumerate().take(ends.len() + 1) {
        let from = index.checked_sub(1).map_or(0, |before| ends[before]);
        let (end, is_unfinished) = ends.get(index).map_or((moves.len(), true), |&end| (end, false));
        let mut step = Step { is_unfinished, ..Step::new(stage, moves[from..end].to_vec()) };
        let (before, after) = (held(from), held(end));
        // The stages after it that end with the same move.
        let along = ends.iter().take(5).skip(index + 1).filter(|&&other| other == end && end > from).count();
        let new_pairs = solved_pairs(&after).filter(|pair| named.iter().all(|it| it.colours != pair.colours));
        let mut new_pairs: Vec<_> =
            new_pairs.filter_map(|pair| Some(pair.slot(&before)?.pair(&before))).collect();
        match stage {
            _ if is_unfinished && count_moves(&step.moves) == 0 => {
                if let Some(last) = steps.last_mut() {
                    last.moves.append(&mut step.moves);
                }
                break;
            }
            Stage::F2l if is_unfinished => {}
            Stage::F2l if named.len() >= index => continue,
            Stage::Cross | Stage::F2l if along > 0 => {
                new_pairs.truncate(along + usize::from(stage == Stage::F2l));
                step.pairs_at_once = new_pairs;
            }
            Stage::F2l => {
                step.pair = new_pairs.first().copied();
                step.case = step.pair.and_then(|pair| pair.slot(&before)?.case(&before));
            }
            Stage::Oll => step.case = CaseSet::Oll.recognise(&before).map(|(case, _)| case),
            Stage::Pll => step.case = CaseSet::Pll.recognise(&before).map(|(case, _)| case),
            _ => {}
        }
        named.extend(step.pair.iter().chain(&step.pairs_at_once));
        steps.push(step);
    }
    Solution { cross: Some(cross), ..Solution::new(None, outcome, steps) }
}

/// After how many moves each stage is done, for those that are, if this is CFOP on this colour.
fn stage_ends(start: &Cube, moves: &[Move], cross: Colour) -> Option<Vec<usize>> {
    let (mut cube, mut played) = (*start, 0);
    let end_of = |stage: usize| {
        let is_done =
            |now: SolvedParts| now.cross && now.pairs >= stage.min(4) && (stage < 5 || now.oriented);
        while !is_done(SolvedParts::on(&cube, cross)) {
            cube.apply(*moves.get(played)?);
            played += 1;
        }
        Some(played)
    };
    let mut ends: Vec<usize> = (0..6).map_while(end_of).collect();
    let is_solved = start.after(moves).is_solved();
    ends.extend(is_solved.then_some(moves.len()));
    let to_cross = count_moves(&moves[..*ends.first()?]);
    let comes_first = ends.get(MAX_PAIRS_WITH_CROSS + 1).is_none_or(|&end| end > ends[0])
        && to_cross <= LONGEST_CROSS
        && (!is_solved || to_cross <= count_moves(moves) / 2);
    (to_cross == 0 || comes_first).then_some(ends)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::moves::invert;
    use crate::cube::tests::{cube, moves, random_turns};
    use crate::solve::cfop::{self, case_view};
    use crate::solve::scramble::random_cube;
    use crate::solve::{Method, Options};

    fn stages(solution: &Solution) -> Vec<Stage> {
        solution.steps.iter().map(Step::stage).collect()
    }

    #[test]
    fn the_solvers_own_stages_are_found_again() {
        let (cubes, mut alike) = (300, 0);
        for index in 0..cubes {
            let start = random_cube("stages", index);
            let options = Options { cross: Some(Colour::ALL[index % 6]), ..Options::new(Method::Cfop) };
            let solved = cfop::solve(&start, &options);
            let found = stages_of(&start, &solved.moves());
            assert_eq!((found.cross, found.moves()), (solved.cross, solved.moves()));
            let pairs = found.steps.iter().flat_map(|step| step.pair.iter().chain(&step.pairs_at_once));
            assert_eq!(pairs.count(), 4);
            let names = |solution: &Solution| -> Vec<_> {
                let name = |step: &Step| {
                    (step.pair, step.case.filter(|_| !step.pair.is_some_and(|pair| pair.stuck)))
                };
                solution.steps.iter().map(name).collect()
            };
            alike += usize::from(names(&found) == names(&solved));
        }
        // Now and then a pair falls into its slot by luck, which is then part of another's step.
        assert!(alike * 10 >= cubes * 9, "{alike}");
    }

    #[test]
    fn a_case_is_named_whatever_algorithm_solved_it_from_whatever_angle() {
        let solve = moves("L' U R U' L U R' U");
        let start = cube("z2").after(&invert(&solve)).after(&moves("x'"));
        let found = stages_of(&start, &[moves("x"), solve].concat());
        let oll = &found.steps[5];
        assert_eq!((found.cross, oll.case()), (Some(Colour::White), Some("OLL 26")));
        let lined_up = case_view(&start, oll);
        assert!(SolvedParts::on(&lined_up.after(&oll.case.unwrap().moves), Colour::White).oriented);
    }

    #[test]
    fn other_methods_are_one_step() {
        let roux = moves("F' U R' B2 L' U' r U2 R' U' M U R U' R' R U R' U R U2 R' M' U M U2 M' U M' U2 M2");
        for solve in [roux, random_turns(0, 20), random_turns(1, 100_000)] {
            let found = stages_of(&Cube::SOLVED.after(&invert(&solve)), &solve);
            assert_eq!((found.outcome, found.moves()), (Outcome::Solved, solve));
            assert_eq!(stages(&found), [Stage::Whole]);
        }
    }

    /// The stages of these moves, on the cube that they and `rest` solve with yellow down.
    fn found(played: &str, rest: &str) -> Solution {
        stages_of(&Cube::SOLVED.after(&invert(&moves(&format!("{played} {rest}")))), &moves(played))
    }

    #[test]
    fn an_x_cross_and_several_pairs_at_once_are_one_step_each() {
        let solve = found("F2 D' B  L' U' L  U R L U2 R' L'  R U R' U R U2 R'", "");
        let told: Vec<_> =
            solve.steps.iter().map(|step| (step.stage, step.feat(), step.moves.len())).collect();
        assert_eq!(told[0], (Stage::Cross, Some("x-cross".to_owned()), 3));
        assert_eq!(told[2], (Stage::F2l, Some("2 pairs at once".to_owned()), 6));
        assert_eq!(stages(&solve), [Stage::Cross, Stage::F2l, Stage::F2l, Stage::Oll, Stage::Pll]);
    }

    #[test]
    fn an_unfinished_solve_keeps_the_steps_that_it_completed() {
        for index in 0..50 {
            let start = random_cube("unfinished", index);
            let solved = cfop::solve(&start, &Options::new(Method::Cfop));
            let whole = stages_of(&start, &solved.moves());
            let Some(third) = whole.steps.get(2).filter(|step| step.moves.len() > 3) else { continue };
            let played = [&whole.steps[0].moves[..], &whole.steps[1].moves, &third.moves[..3]].concat();
            let part = stages_of(&start, &played);
            assert_eq!((part.outcome, part.cross, part.moves()), (Outcome::Stuck, solved.cross, played));
            assert_eq!(part.steps[..2], whole.steps[..2]);
            assert!(part.steps[2].is_unfinished && part.steps.len() == 3);
        }
    }
}
