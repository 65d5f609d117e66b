//! One game: a machine, who owns its seats, and who has won so far.

use sha2::{Digest, Sha256};

use super::board::{Board, Snapshot};
use super::engine::{BareRapier, Engine};
use super::entrant::one_per_ticket;
use super::lineup::{Lineup, hex};
use super::outcome::{DrawError, Status, Win};
use super::receipt::Receipt;
use super::rules::{Machine, Opening};

/// Plays a draw to its end. The same list and seed always give the same game.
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
    wins: Vec<Win>,
    /// Of every coin's position at every tick, up to the last winner's.
    paths: Sha256,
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
        let (lineup, seed) = (lineup.clone(), seed.to_owned());
        Game { lineup, seed, variant, owners, machine, wins: Vec::new(), paths: Sha256::new() }
    }

    pub fn board(&self) -> Board {
        self.machine.board().clone()
    }

    /// For each seat, the index of its entrant.
    pub fn owners(&self) -> &[usize] {
        &self.owners
    }

    /// Advances one tick. The machine runs on after the end, but the result no longer changes.
    pub fn step(&mut self) {
        let counts = self.status() == Status::Running;
        self.machine.step();
        if !counts {
            return;
        }
        let snapshot = self.machine.snapshot();
        self.lineup.rules().procedure().digest_tick(&mut self.paths, snapshot);
        for &seat in self.machine.just_fallen() {
            let entrant = self.owners[seat];
            if self.wins.len() < self.lineup.winners() && self.wins.iter().all(|win| win.entrant != entrant) {
                self.wins.push(Win { entrant, seat, tick: snapshot.tick });
            }
        }
    }

    pub fn snapshot(&self) -> Snapshot {
        self.machine.snapshot().clone()
    }

    pub fn status(&self) -> Status {
        if self.wins.len() == self.lineup.winners() {
            Status::Finished
        } else if self.machine.snapshot().tick >= self.lineup.rules().procedure().time_cap_ticks() {
            Status::TimedOut
        } else {
            Status::Running
        }
    }

    /// Different entrants, in the order that their first coins fell.
    pub fn wins(&self) -> &[Win] {
        &self.wins
    }

    /// The receipt, once a fair game has finished.
    pub fn receipt(&self) -> Option<Receipt> {
        (self.variant == Variant::Fair && self.status() == Status::Finished).then(|| {
            let paths_digest = hex(&self.paths.clone().finalize());
            Receipt::new(&self.lineup, &self.seed, &self.owners, &self.wins, paths_digest)
        })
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
