//! The review of one solve.

use std::cmp::Reverse;

use super::alternative::alternative;
use super::cancellation::{Cancellation, cancellations};
use super::saving::{Saving, SavingKind};
use crate::cube::moves::count_by_hand;
use crate::cube::{Colour, Cube, Move};
use crate::solve::cfop::OwnAlgorithms;
use crate::solve::reconstruction::stages_of;
use crate::solve::{Solution, Stage, Step};

const MOST_SAVINGS: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Review {
    pub solution: Solution,
    /// One for each of the solution's steps.
    pub steps: Vec<ReviewedStep>,
    /// In the whole solution, since a run may cross from one step into the next.
    cancellations: Vec<Cancellation>,
    /// The largest first.
    pub savings: Vec<Saving>,
}

#[derive(Clone, Debug)]
pub(crate) struct ReviewedStep {
    pub before: Cube,
    /// The place of its first move in the whole solution.
    pub start: usize,
    /// Those before the solve's first turn are inspection, and do not count.
    pub rotations: usize,
    pub alternative: Solution,
}

impl Review {
    pub fn of(start: &Cube, moves: &[Move], own: &OwnAlgorithms) -> Review {
        let solution = stages_of(start, moves);
        let cross = solution.cross.unwrap_or(Colour::White);
        let inspection = moves.iter().take_while(|turn| turn.cost() == 0).count();
        let (mut cube, mut played) = (*start, 0);
        let review = |step: &Step| {
            let (before, start) = (cube, played);
            (cube, played) = (cube.after(&step.moves), played + step.moves.len());
            let rotations = rotations(&moves[start.max(inspection).min(played)..played]);
            ReviewedStep { before, start, rotations, alternative: alternative(&before, cross, step, own) }
        };
        let steps = solution.steps.iter().map(review).collect();
        let mut review = Review { solution, steps, cancellations: cancellations(moves), savings: Vec::new() };
        review.savings = review.largest_savings();
        review
    }

    pub fn rotations(&self) -> usize {
        self.steps.iter().map(|step| step.rotations).sum()
    }

    pub fn cancelled_quarters(&self) -> usize {
        self.cancellations.iter().map(|run| run.quarters).sum()
    }

    /// Whether the move at this place of the whole solution is in a run that cancels.
    pub fn is_cancelled(&self, place: usize) -> bool {
        let next = self.cancellations.partition_point(|run| run.moves.end <= place);
        self.cancellations.get(next).is_some_and(|run| run.moves.contains(&place))
    }

    fn largest_savings(&self) -> Vec<Saving> {
        let cancelled = self.cancellations.iter().map(|run| run.saved).sum();
        let mut savings = vec![Saving { moves: cancelled, kind: SavingKind::Cancelled }];
        let (mut made, mut needed) = (0, 0);
        for (step, reviewed) in self.solution.steps.iter().zip(&self.steps) {
            if step.is_unfinished || step.stage == Stage::Whole {
                continue;
            }
            let of_solver = reviewed.alternative.moves();
            // A half turn that is written as two quarters is no fault, and what cancels is told already.
            let own_runs = cancellations(&step.moves).iter().map(|run| run.saved).sum();
            let length = count_by_hand(&step.moves).saturating_sub(own_runs);
            let kind =
                SavingKind::Step { step: Box::new(step.clone()), needed: reviewed.alternative.move_count() };
            savings.push(Saving { moves: length.saturating_sub(reviewed.alternative.move_count()), kind });
            if step.stage == Stage::F2l {
                (made, needed) = (made + reviewed.rotations, needed + rotations(&of_solver));
            }
        }
        savings.push(Saving { moves: made.saturating_sub(needed), kind: SavingKind::Rotations { made } });
        savings.retain(|saving| saving.moves > 0);
        savings.sort_by_key(|saving| Reverse(saving.moves));
        savings.truncate(MOST_SAVINGS);
        savings
    }
}

fn rotations(moves: &[Move]) -> usize {
    moves.iter().filter(|turn| turn.cost() == 0).count()
}
