//! The audit: many real games, counted.

mod report;
pub(super) mod statistics;
mod tally;
#[cfg(test)]
mod tests;

use std::sync::Mutex;

use rayon::prelude::*;

use super::board::{CoinState, Snapshot};
use super::game::{Game, Variant};
use super::lineup::Lineup;
use super::outcome::{Status, Win};
use crate::Cancel;
pub(crate) use report::{Durations, Report};
pub(crate) use tally::Tally;

/// What the audit keeps of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameRecord {
    /// Its number within the audit, from 0.
    game: usize,
    first_win: Option<Win>,
    halftime_leader_won: bool,
    longest_wait_ticks: u32,
    absent: usize,
    escaped: usize,
    timed_out: bool,
}

/// Plays the games on the current rayon pool and hands over each as it ends, in any order.
pub(crate) fn run(
    lineup: &Lineup,
    variant: Variant,
    first_seed: u64,
    games: usize,
    cancel: &Cancel,
    on_game: &(dyn Fn(GameRecord) + Sync),
) {
    // Taken one at a time, so that no thread is left with a long share while the others idle.
    (0..games).take_while(|_| !cancel.is_cancelled()).par_bridge().for_each(|game| {
        let seed = (u128::from(first_seed) + game as u128).to_string();
        if let Some(record) = watch(game, Game::new(lineup, &seed, variant), cancel) {
            on_game(record);
        }
    });
}

/// [`run`], for callers that only want the end result.
pub(crate) fn run_to_report(
    lineup: &Lineup,
    variant: Variant,
    first_seed: u64,
    games: usize,
    cancel: &Cancel,
    on_game: &(dyn Fn() + Sync),
) -> Report {
    let tally = Mutex::new(Tally::new(lineup, variant));
    run(lineup, variant, first_seed, games, cancel, &|record| {
        tally.lock().expect("counting does not panic").add(record);
        on_game();
    });
    tally.into_inner().expect("counting does not panic").report()
}

/// Plays one game to its end, or gives `None` if it is cancelled.
fn watch(number: usize, mut game: Game, cancel: &Cancel) -> Option<GameRecord> {
    let seats = game.owners().len();
    // Half time is known only once the game is over, so the leader is noted at every tick.
    let mut leaders = vec![None];
    let mut absent = 0;
    while game.status() == Status::Running {
        if cancel.is_cancelled() {
            return None;
        }
        let is_undecided = game.wins().is_empty();
        game.step();
        if is_undecided {
            let snapshot = game.machine().snapshot();
            leaders.push(leader(snapshot, seats));
            absent = snapshot.coins[..seats].iter().filter(|coin| coin.state == CoinState::Waiting).count();
        }
    }
    let first_win = game.wins().first().copied();
    Some(GameRecord {
        game: number,
        first_win,
        halftime_leader_won: first_win.is_some_and(|win| leaders[win.tick as usize / 2] == Some(win.seat)),
        longest_wait_ticks: game.wins().windows(2).map(|pair| pair[1].tick - pair[0].tick).max().unwrap_or(0),
        absent,
        escaped: game.machine().escaped(),
        timed_out: game.status() == Status::TimedOut,
    })
}

/// The seat whose coin is on the board and nearest the edge.
fn leader(snapshot: &Snapshot, seats: usize) -> Option<usize> {
    let on_board =
        snapshot.coins[..seats].iter().enumerate().filter(|(_, coin)| coin.state == CoinState::OnBoard);
    on_board.min_by(|(_, a), (_, b)| a.position.y.total_cmp(&b.position.y)).map(|(seat, _)| seat)
}
