//! What every version of the rules provides.

use sha2::Sha256;

use crate::draw::board::{Board, Snapshot};
use crate::draw::entrant::Entrant;

/// All that a receipt depends on besides the machine.
pub(in crate::draw) trait Procedure: Sync {
    /// What a list is announced by.
    fn fingerprint(&self, entrants: &[Entrant], winners: usize) -> [u8; 32];
    /// For each seat, the index of its entrant.
    fn seating(&self, entrants: &[Entrant], seed: &str) -> Vec<usize>;
    /// The tick at which a game with too few winners has failed.
    fn time_cap_ticks(&self) -> u32;
    /// Adds one tick to the digest of the coins' paths.
    fn digest_tick(&self, paths: &mut Sha256, snapshot: &Snapshot);
}

/// How the named coins come onto the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::draw) enum Opening {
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
