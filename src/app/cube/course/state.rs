//! The unit that is open, and its page.

use std::time::Duration;

use crate::app::cube::lesson::state::Lesson;
use crate::cube::{Colour, Move};
use crate::teach::course::{Check, Exam, Help, Unit};
use crate::teach::training::Guidance;
use crate::teach::training::drill::DealtCube;

#[derive(Clone)]
pub struct Course {
    pub unit: &'static Unit,
    pub page: Page,
}

#[derive(Clone)]
pub enum Page {
    Goal,
    Example(Box<Lesson>),
    /// A cube to try, or one of the test.
    Round(Box<Round>),
    /// The pass mark, before the test begins.
    Test,
}

/// The four parts of every unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    Goal,
    Example,
    Try,
    Test,
}

#[derive(Clone)]
pub struct Round {
    pub dealt: DealtCube,
    /// `None` on screen.
    pub real: Option<RealCube>,
    /// The test that it is part of.
    pub exam: Option<Exam>,
    /// The help that it came with.
    pub given: Help,
    pub help: Help,
    /// With the moves that it was worked out after.
    pub guidance: Option<(Vec<Move>, Option<Guidance>)>,
    /// Every turn, those that were undone too.
    pub made: Vec<Move>,
    pub began: Duration,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Default)]
pub struct RealCube {
    pub scramble: Vec<Move>,
    /// The learner has made the scramble.
    pub is_mixed: bool,
    /// In a test, once the learner says that it is done: the question, and the colours named so far.
    pub check: Option<(Check, Vec<Colour>)>,
    /// They have asked for a slip to be found, so this cube does not make the help fade.
    pub was_lost: bool,
    /// How many of the model's moves were made when a way back ended.
    pub led_back_to: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Solved,
    TooManyTurns,
    WrongTurn,
    WrongColours,
    GaveUp,
}

impl Course {
    pub fn section(&self) -> Section {
        match &self.page {
            Page::Goal => Section::Goal,
            Page::Example(_) => Section::Example,
            Page::Round(round) if round.exam.is_none() => Section::Try,
            Page::Round(_) | Page::Test => Section::Test,
        }
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        if let Page::Example(lesson) = &self.page { Some(lesson) } else { None }
    }

    pub fn round(&self) -> Option<&Round> {
        if let Page::Round(round) = &self.page { Some(round) } else { None }
    }

    pub fn round_mut(&mut self) -> Option<&mut Round> {
        if let Page::Round(round) = &mut self.page { Some(round) } else { None }
    }

    /// Whether the learner may turn the cube on screen. Letters can be tried out from the first page on.
    pub fn takes_turns(&self) -> bool {
        match &self.page {
            Page::Goal => self.unit.letters().is_some(),
            Page::Round(round) => round.real.is_none() && round.outcome.is_none(),
            Page::Example(_) | Page::Test => false,
        }
    }

    /// Whether a letter on a button, or its key, would give the answer away.
    pub fn hides_letters(&self) -> bool {
        self.unit.letters().is_some() && self.round().is_some()
    }
}

impl Round {
    /// While it is open and has help. It may be a move old.
    pub fn guidance(&self) -> Option<&Guidance> {
        self.guidance.as_ref()?.1.as_ref().filter(|_| self.outcome.is_none())
    }

    /// The turn to point at after these moves.
    pub fn next_turn(&self, played: &[Move]) -> Option<Move> {
        let is_fresh = self.guidance.as_ref().is_some_and(|(after, _)| after == played);
        Some(self.guidance().filter(|_| is_fresh && self.help == Help::Moves)?.hint.turn)
    }

    /// Where the model's step ends that is on after so many of its moves.
    pub fn end_of_step(&self, made: usize) -> usize {
        let lengths = self.dealt.model.steps.iter().map(|step| step.moves.len());
        lengths.fold(0, |end, length| if end > made { end } else { end + length })
    }

    /// Whether a way back has just ended after so many moves, in the middle of a step.
    pub fn is_led_into_step(&self, made: usize) -> bool {
        let is_led_here = self.real.as_ref().is_some_and(|real| real.led_back_to == Some(made));
        is_led_here && made > 0 && self.end_of_step(made - 1) > made
    }

    /// In a test: which of its cubes this is, and the pass mark.
    pub fn score(&self, unit: &Unit) -> Option<String> {
        let number = self.exam.as_ref()?.results.len() + usize::from(self.outcome.is_none());
        Some(
            t!("course.score", number = number, of = unit.pass_mark.of, needed = unit.pass_mark.needed)
                .into(),
        )
    }

    pub fn needed_extra_help(&self) -> bool {
        self.help != self.given || self.real.as_ref().is_some_and(|real| real.was_lost)
    }

    /// The scramble, while a real cube has yet to be given it.
    pub fn set_up(&self) -> Option<&[Move]> {
        self.real.as_ref().filter(|real| !real.is_mixed).map(|real| &*real.scramble)
    }

    pub fn check(&self) -> Option<&(Check, Vec<Colour>)> {
        self.real.as_ref()?.check.as_ref()
    }
}
