//! Writes a step down as its rule is followed.

use super::rule::Rule;
use crate::cube::piece::Piece;
use crate::cube::{Cube, Face, Move};
use crate::solve::solution::Step;
use crate::solve::top_turns::{QUARTERS, auf, spin};
use crate::solve::trigger::Trigger;

pub(super) struct StepBuilder {
    /// After the moves so far.
    pub cube: Cube,
    step: Step,
}

impl StepBuilder {
    pub fn new(cube: &Cube, rule: Rule, piece: Option<&'static Piece>) -> StepBuilder {
        StepBuilder {
            cube: *cube,
            step: Step { rule: Some(rule), piece, ..Step::new(rule.stage(), Vec::new()) },
        }
    }

    pub fn play(mut self, moves: &[Move]) -> StepBuilder {
        self.cube = self.cube.after(moves);
        self.step.moves.extend(moves);
        self
    }

    pub fn turn(self, face: Face, quarters: i8) -> StepBuilder {
        self.play(&[Move::turn(face, quarters)])
    }

    pub fn algorithm(mut self, algorithm: Trigger) -> StepBuilder {
        let start = self.step.moves.len();
        self.step.groups.push(start..start + algorithm.moves().len());
        self.play(algorithm.moves())
    }

    pub fn turn_top_until(self, is_ready: impl Fn(&Cube) -> bool) -> StepBuilder {
        self.until(auf, is_ready)
    }

    pub fn turn_cube_until(self, is_ready: impl Fn(&Cube) -> bool) -> StepBuilder {
        self.until(spin, is_ready)
    }

    fn until(self, turn: fn(i8) -> Vec<Move>, is_ready: impl Fn(&Cube) -> bool) -> StepBuilder {
        let moves = QUARTERS.into_iter().map(turn).find(|moves| is_ready(&self.cube.after(moves)));
        self.play(&moves.expect("a rule is followed only where it applies"))
    }

    pub fn finish(self) -> Step {
        self.step
    }
}
