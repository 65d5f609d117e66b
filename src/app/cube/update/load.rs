//! Getting the user's own cube onto the screen, and solving it.

use super::updater::Updater;
use crate::app::cube::state::{Lesson, Mode, SearchResult, Tab, TextBox};
use crate::cube::input::{InputError, Pasted};
use crate::cube::{Colour, Cube, input};
use crate::seed;
use crate::solve::survey::SurveyedMethod;
use crate::solve::workings::solve_to_watch;
use crate::solve::{Method, Outcome, reconstruction, scramble};
use crate::teach::review::Review;

impl Updater<'_> {
    pub fn open(&mut self, text: Option<String>, method: Option<Method>) {
        self.settings.method = method.unwrap_or(self.settings.method);
        let Some(text) = text else { return };
        self.set_scramble_text(text);
        self.read_text();
        // Moves that complete no step, or that a method is to finish, lead to the cube to solve.
        if let Ok(pasted) = self.pasted()
            && !pasted.end().is_solved()
            && (method.is_some()
                || reconstruction::stages_of(&pasted.start, &pasted.solution).cross.is_none())
        {
            self.show_end_of(&pasted);
        }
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

    pub fn read_text(&mut self) {
        let pasted = match self.pasted() {
            Ok(pasted) => pasted,
            Err(error) => return self.state.text_error = Some(error),
        };
        self.state.text_error = None;
        pasted.left_out.notice().into_iter().for_each(|notice| self.notices.news(notice));
        // With nothing to solve, the moves are a pattern, as in a link that has no set-up.
        if pasted.start.is_solved() {
            return self.show_end_of(&pasted);
        }
        self.show_end_of(&Pasted { solution: Vec::new(), ..pasted.clone() });
        let Pasted { start, scramble, solution: moves, .. } = pasted;
        if !moves.is_empty() {
            let own = self.trainer.own.clone();
            self.search(move |_| SearchResult::Review {
                start,
                scramble,
                review: Review::of(&start, &moves, &own),
            });
        }
    }

    fn show_end_of(&mut self, Pasted { start, scramble, solution, .. }: &Pasted) {
        self.show_own(
            if scramble.is_empty() { *start } else { Cube::SOLVED },
            &[&scramble[..], solution].concat(),
        );
    }

    /// The cube and the moves of both boxes. The second may hold a whole solve of its own.
    fn pasted(&self) -> Result<Pasted, (TextBox, InputError)> {
        /// A first step is shorter.
        const SHORTEST_SCRAMBLE: usize = 15;
        let added = input::read_solve(&self.form.solution).map_err(|error| (TextBox::Solution, error))?;
        let above = input::read(&self.form.scramble).map_err(|error| (TextBox::Scramble, error))?;
        let joined =
            Pasted { solution: [&above.solution[..], &added.scramble, &added.solution].concat(), ..above };
        let has_own_scramble = added.end().is_solved() || added.scramble.len() >= SHORTEST_SCRAMBLE;
        let is_whole = joined.start.is_solved() || has_own_scramble && !joined.end().is_solved();
        Ok(if is_whole && !added.solution.is_empty() { added } else { joined })
    }

    pub fn play_alternative(&mut self, step: usize) {
        let reviewed =
            self.state.lesson().and_then(|lesson| lesson.review.as_ref()?.steps.get(step).cloned());
        if let Some(step) = reviewed {
            self.show_example(step.before, Mode::Lesson(Lesson::new(step.before, step.alternative)));
            self.player.play_after_rest();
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
        self.leave_line();
        let is_half_done =
            |lesson: &Lesson| lesson.solution.method.is_none() && lesson.solution.outcome != Outcome::Solved;
        if self.state.lesson().is_some_and(|lesson| !is_half_done(lesson)) {
            self.player.jump(0.0);
        }
        self.player.pause();
        let (start, scramble) = (self.player.cube(), self.state.scramble_to(&self.player));
        let mut options = self.options(self.settings.method, self.settings.cross);
        self.search(move |cancel| {
            options.cancel = cancel.clone();
            SearchResult::Solve { start, scramble, solution: solve_to_watch(&start, &options), play }
        });
    }

    pub fn show_trial(&mut self, seed: &str, cube: usize, entry: SurveyedMethod) {
        let start = scramble::random_cube(seed, cube);
        self.set_scramble_text(start.facelets());
        self.show_own(start, &[]);
        (self.form.tab, self.form.score_rules) = (Tab::Solve, entry.score_rules);
        (self.settings.method, self.settings.cross) = (entry.method, Some(Colour::White));
        self.solve(false);
    }
}
