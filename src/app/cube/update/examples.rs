//! Cases, letters of the notation and practice rounds, which take the place of the user's own cube.

use super::updater::Updater;
use crate::app::cube::action::PracticeAction;
use crate::app::cube::state::{Lesson, Mode, Practice, SearchResult, ShownCase};
use crate::cube::{Colour, Cube, Move};
use crate::seed;
use crate::solve::cfop::Case;
use crate::solve::cfop::practice::{self, Round};
use crate::solve::{Method, scramble};

impl Updater<'_> {
    fn cross(&self) -> Colour {
        self.settings.cross.unwrap_or(Colour::White)
    }

    pub fn show_case(&mut self, case: &'static Case) {
        let (start, solution) = case.in_slot(self.cross(), self.form.slot);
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

    pub fn practise(&mut self, action: PracticeAction) {
        match (action, self.state.last_round.clone()) {
            (PracticeAction::Deal(drill), _) => {
                let (cross, two_look) = (self.cross(), self.settings.method == Method::CfopTwoLook);
                self.search(move |_| {
                    SearchResult::Round(practice::deal(&drill, cross, two_look, &seed::fresh()))
                });
            }
            (PracticeAction::Hint, Some(round)) if matches!(self.state.mode, Mode::Practice(_)) => {
                let played = self.player.played().to_vec();
                self.search(move |_| SearchResult::Hint(round.hint(&played)));
            }
            (PracticeAction::Retry, Some(round)) => self.start_round(round),
            (PracticeAction::ShowAnswer, Some(round)) => {
                self.show_example(round.start, Mode::Lesson(Lesson::new(round.start, round.model)));
                self.player.play_after_rest();
            }
            _ => {}
        }
    }

    pub fn start_round(&mut self, round: Round) {
        self.state.last_round = Some(round.clone());
        self.show_example(round.start, Mode::Practice(Practice { round, hint: None, hints_taken: 0 }));
    }
}
