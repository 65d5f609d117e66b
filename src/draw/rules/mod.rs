//! The versions of the rules. A receipt must replay for ever, so a version never changes:
//! new physics is a new module beside the old ones.

mod interface;
mod pile;
pub(super) mod v1;
mod v2;

use std::fmt;
use std::str::FromStr;

use super::engine::Engine;
pub(super) use interface::{Machine, Opening, Procedure, Sitting};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Rules {
    /// The default for good, since a released call keeps its result.
    #[default]
    V1 = 1,
    V2 = 2,
}

impl Rules {
    pub const ALL: [Rules; 2] = [Rules::V1, Rules::V2];
    /// The rules on which the window starts new draws.
    pub const NEWEST: Rules = Rules::V2;

    pub fn from_version(version: u32) -> Option<Rules> {
        Rules::ALL.into_iter().find(|rules| rules.version() == version)
    }

    pub fn version(self) -> u32 {
        self as u32
    }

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
    pub(super) fn machine<E: Engine>(self, seats: usize, seed: &str, opening: Opening) -> Box<dyn Machine> {
        match self {
            Rules::V1 => Box::new(v1::CoinPusher::<E>::new(seats, seed, opening)),
            Rules::V2 => Box::new(v2::TurntablePusher::<E>::new(seats, seed, opening)),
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
