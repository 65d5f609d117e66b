//! Rules version 2: turntables and a gate, and heats for a large list. Every constant and every use of a random
//! stream in this folder is part of them, as are `pile.rs` and the seating, coins and pusher of rules 1.

mod events;
mod heats;
mod layout;
mod machine;
mod turntables;

use sha2::{Digest, Sha256};

use super::board::Snapshot;
use super::interface::{Procedure, Sitting};
use super::v1::{Procedure1, seating};
use crate::draw::entrant::Entrant;
pub(super) use machine::TurntablePusher;

pub(super) struct Procedure2;

impl Procedure for Procedure2 {
    fn fingerprint(&self, entrants: &[Entrant], winners: usize) -> [u8; 32] {
        Sha256::digest(format!("twistfall rules 2\nwinners {winners}\n{}", seating::sorted_list(entrants)))
            .into()
    }

    fn seating(&self, entrants: &[Entrant], seed: &str) -> Vec<usize> {
        seating::shuffled(entrants, seed)
    }

    fn most_coins(&self) -> usize {
        10_000
    }

    fn heats(&self, seats: usize, seed: &str) -> Vec<Sitting> {
        heats::heats(seats, seed)
    }

    fn finals(&self, seats: usize, seed: &str, heats: &[&[usize]]) -> Vec<Sitting> {
        if heats.is_empty() { vec![Sitting::of_all(seats, seed)] } else { heats::finals(seed, heats) }
    }

    fn time_cap_ticks(&self) -> u32 {
        Procedure1.time_cap_ticks()
    }

    fn digest_tick(&self, paths: &mut Sha256, snapshot: &Snapshot) {
        Procedure1.digest_tick(paths, snapshot);
    }
}
