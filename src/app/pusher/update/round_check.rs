//! Asks a relay before a draw is locked for a round, since a slow clock would name one that is already public.

use super::context::{Context, PendingLock};
use crate::app::job::Job;
use crate::app::pusher::draw::Draw;
use crate::draw::Announcement;
use crate::draw::net::relay::{self, RoundStatus};

impl Context<'_> {
    /// At once for a typed seed, and for a round once a relay has been asked.
    pub fn lock_after_round_check(&mut self, announcement: Announcement, asked_at: i64) {
        let Some(round) = announcement.round() else { return self.lock(announcement) };
        let relays = self.relays.unless(self.form.options.relay());
        let job = Job::spawn(move |cancel| relay::status_of(round, &relays, cancel));
        self.round_check.0 = Some(PendingLock { announcement, round, asked_at, job });
        self.notices.news(t!("round_check.asking"));
    }

    pub fn follow_round_check(&mut self) {
        self.round_check
            .0
            .take_if(|pending| !pending.job.is_running() || !matches!(*self.draw, Draw::Editing));
        let status = self.round_check.0.as_mut().and_then(|pending| pending.job.poll(&mut self.notices));
        let Some(status) = status else { return };
        let Some(PendingLock { announcement, round, asked_at, .. }) = self.round_check.0.take() else {
            return;
        };
        self.notices.remove(&t!("round_check.asking"));
        if status == RoundStatus::Exists {
            self.notices.problem(t!("round_check.exists", round = round));
        } else if self.announcement_at(asked_at).and_then(Result::ok).as_ref() != Some(&announcement)
            || self.list.live().is_some()
        {
            self.notices.problem(t!("round_check.changed"));
        } else if self.clock.seconds_until(round) <= 0 {
            self.notices.problem(t!("round_check.too_late", round = round));
        } else {
            self.lock(announcement);
            if status == RoundStatus::NoAnswer {
                self.notices.problem(t!("round_check.no_answer", round = round, time = round.utc()));
            }
        }
    }
}
