//! Finds the CFOP stages in somebody's solve from the cube's state alone.

use super::cfop::CaseSet;
use super::cfop::progress::Progress;
use super::cfop::slot::name_pair;
use super::{Outcome, Solution, Stage, Step};
use crate::cube::{Colour, Cube, Move, count_moves};

/// A cross that comes with more pairs than this is the by-product of another method, such as Roux.
const MAX_PAIRS_WITH_CROSS: usize = 2;
/// Even a beginner's cross takes fewer moves; a later one came about by chance.
const LONGEST_CROSS: usize = 100;

/// The moves in stages, each ending where its goal first holds. Moves that are not CFOP, or that
/// do not solve the cube, make one step.
pub(crate) fn stages_of(start: &Cube, moves: &[Move]) -> Solution {
    let solved = start.after(moves).is_solved();
    let candidates = Colour::ALL.into_iter().filter(|_| solved);
    let candidates = candidates.filter_map(|cross| Some((cross, stage_ends(start, moves, cross)?)));
    let Some((cross, ends)) = candidates.min_by_key(|&(_, ends)| (ends[4], ends[0])) else {
        let outcome = if solved { Outcome::Solved } else { Outcome::Stuck };
        return Solution::new(None, outcome, vec![Step::new(Stage::Whole, moves.to_vec())]);
    };
    let stages = [Stage::Cross, Stage::F2l, Stage::F2l, Stage::F2l, Stage::F2l, Stage::Oll, Stage::Pll];
    let (mut steps, mut named, mut before, mut from) = (Vec::new(), Vec::new(), *start, 0);
    for (stage, end) in stages.into_iter().zip(ends.into_iter().chain([moves.len()])) {
        let mut step = Step::new(stage, moves[from..end].to_vec());
        let after = before.after(&step.moves);
        let case_in = |set: CaseSet| Some(set.recognise(&before.after(&before.rotation_to_bottom(cross)))?.0);
        match stage {
            Stage::F2l => {
                let pair = name_pair(&before, &after, cross, &named);
                (step.pair, step.case) = (pair.map(|(pair, _)| pair), pair.and_then(|(_, case)| case));
                named.extend(step.pair.map(|pair| pair.colours));
            }
            Stage::Oll => step.case = case_in(CaseSet::Oll),
            Stage::Pll => step.case = case_in(CaseSet::Pll),
            _ => {}
        }
        steps.push(step);
        (before, from) = (after, end);
    }
    Solution { cross: Some(cross), ..Solution::new(None, Outcome::Solved, steps) }
}

/// After how many moves the cross, each pair and OLL are done, if this is CFOP on this colour.
fn stage_ends(start: &Cube, moves: &[Move], cross: Colour) -> Option<[usize; 6]> {
    let (mut cube, mut played) = (*start, 0);
    let mut ends = [0; 6];
    for (stage, end) in ends.iter_mut().enumerate() {
        let is_done = |now: Progress| now.cross && now.pairs >= stage.min(4) && (stage < 5 || now.oriented);
        while !is_done(Progress::on(&cube, cross)) {
            cube.apply(*moves.get(played)?);
            played += 1;
        }
        *end = played;
    }
    let to_cross = count_moves(&moves[..ends[0]]);
    let comes_first =
        ends[MAX_PAIRS_WITH_CROSS + 1] > ends[0] && to_cross <= LONGEST_CROSS.min(count_moves(moves) / 2);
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
            assert_eq!(
                (found.cross, found.moves(), stages(&found)),
                (solved.cross, solved.moves(), stages(&solved))
            );
            let names = |solution: &Solution| -> Vec<_> {
                let name = |step: &Step| {
                    (step.pair, step.case.filter(|_| !step.pair.is_some_and(|pair| pair.stuck)))
                };
                solution.steps.iter().map(name).collect()
            };
            alike += usize::from(names(&found) == names(&solved));
        }
        // Now and then a pair falls into its slot by luck in the middle of another's step.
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
        assert!(Progress::on(&lined_up.after(&oll.case.unwrap().moves), Colour::White).oriented);
    }

    #[test]
    fn other_methods_and_unfinished_solves_are_one_step() {
        let roux = moves("F' U R' B2 L' U' r U2 R' U' M U R U' R' R U R' U R U2 R' M' U M U2 M' U M' U2 M2");
        for solve in [roux, random_turns(0, 20), random_turns(1, 100_000)] {
            let found = stages_of(&Cube::SOLVED.after(&invert(&solve)), &solve);
            assert_eq!((found.outcome, found.moves()), (Outcome::Solved, solve));
            assert_eq!(stages(&found), [Stage::Whole]);
        }
        let unfinished = stages_of(&cube("R U"), &moves("U'"));
        assert_eq!((unfinished.outcome, stages(&unfinished)), (Outcome::Stuck, vec![Stage::Whole]));
    }
}
