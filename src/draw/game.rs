//! One game: a machine, who owns its seats, and whose coins have fallen so far.

use sha2::{Digest, Sha256};

use super::announcement::Announcement;
use super::beacon::Seed;
use super::board::{Board, Snapshot};
use super::engine::{BareRapier, Engine};
use super::entrant::one_per_ticket;
use super::lineup::Lineup;
use super::outcome::{DrawError, Status, Win};
use super::receipt::{Played, Receipt};
use super::rules::{Machine, Opening};

/// Plays a draw to its end. The same list and seed always give the same game.
///
/// The seed is taken as written, with any characters that cannot be seen.
pub fn play(lineup: &Lineup, seed: &str) -> Result<Receipt, DrawError> {
    Game::new(lineup, seed, Variant::Fair).play_out()
}

/// The real draw, or one of the two mistakes that it was born from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Variant {
    /// Shuffled seats, one landing and a kick: the real draw
    #[default]
    Fair,
    /// Unfair: coins land one by one in the order typed, with no kick
    Sequential,
    /// Unfair: coins land together, seated in the order typed, with no kick
    Unshuffled,
}

impl Variant {
    pub const ALL: [Variant; 3] = [Variant::Fair, Variant::Sequential, Variant::Unshuffled];

    pub fn name(self) -> &'static str {
        match self {
            Variant::Fair => "fair",
            Variant::Sequential => "sequential",
            Variant::Unshuffled => "unshuffled",
        }
    }

    fn opening(self) -> Opening {
        match self {
            Variant::Fair => Opening::TogetherThenKick,
            Variant::Sequential => Opening::OneByOne,
            Variant::Unshuffled => Opening::Together,
        }
    }
}

pub(crate) struct Game {
    lineup: Lineup,
    seed: String,
    variant: Variant,
    owners: Vec<usize>,
    machine: Box<dyn Machine>,
    falls: Vec<Win>,
    /// For each entrant.
    has_fallen: Vec<bool>,
    /// Of every coin's position at every tick.
    paths: Sha256,
    /// For each fall, the digest of the paths up to it.
    paths_digests: Vec<[u8; 32]>,
}

impl Game {
    pub fn new(lineup: &Lineup, seed: &str, variant: Variant) -> Game {
        Game::on_engine::<BareRapier>(lineup, seed, variant)
    }

    pub fn on_engine<E: Engine>(lineup: &Lineup, seed: &str, variant: Variant) -> Game {
        let machine = lineup.rules().machine::<E>(lineup.roster().coins(), seed, variant.opening());
        Game::on(machine, lineup, seed, variant)
    }

    fn on(machine: Box<dyn Machine>, lineup: &Lineup, seed: &str, variant: Variant) -> Game {
        let entrants = lineup.roster().entrants();
        let owners = match variant {
            Variant::Fair => lineup.rules().procedure().seating(entrants, seed),
            Variant::Sequential | Variant::Unshuffled => one_per_ticket(entrants, 0..entrants.len()),
        };
        Game {
            lineup: lineup.clone(),
            seed: seed.to_owned(),
            variant,
            owners,
            machine,
            falls: Vec::new(),
            has_fallen: vec![false; entrants.len()],
            paths: Sha256::new(),
            paths_digests: Vec::new(),
        }
    }

    pub fn board(&self) -> Board {
        self.machine.board().clone()
    }

    /// For each seat, the index of its entrant.
    pub fn owners(&self) -> &[usize] {
        &self.owners
    }

    /// Advances one tick. The machine runs on for ever, but falls count only up to the time cap.
    pub fn step(&mut self) {
        let counts = self.is_playing_for(usize::MAX);
        self.machine.step();
        if !counts {
            return;
        }
        let snapshot = self.machine.snapshot();
        self.lineup.rules().procedure().digest_tick(&mut self.paths, snapshot);
        for &seat in self.machine.just_fallen() {
            let entrant = self.owners[seat];
            if !std::mem::replace(&mut self.has_fallen[entrant], true) {
                self.falls.push(Win { entrant, seat, tick: snapshot.tick });
                self.paths_digests.push(self.paths.clone().finalize().into());
            }
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        self.machine.snapshot().clone()
    }

    /// How the game stands if nobody is absent.
    pub fn status(&self) -> Status {
        if self.falls.len() >= self.lineup.winners() {
            Status::Finished
        } else if self.is_out_of_time() {
            Status::TimedOut
        } else {
            Status::Running
        }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.machine.snapshot().tick >= self.lineup.rules().procedure().time_cap_ticks()
    }

    /// Whether more coins must fall, and still can, to fill every place after this many absences.
    pub fn is_playing_for(&self, absences: usize) -> bool {
        let needed = self.lineup.winners().saturating_add(absences).min(self.has_fallen.len());
        self.falls.len() < needed && !self.is_out_of_time()
    }

    /// Each entrant's first coin over the edge, in order, past the last winner too.
    pub fn falls(&self) -> &[Win] {
        &self.falls
    }

    /// The falls that win if nobody is absent.
    pub fn wins(&self) -> &[Win] {
        &self.falls[..self.falls.len().min(self.lineup.winners())]
    }

    /// The receipt of a fair game that has finished, with nothing announced but its list and nobody absent.
    pub fn receipt(&self) -> Option<Receipt> {
        self.plain_receipt(&[])
    }

    pub(super) fn plain_receipt(&self, absent: &[usize]) -> Option<Receipt> {
        self.receipt_for(&Announcement::plain(self.lineup.clone()), &Seed::Text(self.seed.clone()), absent)
    }

    /// The receipt with these entrants marked absent, in this order. There is none while a place is vacant, if one
    /// of them held no place, or if this is not the fair game of that announcement and seed.
    pub fn receipt_for(&self, announcement: &Announcement, seed: &Seed, absent: &[usize]) -> Option<Receipt> {
        let is_this_game = self.variant == Variant::Fair
            && *announcement.lineup() == self.lineup
            && announcement.round() == seed.round()
            && seed.text() == self.seed;
        if !is_this_game {
            return None;
        }
        let paths_digest = self.paths_digests.get(self.lineup.winners() + absent.len() - 1)?;
        Receipt::new(
            announcement,
            seed,
            Played { owners: &self.owners, falls: &self.falls, absent, paths_digest },
        )
    }

    pub(super) fn machine(&self) -> &dyn Machine {
        self.machine.as_ref()
    }

    pub fn play_out(mut self) -> Result<Receipt, DrawError> {
        while self.status() == Status::Running {
            self.step();
        }
        self.receipt().ok_or(DrawError::TimedOut)
    }
}

#[cfg(test)]
#[path = "game_tests.rs"]
mod tests;
