//! What the cube scene is doing, beside the moves in [`CubePlayer`].

use bevy::prelude::*;

use super::CubePlayer;
use super::lesson::Lesson;
use crate::app::job::Job;
use crate::cube::input::InputError;
use crate::cube::{Cube, Move};
use crate::solve::Solution;
use crate::solve::cfop::Case;
use crate::solve::cfop::practice::Round;

#[derive(Clone, Default)]
pub enum Mode {
    /// The player's moves are the user's own, and stepping through them is undo and redo.
    #[default]
    Free,
    Lesson(Lesson),
    Practice(Practice),
    /// One letter of the notation is being shown.
    Primer(Move),
}

#[derive(Clone)]
pub struct Practice {
    pub round: Round,
    pub hint: Option<Move>,
    pub hints_taken: usize,
}

/// What background work comes back with.
pub(super) enum Finding {
    Scramble(Vec<Move>),
    Solve { start: Cube, scramble: Vec<Move>, solution: Solution, play: bool },
    Round(Round),
    Hint(Option<Move>),
    CaseScramble(Vec<Move>),
}

/// The case that was picked in the browser.
pub(super) struct ShownCase {
    pub case: &'static Case,
    pub scramble: Option<Vec<Move>>,
}

/// The user's own cube, kept while a case, a round or a letter borrows the scene.
pub(super) struct SetAside {
    pub player: CubePlayer,
    pub mode: Mode,
    pub scramble: Vec<Move>,
}

/// Which of the two text boxes could not be read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TextBox {
    Scramble,
    Solution,
}

#[derive(Resource, Default)]
pub struct Session {
    pub mode: Mode,
    /// The moves that give the player's first cube from a solved one; empty when they are not known.
    pub(super) scramble: Vec<Move>,
    /// Whatever changes the cube drops this, and with it a result that would be stale.
    pub(super) search: Option<Job<Finding>>,
    pub(super) error: Option<(TextBox, InputError)>,
    pub(super) last_seed: Option<String>,
    /// Kept while its answer is shown, to try it again.
    pub(super) last_round: Option<Round>,
    pub(super) shown_case: Option<ShownCase>,
    pub(super) set_aside: Option<SetAside>,
    /// While it scrambles and solves by itself: the seconds that the cube has been still.
    pub(super) demo: Option<f32>,
}

impl Session {
    pub fn lesson(&self) -> Option<&Lesson> {
        if let Mode::Lesson(lesson) = &self.mode { Some(lesson) } else { None }
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// The moves that give the cube on screen from a solved one; empty when they are not known.
    pub(super) fn scramble_to(&self, player: &CubePlayer) -> Vec<Move> {
        let known = Cube::SOLVED.after(&self.scramble) == player.state(0);
        if known { [&self.scramble, player.played()].concat() } else { Vec::new() }
    }
}

/// What is typed and ticked in the cube's panels.
#[derive(Resource)]
pub struct Form {
    pub tab: Tab,
    pub seed: String,
    pub scramble: String,
    pub solution: String,
    pub score_rules: crate::solve::ScoreRules,
}

impl Default for Form {
    fn default() -> Form {
        let score_rules = crate::solve::ScoreRules::ALL;
        Form { tab: Tab::Solve, seed: default(), scramble: default(), solution: default(), score_rules }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Tab {
    Solve,
    Cases,
    Practice,
    Notation,
    Lab,
}
