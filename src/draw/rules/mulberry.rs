//! The small random generator of the machine and its looks. Receipts depend on its every bit.

use std::convert::Infallible;
use std::f32::consts::TAU;

use glam::Vec2;
use rand_core::{Rng, SeedableRng, TryRng, utils};

use crate::support::seed;

/// The stream for looks. Using it cannot change a game.
pub(crate) fn decoration(seed: &str) -> impl Rng + use<> {
    Mulberry32::keyed("decoration", seed)
}

/// The mulberry32 generator.
#[derive(Clone, Debug)]
pub(in crate::draw) struct Mulberry32(u32);

impl Mulberry32 {
    /// The seed's stream for one purpose.
    pub fn keyed(purpose: &str, seed: &str) -> Mulberry32 {
        let [a, b, c, d, ..] = seed::key(purpose, seed, &[]);
        Mulberry32::from_seed([a, b, c, d])
    }

    /// Uniform from `low` up to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        // 24 bits are all that an `f32` holds exactly.
        let unit = (self.next_u32() >> 8) as f32 / (1 << 24) as f32;
        low + (high - low) * unit
    }

    /// A unit vector. `libm` gives the same bits on every platform, which `std` does not promise.
    pub fn direction(&mut self) -> Vec2 {
        let (sin, cos) = libm::sincosf(self.between(0.0, TAU));
        Vec2::new(cos, sin)
    }
}

impl SeedableRng for Mulberry32 {
    type Seed = [u8; 4];

    fn from_seed(seed: [u8; 4]) -> Self {
        Mulberry32(u32::from_le_bytes(seed))
    }
}

impl TryRng for Mulberry32 {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0 = self.0.wrapping_add(0x6d2b_79f5);
        let mut t = self.0;
        t = (t ^ (t >> 15)).wrapping_mul(t | 1);
        t ^= t.wrapping_add((t ^ (t >> 7)).wrapping_mul(t | 61));
        Ok(t ^ (t >> 14))
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_u64_via_u32(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || self.try_next_u32())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mulberry32_gives_the_words_of_its_javascript_original() {
        let mut rng = Mulberry32::from_seed(1u32.to_le_bytes());
        assert_eq!([(); 3].map(|()| rng.next_u32()), [2693262067, 11749833, 2265367787]);
    }
}
