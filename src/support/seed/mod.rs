//! Seeds: any text, hashed into independent streams of random numbers.

#[cfg(feature = "draw")]
mod entry;
#[cfg(feature = "draw")]
mod look_alike;

use rand_chacha::ChaCha20Rng;
use rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

#[cfg(feature = "draw")]
pub(crate) use {
    entry::{clean, digits_in, is_clean, shown},
    look_alike::{LookAlike, look_alike_in, looks_of},
};

/// A new seed from the system, in a form that is easy to read out.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn fresh() -> String {
    let bits = fresh_bits();
    format!("{:04x}-{:04x}-{:04x}", bits as u16, (bits >> 16) as u16, (bits >> 32) as u16)
}

#[cfg(not(target_family = "wasm"))]
pub(crate) fn fresh_bits() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    getrandom::u64().unwrap_or_else(|_| RandomState::new().hash_one(0))
}

/// Whether the seed has the form of a [`fresh`] one. Unlike a mark in the receipt, that cannot be edited away.
pub(crate) fn is_made_up(seed: &str) -> bool {
    let is_group =
        |group: &str| group.len() == 4 && group.bytes().all(|b| matches!(b, b'0'..=b'9' | b'a'..=b'f'));
    seed.split('-').count() == 3 && seed.split('-').all(is_group)
}

/// The [hash](hash_parts) of the purpose, the seed in NFC, and the context.
pub(crate) fn key(purpose: &str, seed: &str, context: &[u8]) -> [u8; 32] {
    let seed: String = seed.nfc().collect();
    hash_parts([purpose.as_bytes(), seed.as_bytes(), context])
}

/// SHA-256 over the parts. Each is preceded by its length in bytes as a little-endian `u64`, so that no two lists
/// of parts hash alike.
pub(crate) fn hash_parts<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> [u8; 32] {
    let mut hash = Sha256::new();
    for part in parts {
        hash.update((part.len() as u64).to_le_bytes());
        hash.update(part);
    }
    hash.finalize().into()
}

pub(crate) fn chacha(purpose: &str, seed: &str, context: &[u8]) -> ChaCha20Rng {
    ChaCha20Rng::from_seed(key(purpose, seed, context))
}

/// A uniform number below `bound`. Words from the uneven tail are thrown away, so there is no bias.
pub(crate) fn below(rng: &mut impl Rng, bound: u32) -> u32 {
    let even_part = (1u64 << 32) / u64::from(bound) * u64::from(bound);
    loop {
        let word = rng.next_u32();
        if u64::from(word) < even_part {
            return word % bound;
        }
    }
}

/// Fisher–Yates, from the last item down. Ours, since a library's shuffle may change between versions.
pub(crate) fn shuffle<T>(rng: &mut impl Rng, items: &mut [T]) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(rng, last as u32 + 1) as usize);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_made_up_seed_is_known_by_its_form() {
        assert!(is_made_up(&fresh()));
        assert!(!["", "461", "2026-12-25", "7fbe-70b9", "dice-roll-0461"].into_iter().any(is_made_up));
    }
}
