//! What stays the same for as long as one board is on screen.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::draw::Board;

pub struct Layout {
    /// Differs from every other board's.
    pub id: u64,
    pub board: Board,
    /// The entrant in each seat.
    pub owners: Vec<usize>,
    pub round: GamePart,
}

/// A board's part in its draw. Numbers are from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GamePart {
    Only,
    /// The first `places` coins to fall go on to the final.
    Heat {
        number: usize,
        count: usize,
        places: usize,
    },
    Final {
        number: usize,
    },
}

impl Layout {
    pub(super) fn new(board: Board, owners: Vec<usize>, round: GamePart) -> Layout {
        static BOARDS: AtomicU64 = AtomicU64::new(0);
        Layout { id: BOARDS.fetch_add(1, Ordering::Relaxed), board, owners, round }
    }

    pub fn is_heat(&self) -> bool {
        matches!(self.round, GamePart::Heat { .. })
    }
}
