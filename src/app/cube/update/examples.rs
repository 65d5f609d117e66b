//! Cases and letters of the notation, which take the place of the user's own cube.

use super::updater::Updater;
use crate::app::cube::state::{Lesson, Mode, SearchResult, ShownCase};
use crate::cube::{Cube, Move};
use crate::solve::cfop::Case;
use crate::solve::scramble;

impl Updater<'_> {
    pub fn show_case(&mut self, case: &'static Case) {
        let (start, solution) = case.in_slot(self.cross(), self.form.slot, &self.trainer.own);
        self.show_example(start, Mode::Lesson(Lesson::new(start, solution)));
        self.state.shown_case = Some(ShownCase { case, scramble: None });
        self.player.play_after_rest();
        self.search(move |_| SearchResult::CaseScramble(scramble::scramble_for(&start)));
    }

    pub fn show_notation(&mut self, turn: Move) {
        self.show_example(Cube::SOLVED, Mode::Notation(turn));
        self.player.load(Cube::SOLVED, &[turn]);
        self.player.play();
    }

    pub fn back_to_own_cube(&mut self) {
        if let Some(saved) = self.state.own_cube.take() {
            self.restore(saved);
        }
    }
}
