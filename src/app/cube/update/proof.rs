//! Improving and proving the solution on screen, while it can already be played.

use super::updater::Updater;
use crate::app::cube::state::{Lesson, Mode, Proving};
use crate::app::job::Job;
use crate::solve::progress::Progress;
use crate::solve::{Method, Options, Outcome, Solution, solve_timed, workings};

impl Updater<'_> {
    /// Does nothing unless the lesson is unproven.
    pub fn prove(&mut self, may_build_table: bool, plays_after: bool) {
        let options = Options { may_build_table, ..self.options(Method::Optimal, None) };
        let Mode::Lesson(lesson) = &mut self.state.mode else { return };
        if lesson.solution.outcome != Outcome::Unproven {
            return;
        }
        if let Some(bounds) = &mut lesson.solution.bounds {
            bounds.obstacle = None;
        }
        let cube = lesson.start;
        let job = Job::streaming(move |cancel, report| {
            let (solution, _) = solve_timed(&cube, &Options { cancel: cancel.clone(), ..options }, report);
            report(Progress::Best(solution));
        });
        self.state.proving = Some(Proving { job, task: None, plays_after });
    }

    /// Returns whether there was a proof to follow.
    pub fn follow_proof(&mut self) -> bool {
        let Some(mut proving) = self.state.proving.take() else { return false };
        while let Some(progress) = proving.job.poll(&mut self.notices) {
            match progress {
                Progress::Best(solution) => self.take_better(solution),
                Progress::Task(task) => proving.task = Some(task),
                Progress::Problem(text) => self.notices.problem(text),
                Progress::TableTime(_) => {}
            }
        }
        let is_proven = self.state.lesson().is_some_and(|lesson| lesson.solution.outcome == Outcome::Solved);
        if is_proven && proving.plays_after && self.player.position() == 0.0 {
            self.player.play_after_rest();
        }
        self.state.proving = (proving.job.is_running() && !is_proven).then_some(proving);
        true
    }

    fn take_better(&mut self, newer: Solution) {
        let Mode::Lesson(lesson) = &mut self.state.mode else { return };
        let solution = workings::improved(&lesson.start, &lesson.solution, newer);
        let (is_shorter, mut story) =
            (solution.move_count() < lesson.solution.move_count(), lesson.story.take());
        if let Some(story) = &mut story {
            story.solutions[story.chapter] = solution.clone();
        }
        *lesson = Lesson { story, ..Lesson::new(lesson.start, solution) };
        if is_shorter {
            if self.player.position() > 0.0 {
                self.notices.news(t!("proof.shorter", count = lesson.solution.move_count()));
            }
            lesson.load_into(&mut self.player);
        }
    }
}
