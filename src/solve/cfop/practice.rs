//! Practice rounds: a cube dealt for one stage, and hints from wherever the learner gets to.

use rand_core::Rng;

use super::case::Case;
use super::case_set::CaseSet;
use super::progress::Progress;
use super::solver::steps;
use crate::cube::cubies::Cubies;
use crate::cube::{Colour, Cube, Move, count_moves};
use crate::seed;
use crate::solve::scramble::random_cubies;
use crate::solve::{Method, Outcome, Solution, Stage, Step};

/// Beyond this many moves to go, solving the whole cube again beats taking moves back.
const LONGEST_WAY_BACK: usize = 70;
/// How many moves of the plan a learner's own way of writing them (`R M'` for `r`) may stand for.
const LOOK_AHEAD: usize = 4;

/// What to practise.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Drill {
    Cross,
    LastPair,
    Oll,
    Pll,
    /// One of these, each equally likely. With none chosen, any F2L, OLL or PLL case.
    Cases(Vec<&'static Case>),
}

#[derive(Clone, Debug)]
pub(crate) struct Round {
    pub start: Cube,
    pub stage: Stage,
    pub cross: Colour,
    /// The solver's steps for this stage only.
    pub model: Solution,
    /// The last look that the round asks for; `None` for the cross.
    goal: Option<CaseSet>,
    two_look: bool,
}

/// A cube for this drill, with the cross colour on the bottom and something left to do.
pub(crate) fn deal(drill: &Drill, cross: Colour, two_look: bool, seed: &str) -> Round {
    let mut rng = seed::chacha("practice", seed, &[]);
    let (goal, case) = match drill {
        Drill::Cross => (None, None),
        Drill::LastPair => (Some(CaseSet::F2l), None),
        Drill::Oll => (Some(CaseSet::Oll), None),
        Drill::Pll => (Some(CaseSet::Pll), None),
        Drill::Cases(chosen) => {
            let all: Vec<_> = CaseSet::ALL[..3].iter().flat_map(|set| set.cases()).collect();
            let cases = if chosen.is_empty() { &all } else { chosen };
            let case = cases[seed::below(&mut rng, cases.len() as u32) as usize];
            (Some(case.set), Some(case))
        }
    };
    let two_look = case.map_or(two_look, |case| case.set.is_two_look());
    let solved = Cube::SOLVED.after(&Cube::SOLVED.rotation_to_bottom(cross));
    let is_wanted = |cube: &Cube| match goal {
        None => !Progress::on(cube, cross).cross,
        Some(set) => {
            set.recognise(cube).is_some_and(|(found, _)| case.is_none_or(|case| case.id == found.id))
        }
    };
    let mut cubes = std::iter::repeat_with(|| solved.with_cubies(&random_state(&mut rng, goal)));
    let start = cubes.find(is_wanted).expect("the cubes never run out");
    let method = if two_look { Method::CfopTwoLook } else { Method::Cfop };
    let model = Solution { cross: Some(cross), ..Solution::new(Some(method), Outcome::Solved, Vec::new()) };
    let mut round =
        Round { start, stage: goal.map_or(Stage::Cross, CaseSet::stage), cross, model, goal, two_look };
    round.model.steps = round.steps_from(&start);
    round
}

