//! What a playback tells other systems, at the moment that it is seen.

use bevy::prelude::*;

use crate::draw::{CoinState, Snapshot};

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum PlaybackEvent {
    /// A named or neutral coin went over the edge. `coin` is its index on the board.
    CoinFell { coin: usize },
    /// An entrant took a place, counted from 0.
    Won { entrant: usize, place: usize },
}

/// The coins that went over the edge in this very tick.
pub(super) fn coins_fallen(frame: &Snapshot) -> impl Iterator<Item = PlaybackEvent> {
    let fell_now = |state| matches!(state, CoinState::Fallen { tick, .. } if tick == frame.tick);
    let coins = frame.coins.iter().enumerate().filter(move |(_, pose)| fell_now(pose.state));
    coins.map(|(coin, _)| PlaybackEvent::CoinFell { coin })
}
