//! Moving through the player's moves, and turning by hand.

use super::updater::Updater;
use crate::app::cube::state::{CubePlayer, Mode};
use crate::cube::Move;

impl Updater<'_> {
    pub fn turn(&mut self, turn: Move) {
        if matches!(self.state.mode, Mode::Lesson(_) | Mode::Notation(_)) {
            let lesson = self.state.lesson().is_some().then(|| self.saved());
            self.show(self.player.cube(), Mode::Free, self.state.scramble_to(&self.player));
            self.state.interrupted = lesson;
        }
        self.navigate(|player| player.turn(turn));
    }

    /// Brings the lesson back once stray turns are undone, or turned back by hand.
    pub fn resume_interrupted_lesson(&mut self) {
        let (cube, turning) = self.player.moment();
        let is_still = turning.is_none() && !self.player.is_moving() && !self.state.is_searching();
        if let Some(saved) = self.state.interrupted.take_if(|saved| is_still && saved.player.cube() == cube) {
            self.restore(saved);
        }
    }

    pub fn navigate(&mut self, go: impl FnOnce(&mut CubePlayer)) {
        go(&mut self.player);
        match &mut self.state.mode {
            // Moving inside a solution changes neither the cube it began with nor a search for it.
            Mode::Lesson(_) => return,
            Mode::Practice(practice) => practice.hint = None,
            Mode::Free | Mode::Notation(_) => {}
            Mode::Quiz(_) => return,
        }
        self.state.search = None;
    }

    /// Forward plays the step, as a presenter's remote should; a second press skips to its end.
    pub fn play_one_step(&mut self, forward: bool) {
        let edge = if forward { self.player.moves().len() as f64 } else { 0.0 };
        if self.player.position() == edge && self.leave_line() || self.step_through_story(forward) {
            return;
        }
        let Some(lesson) = self.state.lesson() else {
            // With a remote alone, a presenter must still get to a solution.
            return match self.state.mode {
                // An early press must not replace what is on its way.
                _ if self.state.is_searching() => {}
                Mode::Free if forward && self.player.cube().is_solved() => self.scramble_with_typed_seed(),
                Mode::Free if forward => self.solve(false),
                _ => {}
            };
        };
        let from = if forward { self.player.cursor() } else { self.player.position().ceil() as usize };
        let boundary = lesson.boundary_from(from, forward);
        if forward && !self.player.is_playing() {
            self.player.go_to(from);
            self.player.play_to(boundary);
        } else {
            self.player.jump(boundary as f64);
        }
    }

    pub fn toggle_loop(&mut self, step: usize) {
        let Some(span) = self.state.lesson().and_then(|lesson| lesson.spans.get(step)) else { return };
        if self.player.repeating() == Some(span) {
            self.player.step(true);
        } else {
            self.player.repeat(span.clone());
        }
    }
}
