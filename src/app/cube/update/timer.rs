//! Drilling on a real cube against the clock.

use super::updater::Updater;
use crate::app::cube::action::TimerAction;
use crate::app::cube::state::{Clock, Scrambled, Timer};
use crate::app::job::{Job, take_result};
use crate::seed;
use crate::solve::scramble::{disguised_scramble_for, scramble_for};
use crate::teach::training::{Attempt, Exercise};

impl Updater<'_> {
    pub fn open_timer(&mut self) {
        self.player.pause();
        self.trainer.timer = Some(Timer { dealing: self.deal_scramble(), ..Timer::default() });
    }

    fn deal_scramble(&mut self) -> Option<Job<Scrambled>> {
        let (drill, cross, own) = (self.next_drill()?, self.cross(), self.trainer.own.clone());
        Some(Job::spawn_parallel(move |_| {
            let rng = &mut seed::chacha("practice", &seed::fresh(), &[]);
            let round = drill.deal(cross, false, &own, rng);
            let scramble = match drill.case() {
                Some(_) => disguised_scramble_for(&round.start, rng),
                None => scramble_for(&round.start),
            };
            Scrambled { round, scramble }
        }))
    }

    /// Returns whether the timer needs further frames.
    pub fn follow_timer(&mut self) -> bool {
        let Some(timer) = &mut self.trainer.timer else { return false };
        if let Some(dealt) = take_result(&mut timer.dealing, &mut self.notices) {
            timer.next = Some(dealt);
        }
        timer.dealing.is_some() || timer.clock != Clock::Idle
    }

    pub fn time(&mut self, action: TimerAction) {
        let Some(mut timer) = self.trainer.timer.take() else { return };
        match (action, timer.clock) {
            (TimerAction::Press | TimerAction::Click, Clock::Running { since }) => {
                let mut record = |Scrambled { round, .. }| {
                    let attempt = self.record(round.drill, Exercise::RealCube, since, false);
                    (round, attempt)
                };
                let last = timer.next.map(&mut record);
                timer = Timer { last, dealing: self.deal_scramble(), ..Timer::default() };
            }
            (TimerAction::Press, _) if timer.next.is_some() => timer.clock = Clock::Ready,
            (TimerAction::Release, Clock::Ready) | (TimerAction::Click, _) if timer.next.is_some() => {
                timer.clock = Clock::Running { since: self.real_time.elapsed() };
            }
            (TimerAction::ToggleMiss | TimerAction::Erase, Clock::Idle) => {
                if let Some((round, old)) = timer.last.take() {
                    let new = matches!(action, TimerAction::ToggleMiss)
                        .then_some(Attempt { missed: !old.missed, ..old });
                    let drill = round.drill;
                    self.change_student(move |student| student.amend(drill, old, new));
                    timer.last = new.map(|new| (round, new));
                }
            }
            _ => {}
        }
        self.trainer.timer = Some(timer);
    }
}
