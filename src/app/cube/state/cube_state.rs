//! What the cube scene is doing, beside the moves in [`CubePlayer`].

use bevy::prelude::Resource;

use super::follow::Follow;
use super::form::TextBox;
use super::lesson::Lesson;
use super::player::CubePlayer;
use super::proving::Proving;
use super::story::Story;
use crate::app::job::Job;
use crate::cube::input::InputError;
use crate::cube::{Cube, Move};
use crate::solve::Solution;
use crate::solve::cfop::Case;
use crate::solve::progress::Task;
use crate::teach::review::Review;
use crate::teach::training::drill::DealtCube;
use crate::teach::training::{Attempt, Hint, Question};

#[derive(Resource, Default)]
pub(in crate::app) struct CubeState {
    pub mode: Mode,
    /// The moves that give the player's first cube from a solved one; empty when they are not known.
    pub scramble: Vec<Move>,
    /// Whatever changes the cube drops this, and with it a result that would be stale.
    pub search: Option<Job<SearchResult>>,
    /// It belongs to the lesson on screen, and is dropped with it.
    pub proving: Option<Proving>,
    pub text_error: Option<(TextBox, InputError)>,
    pub last_seed: Option<String>,
    /// Kept while its answer is shown, to try it again.
    pub last_round: Option<DealtCube>,
    pub shown_case: Option<ShownCase>,
    /// The user's own cube, while a case, a round or a letter is shown.
    pub own_cube: Option<SavedCube>,
    /// The lesson that a turn by hand left. It comes back when its cube does.
    pub interrupted: Option<SavedCube>,
    /// The solve that one of its weighed lines is shown in place of.
    pub left_for_line: Option<SavedCube>,
    /// While it scrambles and solves by itself: the seconds that the cube has been still.
    pub demo: Option<f32>,
    pub follow: Follow,
    /// What was on screen, while a real cube is being entered.
    pub put_aside: Option<SavedCube>,
}

impl CubeState {
    pub fn lesson(&self) -> Option<&Lesson> {
        if let Mode::Lesson(lesson) = &self.mode { Some(lesson) } else { None }
    }

    pub fn story(&self) -> Option<&Story> {
        self.lesson()?.story.as_ref()
    }

    /// What the proof is busy with.
    pub fn task(&self) -> Option<Task> {
        self.proving.as_ref()?.task
    }

    /// Whether the cube must give nothing away: three faces, and no aids.
    pub fn is_asking(&self) -> bool {
        matches!(&self.mode, Mode::Quiz(quiz) if quiz.answer.is_none())
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// The moves that give the cube on screen from a solved one; empty when they are not known.
    pub fn scramble_to(&self, player: &CubePlayer) -> Vec<Move> {
        let known = Cube::SOLVED.after(&self.scramble) == player.state(0);
        if known { [&self.scramble, player.played()].concat() } else { Vec::new() }
    }
}

#[derive(Clone, Default)]
pub(in crate::app) enum Mode {
    /// The player's moves are the user's own, and stepping through them is undo and redo.
    #[default]
    Free,
    Lesson(Lesson),
    Practice(Practice),
    Quiz(Quiz),
    /// One letter of the notation is being shown.
    Notation(Move),
}

#[derive(Clone)]
pub(in crate::app) struct Practice {
    pub round: DealtCube,
    pub hint: Option<Hint>,
    pub hints_taken: usize,
}

#[derive(Clone)]
pub(in crate::app) struct Quiz {
    pub question: Question,
    pub answer: Option<(&'static Case, Attempt)>,
}

/// What background work comes back with.
pub(in crate::app) enum SearchResult {
    Scramble(Vec<Move>),
    Solve { start: Cube, scramble: Vec<Move>, solution: Solution, play: bool },
    Story { story: Story, scramble: Vec<Move> },
    Round(DealtCube),
    Question(Question),
    Hint(Option<Hint>),
    Review { start: Cube, scramble: Vec<Move>, review: Review },
    CaseScramble(Vec<Move>),
}

/// The case that was picked in the browser.
#[derive(Clone)]
pub(in crate::app) struct ShownCase {
    pub case: &'static Case,
    pub scramble: Option<Vec<Move>>,
}

/// All that it takes to show a cube again as it was.
#[derive(Clone)]
pub(in crate::app) struct SavedCube {
    pub player: CubePlayer,
    pub mode: Mode,
    pub scramble: Vec<Move>,
    pub shown_case: Option<ShownCase>,
}