/// A uniform state among those that have reached this look.
fn random_state(rng: &mut impl Rng, look: Option<CaseSet>) -> Cubies {
    const TOP: [u8; 4] = [0, 1, 2, 3];
    let Some(set) = look else {
        return random_cubies(rng, &[0, 1, 2, 3, 4, 5, 6, 7], &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
    };
    match set {
        CaseSet::F2l => random_cubies(rng, &[0, 1, 2, 3, 4], &[0, 1, 2, 3, 8]),
        CaseSet::Oll | CaseSet::OllEdges => random_cubies(rng, &TOP, &TOP),
        CaseSet::OllCorners => Cubies { flips: [0; 12], ..random_cubies(rng, &TOP, &TOP) },
        CaseSet::Pll | CaseSet::PllCorners | CaseSet::PllEdges => {
            Cubies { twists: [0; 8], flips: [0; 12], ..random_cubies(rng, &TOP, &TOP) }
        }
    }
}

impl Round {
    /// Whether the round's goal holds, however the cube is now held.
    pub fn is_done(&self, cube: &Cube) -> bool {
        let progress = Progress::on(cube, self.cross);
        match self.goal {
            None => progress.cross,
            Some(CaseSet::F2l) => progress.has_two_layers(),
            Some(CaseSet::OllEdges) => progress.has_two_layers() && progress.edges_oriented,
            Some(CaseSet::Oll | CaseSet::OllCorners) => progress.has_two_layers() && progress.oriented,
            Some(CaseSet::PllCorners) => {
                let held = || cube.after(&cube.rotation_to_bottom(self.cross));
                progress.has_two_layers()
                    && progress.oriented
                    && CaseSet::PllCorners.recognise(&held()).is_none()
            }
            Some(CaseSet::Pll | CaseSet::PllEdges) => cube.is_solved(),
        }
    }

    /// The next move after the learner's moves so far, or `None` when the round is done.
    ///
    /// It keeps a plan that finishes the round. A move that follows the plan only shortens it, so
    /// hints cannot loop; any other move is taken back, unless starting afresh is as short.
    pub fn hint(&self, played: &[Move]) -> Option<Move> {
        let mut cube = self.start;
        // The next move is the last.
        let mut plan: Vec<_> = self.model.moves().into_iter().rev().collect();
        for &turn in played {
            let before = cube;
            cube.apply(turn);
            if plan.pop_if(|next| before.after(&[*next]) == cube).is_some() {
                continue;
            }
            take_back(&mut plan, turn);
            skip_detour(&mut plan, &cube);
            if self.keeps_earlier_stages(&cube) || plan.len() > LONGEST_WAY_BACK {
                let steps = self.steps_from(&cube);
                let fresh: Vec<_> = steps.iter().flat_map(|step| step.moves.iter().copied()).rev().collect();
                if count_moves(&fresh) <= count_moves(&plan) || plan.len() > 2 * LONGEST_WAY_BACK {
                    plan = fresh;
                }
            }
        }
        plan.last().copied().filter(|_| !self.is_done(&cube))
    }

    fn keeps_earlier_stages(&self, cube: &Cube) -> bool {
        let progress = Progress::on(cube, self.cross);
        match self.stage {
            Stage::Cross => true,
            Stage::F2l => progress.cross && progress.pairs >= 3,
            _ => progress.has_two_layers(),
        }
    }

    /// The solver's steps from this cube to the round's goal.
    fn steps_from(&self, cube: &Cube) -> Vec<Step> {
        let mut cube = *cube;
        let steps = steps(&cube, self.cross, self.two_look).into_iter().filter(|step| !step.moves.is_empty());
        let needed = steps.take_while(|step| {
            let is_needed = !self.is_done(&cube);
            cube = cube.after(&step.moves);
            is_needed
        });
        needed.collect()
    }
}

/// Puts the undoing of `turn` next, merged with the next move if that turns the same layers.
fn take_back(plan: &mut Vec<Move>, turn: Move) {
    match plan.pop_if(|next| (next.face(), next.span()) == (turn.face(), turn.span())) {
        None => plan.push(turn.inverse()),
        Some(next) => {
            let quarters = (next.quarters() - turn.quarters()).rem_euclid(4);
            plan.extend((quarters != 0).then(|| Move::new(turn.face(), turn.span(), quarters)));
        }
    }
}

/// Drops the next few moves if they only lead back to this cube.
fn skip_detour(plan: &mut Vec<Move>, cube: &Cube) {
    let ahead: Vec<_> = plan.iter().rev().take(LOOK_AHEAD).copied().collect();
    let detour = (1..=ahead.len()).rfind(|&length| cube.after(&ahead[..length]) == *cube);
    plan.truncate(plan.len() - detour.unwrap_or(0));
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::cube::Face;
    use crate::cube::tests::{any_moves, moves, random_turns, seeded};

    fn drill(index: usize) -> Drill {
        let sets = CaseSet::ALL.map(|set| Drill::Cases(set.cases().iter().collect()));
        let stages = [Drill::Cross, Drill::LastPair, Drill::Oll, Drill::Pll, Drill::Cases(Vec::new())];
        stages.into_iter().chain(sets).cycle().nth(index).unwrap()
    }

    fn follow_hints(round: &Round, mut played: Vec<Move>) -> Vec<Move> {
        let own = played.len();
        while let Some(hint) = round.hint(&played) {
            played.push(hint);
            assert!(played.len() < own + 200, "the hints go on for ever");
        }
        assert!(round.is_done(&round.start.after(&played)));
        played.split_off(own)
    }

    fn round_of(set: CaseSet, id: &str) -> Round {
        let case = set.cases().iter().find(|case| case.id == id).unwrap();
        deal(&Drill::Cases(vec![case]), Colour::White, false, "round")
    }

    #[test]
    fn a_round_is_its_stage_alone_and_the_hints_play_the_model() {
        for index in 0..120 {
            let cross = Colour::ALL[index / 12 % 6];
            let round = deal(&drill(index), cross, index >= 60, &index.to_string());
            assert_eq!(round.start.centre(Face::D), cross);
            assert!(!round.is_done(&round.start));
            assert!(round.model.steps.iter().all(|step| step.stage == round.stage), "{round:?}");
            let end = round.start.after(&round.model.moves());
            assert!(Cube::holds().all(|hold| round.is_done(&end.after(&hold))));
            // The last move of an algorithm may be a rotation, which the goal does not wait for.
            assert!(round.model.moves().starts_with(&follow_hints(&round, Vec::new())));
        }
    }

    #[test]
    fn every_case_can_be_dealt() {
        for case in CaseSet::ALL.iter().flat_map(|set| set.cases()) {
            let round = deal(&Drill::Cases(vec![case]), Colour::Blue, false, "case");
            assert_eq!(round.model.steps.iter().map(|step| step.case).collect::<Vec<_>>(), [Some(case)]);
        }
    }

    #[test]
    fn a_slip_inside_an_algorithm_is_taken_back() {
        let round = round_of(CaseSet::Pll, "T");
        let model = round.model.moves();
        let played = [&model[..6], &moves("B D2")].concat();
        assert_eq!(follow_hints(&round, played), [&moves("D2' B'"), &model[6..]].concat());
    }

    #[test]
    fn a_move_made_in_two_parts_counts_as_made() {
        let round = round_of(CaseSet::Oll, "OLL 6");
        let model = round.model.moves();
        let wide = model.iter().position(|&turn| [turn] == *moves("r")).unwrap();
        let played = [&model[..wide], &moves("R M' U' U'")].concat();
        assert_eq!(follow_hints(&round, played), model[wide + 2..]);
    }

    #[test]
    fn a_cube_that_is_far_gone_is_solved_afresh() {
        let round = round_of(CaseSet::Pll, "H");
        assert!(count_moves(&follow_hints(&round, random_turns(0, 200))) < 90);
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn hints_finish_the_round_after_any_wrong_turns(
            index in 0..1200usize,
            slips in prop::collection::vec((0..8usize, any_moves(3)), 1..4),
        ) {
            let round = deal(&drill(index), Colour::ALL[index / 12 % 6], index >= 600, &index.to_string());
            let mut played = Vec::new();
            for (good, wrong) in slips {
                for _ in 0..good {
                    played.extend(round.hint(&played));
                }
                played.extend(wrong);
            }
            follow_hints(&round, played);
        }
    }
}
