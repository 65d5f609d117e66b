//! The versions of the rules. A receipt must replay for ever, so a version never changes:
//! new physics is a new module beside the old ones.

pub(super) mod v1;

use super::board::{Board, Snapshot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rules {
    V1 = 1,
}

impl Rules {
    /// The rules of new draws.
    pub const CURRENT: Rules = Rules::V1;

    pub fn from_version(version: u32) -> Option<Rules> {
        [Rules::V1].into_iter().find(|rules| rules.version() == version)
    }

    pub fn version(self) -> u32 {
        self as u32
    }

    /// These arguments are all that a machine ever learns: no names, tickets or number of winners.
    pub fn machine(self, seats: usize, seed: &str, opening: Opening) -> Box<dyn Machine> {
        match self {
            Rules::V1 => Box::new(v1::CoinPusher::<v1::BevyEngine>::new(seats, seed, opening)),
        }
    }
}

/// How the named coins come onto the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Opening {
    TogetherThenKick,
    Together,
    OneByOne,
}

/// A coin pusher, stepped by hand.
pub(super) trait Machine: Send + Sync {
    fn step(&mut self);
    fn board(&self) -> &Board;
    fn snapshot(&self) -> &Snapshot;
    /// The seats whose coins went over the edge in the last step, in the order that they did.
    fn just_fallen(&self) -> &[usize];
    /// How many coins have been inside a wall or the pusher.
    fn escaped(&self) -> usize;
}
