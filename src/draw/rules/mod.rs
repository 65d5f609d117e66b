//! The versions of the rules. A receipt must replay for ever, so a version never changes:
//! new physics is a new module beside the old ones.

mod interface;
pub(super) mod v1;

use super::engine::Engine;
pub(super) use interface::{Machine, Opening, Procedure};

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

    pub fn procedure(self) -> &'static dyn Procedure {
        match self {
            Rules::V1 => &v1::Procedure1,
        }
    }

    /// These arguments are all that a machine ever learns: no names, tickets or number of winners.
    pub fn machine<E: Engine>(self, seats: usize, seed: &str, opening: Opening) -> Box<dyn Machine> {
        match self {
            Rules::V1 => Box::new(v1::CoinPusher::<E>::new(seats, seed, opening)),
        }
    }
}
