//! What becomes of a search's result.

use super::updater::Updater;
use crate::app::cube::state::{Lesson, Mode, Quiz, SearchResult};
use crate::app::job::take_result;
use crate::cube::{Cube, format_moves};

impl Updater<'_> {
    pub fn take_search_result(&mut self) {
        let was_searching = self.state.is_searching();
        let Some(result) = take_result(&mut self.state.search, &mut self.notices) else {
            // The worker died, and the demo would only start the same work again.
            if was_searching && !self.state.is_searching() {
                self.state.demo = None;
            }
            return;
        };
        match result {
            SearchResult::Scramble(moves) => {
                self.set_scramble_text(format_moves(&moves));
                self.show_own(Cube::SOLVED, &moves);
                self.player.jump(0.0);
                self.player.go_to(moves.len());
            }
            SearchResult::Solve { start, scramble, solution, play } => {
                self.show(start, Mode::Lesson(Lesson::new(start, solution)), scramble);
                // Someone who follows with a real cube must not have the moves changed under their hands.
                if !self.state.follow.is_on() {
                    self.prove(false, play);
                }
                if play && self.state.proving.is_none() {
                    self.player.play_after_rest();
                }
            }
            SearchResult::Story { story, scramble } => {
                let text = if scramble.is_empty() { story.start.facelets() } else { format_moves(&scramble) };
                self.set_scramble_text(text);
                self.show(story.start, Mode::Lesson(Lesson::of_story(story)), scramble);
            }
            SearchResult::Review { start, scramble, review } => {
                let lesson = Lesson::new(start, review.solution.clone());
                self.show(start, Mode::Lesson(Lesson { review: Some(review.into()), ..lesson }), scramble);
            }
            SearchResult::Round(round) => {
                self.start_round(round);
                self.open_attempt();
            }
            SearchResult::Question(question) => {
                self.show_example(question.round.start, Mode::Quiz(Quiz { question, answer: None }));
                self.open_attempt();
            }
            SearchResult::Hint(hint) => {
                if let Mode::Practice(practice) = &mut self.state.mode {
                    practice.hints_taken += usize::from(hint.is_some() && practice.hint != hint);
                    practice.hint = hint;
                    if let Some(attempt) = &mut self.trainer.open_attempt {
                        attempt.was_helped |= hint.is_some();
                    }
                }
            }
            SearchResult::CaseScramble(moves) => {
                if let Some(shown) = &mut self.state.shown_case {
                    shown.scramble = Some(moves);
                }
            }
        }
    }
}
