//! The trainer: who is training, and what is on besides the cube.

use std::time::Duration;

use bevy::prelude::Resource;

use crate::app::job::Job;
use crate::cube::Move;
use crate::solve::cfop::{Case, Misfit, OwnAlgorithms};
use crate::teach::training::drill::{DealtCube, Drill};
use crate::teach::training::{Attempt, Student, StudentProgress, Students};

#[derive(Resource, Default)]
pub(in crate::app) struct Trainer {
    pub students: Students,
    /// This window's student, whoever trains in another.
    pub name: String,
    pub own: OwnAlgorithms,
    /// A new student's name, as it is being typed.
    pub new_name: Option<String>,
    /// What was dealt last in this sitting.
    pub previous: Option<Drill>,
    pub open_attempt: Option<OpenAttempt>,
    pub timer: Option<Timer>,
    /// While the progress is shown.
    pub report: Option<StudentProgress>,
    pub case_dialog: Option<CaseDialog>,
}

impl Trainer {
    pub fn student(&self) -> &Student {
        self.students.named(&self.name)
    }
}

/// A cube on screen whose result is still to be recorded. Trying it again records nothing more.
pub(in crate::app) struct OpenAttempt {
    pub began: Duration,
    pub was_helped: bool,
}

/// Drilling on a real cube.
#[derive(Default)]
pub(in crate::app) struct Timer {
    pub next: Option<Scrambled>,
    pub dealing: Option<Job<Scrambled>>,
    pub clock: Clock,
    pub last: Option<(DealtCube, Attempt)>,
}

pub(in crate::app) struct Scrambled {
    pub round: DealtCube,
    pub scramble: Vec<Move>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::app) enum Clock {
    #[default]
    Idle,
    /// The key is held down.
    Ready,
    Running {
        since: Duration,
    },
}

pub(in crate::app) struct CaseDialog {
    pub case: &'static Case,
    pub typed: String,
    pub refusal: Option<Misfit>,
}
