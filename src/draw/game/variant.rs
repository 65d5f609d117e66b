//! The real draw and the two mistakes, and how each seats the coins.

use crate::draw::announcement::Lineup;
use crate::draw::entrant::one_per_ticket;
use crate::draw::rules::Landing;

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

    pub(in crate::draw) fn landing(self) -> Landing {
        match self {
            Variant::Fair => Landing::TogetherThenKick,
            Variant::Sequential => Landing::OneByOne,
            Variant::Unshuffled => Landing::Together,
        }
    }
}

/// For each seat of the draw, the index of its entrant.
pub(crate) fn seating(lineup: &Lineup, seed: &str, variant: Variant) -> Vec<usize> {
    let entrants = lineup.roster().entrants();
    match variant {
        Variant::Fair => lineup.rules().procedure().seating(entrants, seed),
        Variant::Sequential | Variant::Unshuffled => one_per_ticket(entrants, 0..entrants.len()),
    }
}
