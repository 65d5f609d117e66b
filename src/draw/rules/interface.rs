//! What every version of the rules provides.

use sha2::Sha256;

use super::board::{Board, Snapshot};
use crate::draw::entrant::Entrant;

/// All that a receipt depends on besides the machine.
pub(in crate::draw) trait Procedure: Sync {
    /// What a list is announced by.
    fn fingerprint(&self, entrants: &[Entrant], winners: usize) -> [u8; 32];
    /// For each seat, the index of its entrant.
    fn seating(&self, entrants: &[Entrant], seed: &str) -> Vec<usize>;
    fn most_coins(&self) -> usize;
    /// None if all the seats fit on one board.
    fn heats(&self, seats: usize, seed: &str) -> Vec<Sitting>;
    /// The sittings whose falls count, in order, given the order in which each heat's seats fell.
    /// Every seat is in just one.
    fn finals(&self, seats: usize, seed: &str, heats: &[&[usize]]) -> Vec<Sitting>;
    /// The tick at which a sitting with too few winners has failed.
    fn time_cap_ticks(&self) -> u32;
    /// Adds one tick to the digest of the coins' paths.
    fn digest_tick(&self, paths: &mut Sha256, snapshot: &Snapshot);
}

/// One run of a machine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::draw) struct Sitting {
    pub seed: String,
    /// For each of the machine's seats, the seat of the draw that it plays for.
    pub seats: Vec<usize>,
}

impl Sitting {
    pub fn of_all(seats: usize, seed: &str) -> Sitting {
        Sitting { seed: seed.to_owned(), seats: (0..seats).collect() }
    }
}

/// How the named coins come onto the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::draw) enum Landing {
    TogetherThenKick,
    Together,
    OneByOne,
}

/// A coin pusher, stepped by hand.
pub(in crate::draw) trait Machine: Send + Sync {
    fn step(&mut self);
    fn board(&self) -> &Board;
    fn snapshot(&self) -> &Snapshot;
    /// The seats whose coins went over the edge in the last step, in the order that they did.
    fn just_fallen(&self) -> &[usize];
    /// How many coins have been inside a wall or the pusher.
    fn escaped(&self) -> usize;
}
