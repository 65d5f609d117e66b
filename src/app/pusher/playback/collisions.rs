//! Finds the coins that have just struck each other, from where they were and where they are.

use super::TICKS;
use crate::draw::{Board, CoinState, Snapshot};

/// Coins this close are touching.
const CONTACT_GAP: f32 = 0.015;
/// In lengths per second. Slower meetings make no sound.
const LEAST_SPEED: f32 = 0.35;
/// An ear cannot tell more apart.
const MOST_IN_A_TICK: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Collision {
    /// From -1 at the left wall to 1 at the right.
    pub across: f32,
    pub speed: f32,
}

/// The hardest ones of the tick that led to `now`.
pub(super) fn between(board: &Board, before: &Snapshot, now: &Snapshot) -> Vec<Collision> {
    let is_on_board =
        |&coin: &usize| [before, now].iter().all(|frame| frame.coins[coin].state == CoinState::OnBoard);
    let mut coins: Vec<usize> = (0..board.coins.len()).filter(is_on_board).collect();
    let x = |coin: usize| now.coins[coin].position.x;
    coins.sort_by(|&a, &b| x(a).total_cmp(&x(b)));
    let reach = 2.0 * board.coins.iter().map(|coin| coin.radius).fold(0.0, f32::max) + CONTACT_GAP;
    let mut found = Vec::new();
    for (at, &one) in coins.iter().enumerate() {
        for &other in coins[at + 1..].iter().take_while(|&&other| x(other) - x(one) <= reach) {
            let touching = board.coins[one].radius + board.coins[other].radius + CONTACT_GAP;
            let apart = |frame: &Snapshot| frame.coins[one].position - frame.coins[other].position;
            if apart(now).length_squared() <= touching * touching && apart(before).length() > touching {
                let speed = (apart(before).length() - apart(now).length()) * TICKS;
                found.push(Collision { across: x(one) * 2.0 / board.width, speed });
            }
        }
    }
    found.retain(|collision| collision.speed >= LEAST_SPEED);
    found.sort_by(|a, b| b.speed.total_cmp(&a.speed));
    found.truncate(MOST_IN_A_TICK);
    found
}

#[cfg(test)]
mod tests {
    use bevy::math::Vec2;

    use super::*;
    use crate::draw::{Game, Lineup, Rules, Variant};

    #[test]
    fn only_coins_that_come_to_touch_are_heard() {
        let game = Game::new(&Lineup::numbered(Rules::V1, 2), "", Variant::Fair);
        let apart = |gap: f32| {
            let mut frame = game.snapshot();
            for coin in &mut frame.coins {
                coin.state = CoinState::Waiting;
            }
            for (coin, x) in frame.coins.iter_mut().zip([2.0, 3.0 + gap]) {
                (coin.state, coin.position) = (CoinState::OnBoard, Vec2::new(x, 4.0));
            }
            frame
        };
        let heard = |from, to| between(&game.board(), &apart(from), &apart(to));
        let [Collision { across, speed }] = heard(0.05, 0.0)[..] else { panic!() };
        assert!(across > 0.0 && (speed - 3.0).abs() < 0.01, "{across} {speed}");
        for (from, to) in [(0.2, 0.1), (0.0, 0.0), (0.0, 0.05), (0.016, 0.014)] {
            assert_eq!(heard(from, to), []);
        }
    }
}
