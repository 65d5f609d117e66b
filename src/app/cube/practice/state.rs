//! A dealt cube on screen.

use std::time::Duration;

use crate::app::cube::lesson::state::Lesson;
use crate::solve::cfop::Case;
use crate::teach::training::drill::DealtCube;
use crate::teach::training::{Attempt, Hint, Question};

#[derive(Clone)]
pub enum Practice {
    Round(PracticeRound),
    /// The solver's way through a round.
    Answer(Lesson),
    Quiz(Quiz),
}

#[derive(Clone)]
pub struct PracticeRound {
    pub dealt: DealtCube,
    pub hint: Option<Hint>,
    pub hints_taken: usize,
    /// `None` once the result is recorded. Trying it again records nothing more.
    pub attempt: Option<OpenAttempt>,
}

#[derive(Clone, Copy)]
pub struct OpenAttempt {
    pub began: Duration,
    pub was_helped: bool,
}

#[derive(Clone)]
pub struct Quiz {
    pub question: Question,
    pub began: Duration,
    pub answer: Option<(&'static Case, Attempt)>,
}
