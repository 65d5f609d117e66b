//! The steps from one state of the draw to the next.

use super::context::Context;
use super::records::abandoned;
use crate::app::pusher::draw::{Draw, Locked, Started};
use crate::app::pusher::form::DrawOptions;
use crate::app::pusher::list::ListAction;
use crate::app::pusher::locks::{StoredLock, StoredLocks};
use crate::app::pusher::playback::{GameSetup, texts_of};
use crate::draw::{Announcement, Lineup, Receipt, Record, Seed};
use crate::seed;

impl Context<'_> {
    pub fn restore_lock(&mut self) {
        let Some(StoredLock { announcement, relay, seed }) = self.storage.load::<StoredLocks>().draws.pop()
        else {
            return;
        };
        texts_of(&announcement).chain(seed.as_deref()).for_each(|text| self.fonts.cover(text));
        self.form.options = DrawOptions::of(&announcement, relay.clone());
        self.form.seed = seed.unwrap_or_default();
        *self.draw = Draw::Locked(Box::new(Locked::new(announcement, relay)));
    }

    /// A list from the command line. A restored draw stays stored, and comes back at the next start.
    pub fn open_lineup(&mut self, lineup: Lineup) {
        self.settings.winners = lineup.winners();
        self.list_actions.write(ListAction::SetRoster(lineup.roster().clone()));
        self.form.options = DrawOptions { rules: lineup.rules(), ..DrawOptions::default() };
        self.form.seed.clear();
        self.lock(Announcement::plain(lineup));
    }

    pub fn lock_list(&mut self) {
        let (Draw::Editing, Some(roster)) = (&*self.draw, self.list.roster()) else { return };
        match self.form.options.announce(roster.clone(), self.settings.winners, self.clock.0()) {
            Ok(announcement) => self.lock(announcement),
            Err(problem) => self.notices.problem(problem),
        }
    }

    fn lock(&mut self, announcement: Announcement) {
        let relay = announcement.round().and(self.form.options.relay());
        self.store_lock(StoredLock { announcement: announcement.clone(), relay: relay.clone(), seed: None });
        *self.draw = Draw::Locked(Box::new(Locked::new(announcement, relay)));
        // A round serves one draw.
        self.form.options.round.clear();
        self.show_draw();
    }

    pub fn unlock(&mut self) {
        self.show_draw();
        match std::mem::take(&mut *self.draw) {
            Draw::Editing => return,
            Draw::Locked(locked) => {
                self.record_if_due(&locked);
                self.forget_lock(locked.announcement);
            }
            Draw::Running(started) => self.forget_lock(started.playback.setup().announcement.clone()),
            Draw::Finished(_) => {}
        }
        // A seed that was known before the list is worth nothing.
        self.form.seed.clear();
        self.form.pasted_round.clear();
        self.form.paste_problem = None;
    }

    /// Only a locked draw starts, so two presses start one game.
    pub fn start(&mut self) {
        let Some(locked) = self.draw.locked() else { return };
        let seed = match locked.beacon.as_ref().map(|wait| wait.received()) {
            Some(Some(beacon)) => Seed::Beacon(beacon.clone()),
            Some(None) => return,
            None => Seed::Text(match seed::clean(&self.form.seed).seed {
                typed if typed.is_empty() => seed::fresh(),
                typed => typed,
            }),
        };
        let relay = locked.beacon.as_ref().and_then(|wait| wait.relay.clone());
        let setup = GameSetup::fair(locked.announcement.clone(), seed);
        let started =
            Started { entry: self.add_to_history(abandoned(&setup)), playback: self.play(setup), relay };
        self.store_lock_of(&started);
        *self.draw = Draw::Running(Box::new(started));
    }

    pub fn finish_if_over(&mut self) {
        let is_over = self.draw.playback().is_some_and(|game| game.is_decided() || game.fault().is_some());
        if is_over
            && self.draw.is_running()
            && let Draw::Running(mut started) = std::mem::take(&mut *self.draw)
        {
            if let Some(receipt) = started.playback.receipt() {
                self.rewrite_entry(&mut started, Record::Finished(receipt));
            }
            self.forget_lock(started.playback.setup().announcement.clone());
            *self.draw = Draw::Finished(started);
        }
    }

    pub fn mark_absent(&mut self, entrant: usize) {
        let playback = self.draw.playback().filter(|playback| playback.takes_absences());
        if playback.is_some_and(|playback| playback.winners().any(|(_, win)| win.entrant == entrant))
            && let Draw::Running(mut started) | Draw::Finished(mut started) = std::mem::take(&mut *self.draw)
        {
            started.playback.play_on_without(entrant);
            let record = abandoned(started.playback.setup());
            self.rewrite_entry(&mut started, record);
            self.store_lock_of(&started);
            *self.draw = Draw::Running(started);
            self.show_draw();
        }
    }

    /// Those who were absent stay out too.
    pub fn draw_again_without_winners(&mut self, receipt: &Receipt) {
        if self.draw.is_committed() {
            return self.notices.problem(t!("pusher.busy"));
        } else if self.list.live().is_some() {
            return self.notices.problem(t!("twitch.still_open"));
        }
        let Ok(lineup) = receipt.lineup() else { return };
        let rest =
            match lineup.roster().without(&[receipt.winner_indices(), receipt.absent_indices()].concat()) {
                Ok(rest) => rest,
                Err(error) => return self.notices.problem(error),
            };
        self.unlock();
        self.settings.winners = self.settings.winners.min(rest.entrants().len());
        self.list_actions.write(ListAction::Narrow { whole: lineup.roster().clone(), rest: rest.clone() });
        // A title, prizes or a round are the host's to look over before they are announced.
        let rules = self.form.options.rules;
        if self.form.options == (DrawOptions { rules, ..DrawOptions::default() })
            && let Ok(lineup) = Lineup::new(rest, self.settings.winners).and_then(|it| it.with_rules(rules))
        {
            self.lock(Announcement::plain(lineup));
        }
    }
}
