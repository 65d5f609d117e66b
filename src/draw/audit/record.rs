//! Playing one of an audit's games, and what is kept of it.

use std::collections::VecDeque;

use crate::Cancel;
use crate::draw::game::Game;
use crate::draw::outcome::{Status, Win};
use crate::draw::rules::board::{CoinPose, CoinState};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameRecord {
    /// Its number within the audit, from 0.
    pub(super) game: usize,
    pub(super) first_win: Option<Win>,
    pub(super) halftime_leader_won: bool,
    /// Whether the winner was in the rear half at half time.
    pub(super) is_comeback: bool,
    pub(super) longest_wait_ticks: u32,
    pub(super) absent: usize,
    pub(super) escaped: usize,
    pub(super) timed_out: bool,
}

impl GameRecord {
    /// Plays the game to its end, or gives `None` if it is cancelled.
    pub(super) fn of(number: usize, mut game: Game, cancel: &Cancel) -> Option<GameRecord> {
        let seats = game.owners_on_board().len();
        // Half time is known only at the first win, so every tick that may yet be half time is kept.
        let mut since_half_time = VecDeque::from([Distances::of(&game.machine().snapshot().coins[..seats])]);
        let mut absent = 0;
        while game.status() == Status::Running {
            if cancel.is_cancelled() {
                return None;
            }
            let is_undecided = game.wins().is_empty();
            game.step();
            if is_undecided {
                let snapshot = game.machine().snapshot();
                since_half_time.push_back(Distances::of(&snapshot.coins[..seats]));
                if snapshot.tick.is_multiple_of(2) {
                    since_half_time.pop_front();
                }
                absent =
                    snapshot.coins[..seats].iter().filter(|coin| coin.state == CoinState::Waiting).count();
            }
        }
        let (first_win, half_time) = (game.wins().first().copied(), &since_half_time[0]);
        Some(GameRecord {
            game: number,
            first_win,
            halftime_leader_won: first_win.is_some_and(|win| half_time.leader() == Some(win.coin)),
            is_comeback: first_win.is_some_and(|win| half_time.is_in_rear_half(win.coin)),
            longest_wait_ticks: game
                .wins()
                .windows(2)
                .map(|pair| pair[1].tick - pair[0].tick)
                .max()
                .unwrap_or(0),
            absent,
            escaped: game.escaped(),
            timed_out: game.status() == Status::TimedOut,
        })
    }
}

/// For each seat, how far its coin is from the edge. One that has not landed is behind all that have.
struct Distances(Vec<f32>);

impl Distances {
    fn of(named_coins: &[CoinPose]) -> Distances {
        let distance =
            |coin: &CoinPose| if coin.state == CoinState::Waiting { f32::INFINITY } else { coin.position.y };
        Distances(named_coins.iter().map(distance).collect())
    }

    fn leader(&self) -> Option<usize> {
        let landed = self.0.iter().enumerate().filter(|(_, distance)| distance.is_finite());
        landed.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(seat, _)| seat)
    }

    /// Whether at least half of the named coins are nearer the edge.
    fn is_in_rear_half(&self, seat: usize) -> bool {
        2 * self.0.iter().filter(|&&distance| distance < self.0[seat]).count() >= self.0.len()
    }
}
