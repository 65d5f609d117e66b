//! Rules version 1. Every constant and every use of a random stream in this folder, and `pile.rs`, is part of them.

mod coin_pusher;
mod events;
mod feed;
pub(super) mod layout;
pub mod names;
pub(super) mod pusher;
pub(super) mod seating;
mod streams;

use sha2::{Digest, Sha256};

use super::board::{Snapshot, TICKS_PER_SECOND};
use super::interface::{Procedure, Sitting};
use crate::draw::entrant::Entrant;
pub(super) use coin_pusher::CoinPusher;

pub(super) struct Procedure1;

impl Procedure for Procedure1 {
    fn fingerprint(&self, entrants: &[Entrant], winners: usize) -> [u8; 32] {
        Sha256::digest(format!("twistfall rules 1\nwinners {winners}\n{}", seating::sorted_list(entrants)))
            .into()
    }

    fn seating(&self, entrants: &[Entrant], seed: &str) -> Vec<usize> {
        seating::shuffled(entrants, seed)
    }

    fn most_coins(&self) -> usize {
        1000
    }

    fn heats(&self, _: usize, _: &str) -> Vec<Sitting> {
        Vec::new()
    }

    fn finals(&self, seats: usize, seed: &str, _: &[&[usize]]) -> Vec<Sitting> {
        vec![Sitting::of_all(seats, seed)]
    }

    /// The pusher has swept the whole board well before this, so only a fault gets here.
    fn time_cap_ticks(&self) -> u32 {
        60 * TICKS_PER_SECOND
    }

    fn digest_tick(&self, paths: &mut Sha256, snapshot: &Snapshot) {
        let coordinates = snapshot.coins.iter().flat_map(|coin| coin.position.to_array());
        paths.update(coordinates.map(f32::to_le_bytes).collect::<Vec<_>>().as_flattened());
    }
}
