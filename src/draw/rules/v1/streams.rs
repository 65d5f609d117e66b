//! The two independent streams of random numbers that a game takes from its seed.

use rand_chacha::ChaCha20Rng;

use crate::draw::rules::mulberry::Mulberry32;
use crate::support::seed;

/// For the machine: sizes, positions, bounces and events. It knows nothing of the names.
pub(super) fn board(seed: &str) -> Mulberry32 {
    Mulberry32::keyed("board", seed)
}

/// For the seating. Keyed on the list too, so that a seed's seating cannot be studied before the list closes.
pub(super) fn seating(seed: &str, sorted_list: &[u8]) -> ChaCha20Rng {
    seed::chacha("seating", seed, sorted_list)
}

#[cfg(test)]
mod tests {
    use rand_core::Rng;

    use super::*;
    use crate::draw::decoration;

    #[test]
    fn the_streams_of_one_seed_differ() {
        let words = [board("7").next_u64(), decoration("7").next_u64(), seating("7", &[]).next_u64()];
        assert!(words[0] != words[1] && words[1] != words[2] && words[0] != words[2]);
    }
}
