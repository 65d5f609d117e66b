//! Getting the user's own cube onto the screen, and solving it.

use super::updater::Updater;
use crate::app::cube::state::{Lesson, SearchResult, Tab, TextBox};
use crate::cube::{Colour, Cube, input};
use crate::seed;
use crate::solve::survey::Entry;
use crate::solve::{self, Method, Options, Outcome, reconstruction, scramble};

impl Updater<'_> {
    pub fn open(&mut self, text: Option<String>, method: Option<Method>) {
        self.settings.method = method.unwrap_or(self.settings.method);
        let Some(text) = text else { return };
        self.set_scramble_text(text);
        self.read_text();
        // A solution that came with the scramble is played, unless a method was asked for.
        if !self.state.is_searching() || method.is_some() {
            self.solve_if_text_is_readable(false);
        }
    }

    pub fn reset(&mut self) {
        self.set_scramble_text(String::new());
        self.show_own(Cube::SOLVED, &[]);
    }

    pub fn scramble_with_typed_seed(&mut self) {
        let typed = self.form.seed.clone();
        self.scramble(if typed.is_empty() { seed::fresh() } else { typed });
    }

    pub fn scramble(&mut self, seed: String) {
        self.player.pause();
        self.state.last_seed = Some(seed.clone());
        self.search(move |_| SearchResult::Scramble(scramble::scramble(&seed, 0)));
    }

    pub fn set_text(&mut self, which: TextBox, text: String) {
        match which {
            TextBox::Scramble => self.form.scramble = text,
            TextBox::Solution => self.form.solution = text,
        }
        self.read_text();
    }

    fn read_text(&mut self) {
        let scramble = input::read(&self.form.scramble).map_err(|error| (TextBox::Scramble, error));
        let solution = input::read(&self.form.solution).map_err(|error| (TextBox::Solution, error));
        let (pasted, added) = match (scramble, solution) {
            (Ok(pasted), Ok(added)) => (pasted, added),
            (Err(error), _) | (_, Err(error)) => return self.state.text_error = Some(error),
        };
        self.state.text_error = None;
        let moves = [pasted.solution, added.scramble, added.solution].concat();
        let (start, scramble) = (pasted.start, pasted.scramble);
        // Moves that do not solve are more of the scramble, as in a link that only shows a pattern.
        if self.form.solution.trim().is_empty() && !moves.is_empty() && !start.after(&moves).is_solved() {
            let first = if scramble.is_empty() { start } else { Cube::SOLVED };
            return self.show_own(first, &[scramble, moves].concat());
        }
        self.show_own(if scramble.is_empty() { start } else { Cube::SOLVED }, &scramble);
        if !moves.is_empty() {
            let solution = move || reconstruction::stages_of(&start, &moves);
            self.search(move |_| SearchResult::Solve { start, scramble, solution: solution(), play: false });
        }
    }

    /// Beside a text that cannot be read, a solution would seem to be that text's.
    pub fn solve_if_text_is_readable(&mut self, play: bool) {
        if self.state.text_error.is_none() {
            self.solve(play);
        }
    }

    /// Solves the cube on screen; during a solution, the cube it began with, so that methods can be compared.
    pub fn solve(&mut self, play: bool) {
        let is_half_done =
            |lesson: &Lesson| lesson.solution.method.is_none() && lesson.solution.outcome != Outcome::Solved;
        if self.state.lesson().is_some_and(|lesson| !is_half_done(lesson)) {
            self.player.jump(0.0);
        }
        self.player.pause();
        let (start, scramble) = (self.player.cube(), self.state.scramble_to(&self.player));
        let mut options = Options::new(self.settings.method);
        (options.cross, options.score_rules) = (self.settings.cross, self.form.score_rules);
        self.search(move |cancel| {
            options.cancel = cancel.clone();
            SearchResult::Solve { start, scramble, solution: solve::solve(&start, &options), play }
        });
    }

    pub fn show_trial(&mut self, seed: &str, cube: usize, entry: Entry) {
        let start = scramble::random_cube(seed, cube);
        self.set_scramble_text(start.facelets());
        self.show_own(start, &[]);
        (self.form.tab, self.form.score_rules) = (Tab::Solve, entry.score_rules);
        (self.settings.method, self.settings.cross) = (entry.method, Some(Colour::White));
        self.solve(false);
    }
}
