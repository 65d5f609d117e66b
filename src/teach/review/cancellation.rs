//! Turns that their neighbours undo.

use std::ops::Range;

use crate::cube::{Move, count_moves};

/// A run of turns of one layer that a shorter way would do.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cancellation {
    pub moves: Range<usize>,
    /// The quarter turns that need not have been made.
    pub quarters: usize,
    /// What the move count would lose.
    pub saved: usize,
}

pub(super) fn cancellations(moves: &[Move]) -> Vec<Cancellation> {
    let mut end = 0;
    let runs = moves.chunk_by(|one, other| one.turns_same_layers(*other)).filter_map(|run| {
        end += run.len();
        let made: usize = run.iter().map(|turn| usize::from(turn.quarters().unsigned_abs())).sum();
        let net = run.iter().fold(0, |net, turn| (net + turn.quarters()).rem_euclid(4));
        let needed = [0, 1, 2, 1][net as usize];
        (run[0].cost() > 0 && made > needed).then(|| Cancellation {
            moves: end - run.len()..end,
            quarters: made - needed,
            saved: count_moves(run) - if needed > 0 { run[0].cost() } else { 0 },
        })
    });
    runs.collect()
}
