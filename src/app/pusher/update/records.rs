//! What is written down about the draw, so that the files are true whenever the window is closed.

use super::context::Context;
use crate::app::pusher::draw::{Locked, Started};
use crate::app::pusher::locks::{Progress, StoredLock, StoredLocks};
use crate::app::pusher::options::DrawOptions;
use crate::app::pusher::playback::GameSetup;
use crate::draw::{Abandoned, Announcement, History, PastDraw, Record, Seed};

pub(super) fn abandoned(setup: &GameSetup, Progress { tiers_drawn, absent, .. }: Progress) -> Record {
    let (announcement, seed) = (setup.whole().clone(), Some(setup.seed.text().to_owned()));
    Record::Abandoned(Abandoned { announcement, seed, tiers_drawn, absent })
}

impl Context<'_> {
    pub fn set_options(&mut self, options: DrawOptions) {
        self.storage
            .update(&mut self.form.options, move |stored: &mut DrawOptions| stored.clone_from(&options));
    }

    pub fn store_lock(&mut self, lock: StoredLock) {
        self.storage.update(&mut *self.locks, move |locks: &mut StoredLocks| locks.put(lock.clone()));
    }

    /// A draw that is cut off reads as abandoned, and can be taken up again where it was.
    pub fn record_progress(&mut self, started: &mut Started) {
        let setup = started.playback.setup();
        let record = abandoned(setup, started.progress());
        self.store_lock(StoredLock {
            announcement: setup.whole().clone(),
            relay: started.relay.clone(),
            seed: matches!(setup.seed, Seed::Text(_)).then(|| setup.seed.text().to_owned()),
            doubt: None,
            progress: Some(started.progress()),
        });
        if started.entry.record != record {
            self.rewrite_entry(started, record);
        }
    }

    /// A draw has one record, however often the window was closed during it.
    pub fn entry_for(&mut self, setup: &GameSetup, progress: Option<Progress>) -> PastDraw {
        let is_taken_up = progress.is_some();
        let is_own = |past: &&PastDraw| {
            matches!(&past.record, Record::Abandoned(left)
                if left.announcement == *setup.whole() && left.seed.as_deref() == Some(setup.seed.text()))
        };
        let own = self.past.draws.iter().rfind(is_own).filter(|_| is_taken_up).cloned();
        own.unwrap_or_else(|| self.add_to_history(abandoned(setup, progress.unwrap_or_default())))
    }

    pub fn forget_lock(&mut self, announcement: Announcement) {
        self.storage.update(&mut *self.locks, move |locks: &mut StoredLocks| locks.remove(&announcement));
    }

    pub fn add_to_history(&mut self, record: Record) -> PastDraw {
        let entry = PastDraw::now(record);
        let copy = entry.clone();
        self.storage.update(&mut **self.past, move |history: &mut History| history.draws.push(copy.clone()));
        entry
    }

    pub fn rewrite_entry(&mut self, started: &mut Started, record: Record) {
        let new = PastDraw { at: started.entry.at.clone(), record };
        let old = std::mem::replace(&mut started.entry, new.clone());
        self.storage
            .update(&mut **self.past, move |history: &mut History| history.replace(&old, new.clone()));
    }

    /// Once its round is due, a draw's result can be worked out, so giving it up is abandoning it.
    pub fn record_if_due(&mut self, locked: &Locked) {
        let Some(wait) = &locked.beacon else { return };
        let is_this_draw = |past: &PastDraw| match &past.record {
            Record::Abandoned(abandoned) => abandoned.announcement == locked.announcement,
            Record::Finished(receipt) => receipt.round() == Some(wait.round) && receipt.code() == locked.code,
        };
        if wait.is_public(&self.clock) && !self.past.draws.iter().any(is_this_draw) {
            let seed = wait.received().map(|beacon| beacon.seed().to_owned());
            let announcement = locked.announcement.clone();
            let Progress { tiers_drawn, absent, .. } = locked.progress.clone().unwrap_or_default();
            self.add_to_history(Record::Abandoned(Abandoned { announcement, seed, tiers_drawn, absent }));
        }
    }
}
