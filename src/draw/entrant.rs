//! One line of a list.

use serde::{Deserialize, Serialize};

/// Someone in a draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entrant {
    /// Need not be unique: namesakes are different entrants.
    pub name: String,
    /// Each ticket is one coin.
    pub tickets: u32,
}

impl Entrant {
    /// An entrant, to be checked by [`Roster::new`](super::Roster::new).
    pub fn new(name: impl Into<String>, tickets: u32) -> Entrant {
        Entrant { name: name.into(), tickets }
    }
}

/// Each of these entrants' indices, as many times as it has tickets.
pub(super) fn one_per_ticket(entrants: &[Entrant], order: impl IntoIterator<Item = usize>) -> Vec<usize> {
    order.into_iter().flat_map(|index| std::iter::repeat_n(index, entrants[index].tickets as usize)).collect()
}
