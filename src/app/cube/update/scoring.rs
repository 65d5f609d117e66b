//! Playing a line that a score-guided search weighed, and freeing one that is stuck.

use super::updater::Updater;
use crate::app::cube::state::Mode;
use crate::solve::Method;
use crate::solve::solution::Remedy;

impl Updater<'_> {
    /// The line of this rank, among those weighed for the moves that are on.
    pub fn play_line(&mut self, rank: usize) {
        let weighed = self.state.lesson().and_then(|lesson| lesson.weighed_line(self.player.cursor(), rank));
        let Some(line) = weighed else { return };
        let left = self.saved();
        self.show(line.start, Mode::Lesson(line), Vec::new());
        self.state.left_for_line = Some(left);
        self.player.play_after_rest();
    }

    /// Returns whether a line was on.
    pub fn leave_line(&mut self) -> bool {
        self.state.left_for_line.take().map(|saved| self.restore(saved)).is_some()
    }

    pub fn apply_remedy(&mut self) {
        let Some(solution) = self.state.lesson().map(|lesson| &lesson.solution) else { return };
        match solution.remedy {
            None => return,
            Some(Remedy::Domino) => self.settings.method = Method::Domino,
            Some(Remedy::Lessons(rules)) => {
                (self.settings.method, self.settings.cross) = (Method::CfopSearch, solution.cross);
                self.form.score_rules = rules;
            }
        }
        self.solve(true);
    }
}
