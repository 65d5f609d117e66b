//! Dealing cubes on screen, to solve or to name, and recording how it went.

use super::updater::Updater;
use crate::app::cube::action::{CubeAction, PracticeAction, TimerAction};
use crate::app::cube::state::{Lesson, Mode, OpenAttempt, Practice, SearchResult, Tab};
use crate::solve::Method;
use crate::teach::training::drill::{DealtCube, Drill};
use crate::teach::training::{Attempt, Exercise, Question, Subject};
use crate::{clock, seed};

impl Updater<'_> {
    /// In the timer and the quiz, the keys that play belong to those, and no key turns the cube.
    pub fn reroute_if_training(&self, action: CubeAction) -> Option<CubeAction> {
        use CubeAction::*;
        let has_page =
            self.form.tab == Tab::Practice && (self.trainer.timer.is_some() || self.trainer.report.is_some());
        let is_timing = has_page && self.trainer.report.is_none();
        let is_quiz = matches!(self.state.mode, Mode::Quiz(_));
        match action {
            PlayPause if is_timing => Some(TimerAction::Press.into()),
            Timer(_) => Some(action).filter(|_| is_timing),
            PlayPause | Solve if is_quiz && !has_page && !self.state.is_asking() => {
                Some(PracticeAction::Deal.into())
            }
            PlayPause | Solve | Turn(_) | OneMove { .. } | OneStep { .. } | ToggleDemo
                if has_page || is_quiz =>
            {
                None
            }
            Scramble if has_page => None,
            _ => Some(action),
        }
    }

    pub fn practise(&mut self, action: PracticeAction) {
        match (action, self.state.last_round.clone()) {
            (PracticeAction::Deal, _) => self.deal(),
            (PracticeAction::Hint, Some(round)) if matches!(self.state.mode, Mode::Practice(_)) => {
                let played = self.player.played().to_vec();
                self.search(move |_| SearchResult::Hint(round.hint(&played)));
            }
            (PracticeAction::Retry, Some(round)) => self.start_round(round),
            (PracticeAction::ShowAnswer, Some(round)) => {
                self.close_attempt(round.drill, Exercise::OnScreen, true);
                self.show_example(round.start, Mode::Lesson(Lesson::new(round.start, round.model)));
                self.player.play_after_rest();
            }
            (PracticeAction::Name(named), _) => {
                let Mode::Quiz(quiz) = &self.state.mode else { return };
                let drill = quiz.question.round.drill;
                let attempt = self.close_attempt(drill, Exercise::Quiz, drill != Drill::Case(named));
                if let (Some(attempt), Mode::Quiz(quiz)) = (attempt, &mut self.state.mode) {
                    quiz.answer = Some((named, attempt));
                }
            }
            _ => {}
        }
    }

    pub fn next_drill(&mut self) -> Option<Drill> {
        let rng = &mut seed::chacha("practice", &seed::fresh(), &[]);
        self.trainer.previous = self.trainer.student().next_drill(self.trainer.previous, clock::now(), rng);
        self.trainer.previous
    }

    fn deal(&mut self) {
        let student = self.trainer.student();
        let (exercise, drilled) = (student.exercise, student.drills());
        (self.trainer.report, self.trainer.timer) = (None, None);
        if exercise == Exercise::RealCube {
            return self.open_timer();
        }
        let Some(drill) = self.next_drill() else { return };
        let (cross, own) = (self.cross(), self.trainer.own.clone());
        let two_look =
            self.settings.method == Method::CfopTwoLook && self.trainer.student().subject != Subject::Chosen;
        self.search(move |_| {
            let rng = &mut seed::chacha("practice", &seed::fresh(), &[]);
            match drill.case().filter(|_| exercise == Exercise::Quiz) {
                Some(case) => SearchResult::Question(Question::new(case, &drilled, cross, &own, rng)),
                None => SearchResult::Round(drill.deal(cross, two_look, &own, rng)),
            }
        });
    }

    pub fn start_round(&mut self, round: DealtCube) {
        self.state.last_round = Some(round.clone());
        self.show_example(round.start, Mode::Practice(Practice { round, hint: None, hints_taken: 0 }));
    }

    pub fn open_attempt(&mut self) {
        if self.state.is_asking() {
            self.state.last_round = None;
        }
        self.trainer.open_attempt = Some(OpenAttempt { began: self.real_time.elapsed(), was_helped: false });
    }

    pub fn record_round_if_done(&mut self) {
        if let Mode::Practice(Practice { round, .. }) = &self.state.mode
            && round.is_done(&self.player.cube())
        {
            self.close_attempt(round.drill, Exercise::OnScreen, false);
        }
    }

    fn close_attempt(&mut self, drill: Drill, exercise: Exercise, missed: bool) -> Option<Attempt> {
        let OpenAttempt { began, was_helped } = self.trainer.open_attempt.take()?;
        Some(self.record(drill, exercise, began, missed || was_helped))
    }
}
