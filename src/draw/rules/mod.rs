//! The versions of the rules. A receipt must replay for ever, so a version never changes:
//! new physics is a new module beside the old ones.

pub(super) mod board;
pub(crate) mod engine;
mod interface;
pub(super) mod mulberry;
mod pile;
pub(super) mod v1;
mod v2;

use std::fmt;
use std::str::FromStr;

use engine::Engine;
pub(super) use interface::{Landing, Machine, Procedure, Sitting};

/// A machine, and how a draw is played on it. The default is the newest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rules {
    /// The classic machine, for up to 1,000 coins.
    V1 = 1,
    /// Turntables and a gate. More than 1,000 coins play heats.
    #[default]
    V2 = 2,
}

impl Rules {
    pub(crate) const ALL: [Rules; 2] = [Rules::V1, Rules::V2];

    pub(crate) fn from_version(version: u32) -> Option<Rules> {
        Rules::ALL.into_iter().find(|rules| rules.version() == version)
    }

    /// The number that `--rules` and a receipt give.
    pub fn version(self) -> u32 {
        self as u32
    }

    /// The most tickets that a list can have.
    pub fn most_coins(self) -> usize {
        self.procedure().most_coins()
    }

    pub(super) fn procedure(self) -> &'static dyn Procedure {
        match self {
            Rules::V1 => &v1::Procedure1,
            Rules::V2 => &v2::Procedure2,
        }
    }

    /// These arguments are all that a machine ever learns: no names, tickets or number of winners.
    pub(super) fn machine<E: Engine>(self, seats: usize, seed: &str, landing: Landing) -> Box<dyn Machine> {
        match self {
            Rules::V1 => Box::new(v1::CoinPusher::<E>::new(seats, seed, landing)),
            Rules::V2 => Box::new(v2::TurntablePusher::<E>::new(seats, seed, landing)),
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.version().fmt(f)
    }
}

impl FromStr for Rules {
    type Err = String;

    fn from_str(text: &str) -> Result<Rules, String> {
        let known = Rules::ALL.map(|rules| rules.to_string()).join(", ");
        let rules = text.parse().ok().and_then(Rules::from_version);
        rules.ok_or_else(|| t!("draw.unknown_rules", known = known).into_owned())
    }
}
