//! Hints in a practice round, from wherever the learner gets to.

use super::drill::DealtCube;
use crate::cube::{Cube, Face, Move, count_moves};
use crate::solve::Stage;
use crate::solve::cfop::solved_parts::SolvedParts;
use crate::solve::top_turns::{QUARTERS, auf, spin};

/// Beyond this many moves to go, solving the whole cube again beats taking moves back.
const LONGEST_WAY_BACK: usize = 70;
/// How many moves of the plan a learner's own way of writing them (`R M'` for `r`) may stand for.
const LOOK_AHEAD: usize = 4;
/// Fewer turns than this begin too many algorithms to tell which was meant.
const TELLING_TURNS: usize = 3;
/// No algorithm has more quarter turns.
const LONGEST_ALGORITHM: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hint {
    pub turn: Move,
    pub reason: HintReason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum HintReason {
    GoOn,
    /// The learner has left the algorithm.
    TakeBack,
    /// The algorithm was begun from the wrong side. Finishing it mends the first two layers.
    FinishMisplaced,
}

/// The moves that finish the round. The next is the last.
type Plan = Vec<Hint>;

fn plan_of(moves: &[Move], reason: HintReason) -> Plan {
    moves.iter().rev().map(|&turn| Hint { turn, reason }).collect()
}

impl DealtCube {
    /// The next move after the learner's moves so far, or `None` when the round is done.
    ///
    /// A move that follows the plan only shortens it, so hints cannot loop. Any other move is taken back,
    /// unless it is part of an algorithm for the case, or starting afresh is as short.
    pub fn hint(&self, played: &[Move]) -> Option<Hint> {
        let mut cube = self.start;
        let mut plan = plan_of(&self.model.moves(), HintReason::GoOn);
        // The last cube from which an algorithm could have been begun, and the moves since.
        let (mut at_rest, mut since) = (cube, 0);
        for &turn in played {
            let before = cube;
            cube.apply(turn);
            let is_intact = self.keeps_earlier_stages(&cube);
            if is_intact && cube.centre(Face::D) == self.cross {
                (at_rest, since) = (cube, 0);
            } else {
                since += 1;
            }
            if plan.pop_if(|next| before.after(&[next.turn]) == cube).is_some() {
                continue;
            }
            take_back(&mut plan, turn);
            skip_detour(&mut plan, &cube);
            let has_left = plan.last().is_some_and(|next| next.reason == HintReason::TakeBack);
            if has_left
                && (1..LONGEST_ALGORITHM).contains(&since)
                && let Some(rest) = self.rest_of_algorithm(&at_rest, &cube)
            {
                plan = rest;
            } else if is_intact || plan.len() > LONGEST_WAY_BACK {
                let cost = |plan: &Plan| plan.iter().map(|hint| hint.turn.cost()).sum::<usize>();
                let fresh = self.plan_from(&cube);
                if cost(&fresh) <= cost(&plan) || plan.len() > 2 * LONGEST_WAY_BACK {
                    plan = fresh;
                }
            }
        }
        plan.last().copied().filter(|_| !self.is_done(&cube))
    }

    fn plan_from(&self, cube: &Cube) -> Plan {
        let moves: Vec<_> = self.steps_from(cube).into_iter().flat_map(|step| step.moves).collect();
        plan_of(&moves, HintReason::GoOn)
    }

    /// If `now` lies inside an algorithm for the case at `at_rest`: the rest of it, and whatever follows.
    fn rest_of_algorithm(&self, at_rest: &Cube, now: &Cube) -> Option<Plan> {
        let next_case = self.steps_from(at_rest).first().and_then(|step| step.case);
        let mut misplaced = None;
        for case in next_case.into_iter().chain(self.drill.case()) {
            for algorithm in self.own.get(&case.id).cloned().into_iter().chain(case.algorithms()) {
                for (top, whole) in QUARTERS.into_iter().flat_map(|top| QUARTERS.map(|whole| (top, whole))) {
                    let mut cube = at_rest.after(&auf(top)).after(&spin(whole));
                    let reaches_now = |&turn: &Move| {
                        cube.apply(turn);
                        cube == *now
                    };
                    let Some(last) = algorithm.moves.iter().position(reaches_now) else { continue };
                    let (done, rest) = algorithm.moves.split_at(last + 1);
                    let end = now.after(rest);
                    let then = |reason| [self.plan_from(&end), plan_of(rest, reason)].concat();
                    if case.set.is_done(&end, self.cross) {
                        return Some(then(HintReason::GoOn));
                    } else if misplaced.is_none()
                        && count_moves(done) >= TELLING_TURNS
                        && self.stage != Stage::F2l
                    {
                        misplaced = Some(then(HintReason::FinishMisplaced));
                    }
                }
            }
        }
        misplaced
    }

    fn keeps_earlier_stages(&self, cube: &Cube) -> bool {
        let progress = SolvedParts::on(cube, self.cross);
        match self.stage {
            Stage::Cross => true,
            Stage::F2l => progress.cross && progress.pairs >= 3,
            _ => progress.has_two_layers(),
        }
    }
}

/// Puts the undoing of `turn` next, merged with the next move if that turns the same layers.
fn take_back(plan: &mut Plan, turn: Move) {
    match plan.pop_if(|next| next.turn.turns_same_layers(turn)) {
        None => plan.push(Hint { turn: turn.inverse(), reason: HintReason::TakeBack }),
        Some(next) => {
            let quarters = (next.turn.quarters() - turn.quarters()).rem_euclid(4);
            plan.extend(
                (quarters != 0).then(|| Hint { turn: Move::new(turn.face(), turn.span(), quarters), ..next }),
            );
        }
    }
}

/// Drops the next few moves if they only lead back to this cube.
fn skip_detour(plan: &mut Plan, cube: &Cube) {
    let ahead: Vec<_> = plan.iter().rev().take(LOOK_AHEAD).map(|hint| hint.turn).collect();
    let detour = (1..=ahead.len()).rfind(|&length| cube.after(&ahead[..length]) == *cube);
    plan.truncate(plan.len() - detour.unwrap_or(0));
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::cube::Colour;
    use crate::cube::tests::{any_moves, moves, random_turns, seeded};
    use crate::solve::cfop::{Case, OwnAlgorithms};
    use crate::support::seed;
    use crate::teach::training::drill::Drill;

    fn deal(drill: Drill, cross: Colour, two_look: bool, seed: usize) -> DealtCube {
        drill.deal(cross, two_look, &OwnAlgorithms::new(), &mut seed::chacha("test", &seed.to_string(), &[]))
    }

    fn round(index: usize, two_look: bool) -> DealtCube {
        let case = Case::all().cycle().nth(index * 7).filter(|_| !index.is_multiple_of(12));
        deal(case.map_or(Drill::Cross(None), Drill::Case), Colour::ALL[index / 12 % 6], two_look, index)
    }

    fn round_of(id: &str) -> DealtCube {
        deal(Drill::Case(Case::named(id).unwrap()), Colour::White, false, 0)
    }

    fn follow_hints(round: &DealtCube, mut played: Vec<Move>) -> Vec<Move> {
        let own = played.len();
        while let Some(hint) = round.hint(&played) {
            played.push(hint.turn);
            assert!(played.len() < own + 200, "the hints go on for ever");
        }
        assert!(round.is_done(&round.start.after(&played)));
        played.split_off(own)
    }

    #[test]
    fn a_round_is_its_stage_alone_and_the_hints_play_the_model() {
        for index in 0..120 {
            let round = round(index, index >= 60);
            assert_eq!(round.start.centre(Face::D), round.cross);
            assert!(!round.is_done(&round.start));
            assert!(round.model.steps.iter().all(|step| step.stage == round.stage), "{round:?}");
            let end = round.start.after(&round.model.moves());
            assert!(Cube::holds().all(|hold| round.is_done(&end.after(&hold))));
            // The last move of an algorithm may be a rotation, which the goal does not wait for.
            assert!(round.model.moves().starts_with(&follow_hints(&round, Vec::new())));
        }
    }

    #[test]
    fn a_slip_inside_an_algorithm_is_taken_back_and_said_to_be_one() {
        let round = round_of("T");
        let model = round.model.moves();
        let played = [&model[..6], &moves("B D2")].concat();
        assert_eq!(round.hint(&played).unwrap().reason, HintReason::TakeBack);
        assert_eq!(round.hint(&[&played[..], &moves("D2 B'")].concat()).unwrap().reason, HintReason::GoOn);
        assert_eq!(follow_hints(&round, played), [&moves("D2' B'"), &model[6..]].concat());
    }

    #[test]
    fn another_algorithm_for_the_case_is_continued_from_whichever_side_it_was_begun() {
        let (round, mut from_right_side) = (round_of("Aa"), 0);
        for top in ["", "U", "U2", "U'"] {
            let played = moves(&format!("{top} x L L D2 L' U'"));
            assert!(follow_hints(&round, played.clone()).starts_with(&moves("L D2 L' U L'")), "{top}");
            let reason = round.hint(&played).unwrap().reason;
            assert_ne!(reason, HintReason::TakeBack);
            from_right_side += usize::from(reason == HintReason::GoOn);
        }
        assert_eq!(from_right_side, 1);
    }

    #[test]
    fn a_move_made_in_two_parts_counts_as_made() {
        let round = round_of("OLL 6");
        let model = round.model.moves();
        let wide = model.iter().position(|&turn| [turn] == *moves("r")).unwrap();
        let played = [&model[..wide], &moves("R M' U' U'")].concat();
        assert_eq!(follow_hints(&round, played), model[wide + 2..]);
    }

    #[test]
    fn a_cube_that_is_far_gone_is_solved_afresh() {
        assert!(count_moves(&follow_hints(&round_of("H"), random_turns(0, 200))) < 90);
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn hints_finish_the_round_after_any_wrong_turns(
            index in 0..1200usize,
            slips in prop::collection::vec((0..8usize, any_moves(3)), 1..4),
        ) {
            let round = round(index, index >= 600);
            let mut played = Vec::new();
            for (good, wrong) in slips {
                for _ in 0..good {
                    played.extend(round.hint(&played).map(|hint| hint.turn));
                }
                played.extend(wrong);
            }
            follow_hints(&round, played);
        }
    }
}
