//! A cube in 32 bytes, and the few operations on it that differ from one processor to another.

use std::array::from_fn;

use crate::cube::cubies::Cubies;

const CORNERS_AT: usize = 16;

/// A byte for each place: the piece in its low half, the orientation in its high half. The edges fill
/// the first 16 bytes and the corners the rest, each padded with pieces that never move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C, align(32))]
pub(super) struct Packed([u8; 32]);

/// What each byte's orientation wraps at.
const WRAP: Packed = {
    let mut bytes = [0x30; 32];
    let mut place = 0;
    while place < CORNERS_AT {
        bytes[place] = 0x20;
        place += 1;
    }
    Packed(bytes)
};

impl Packed {
    pub fn of(cubies: &Cubies) -> Packed {
        Packed(from_fn(|at| match (at, at % CORNERS_AT) {
            (..12, place) => cubies.edges[place] | cubies.flips[place] << 4,
            (CORNERS_AT..24, place) => cubies.corners[place] | cubies.twists[place] << 4,
            (_, padding) => padding as u8,
        }))
    }

    pub fn cubies(&self) -> Cubies {
        let (edges, corners) = self.0.split_at(CORNERS_AT);
        Cubies {
            corners: from_fn(|place| corners[place] & 15),
            twists: from_fn(|place| corners[place] >> 4),
            edges: from_fn(|place| edges[place] & 15),
            flips: from_fn(|place| edges[place] >> 4),
        }
    }

    /// The corners' bytes, the first place lowest.
    #[inline(always)]
    pub fn corners(&self) -> u64 {
        u64::from_le_bytes(self.0.as_chunks().0[CORNERS_AT / 8])
    }
}

/// How to read four bits off each edge of a cube's image under one symmetry.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub(super) struct EdgeReader {
    /// For each place of the image, the place that its edge comes from.
    pub sources: [u8; 16],
    /// For each edge, its four bits in the high half. The lowest of them is changed by a flip.
    pub marks: [u8; 16],
    /// For each place of the image, `0x10` if the symmetry flips the edge there.
    pub flips: [u8; 16],
}

/// The operations that the search spends its time in. All implementations give the same answers.
pub(super) trait Instructions: Copy {
    /// `first` followed by `second`.
    fn then(self, first: &Packed, second: &Packed) -> Packed;

    /// Four masks of 16 places each: the lowest has the lowest bit of each edge's mark, and so on.
    fn edge_masks(self, cube: &Packed, reader: &EdgeReader) -> u64;

    /// The bits that `mask` picks, moved together.
    fn pick_bits(self, bits: u64, mask: u64) -> u64;
}

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Instructions for Portable {
    #[inline(always)]
    fn then(self, first: &Packed, second: &Packed) -> Packed {
        let mut moved = second.0;
        for (start, count) in [(0, 12), (CORNERS_AT, 8)] {
            for byte in &mut moved[start..start + count] {
                *byte = first.0[start + usize::from(*byte & 15)] + (*byte & 0x30);
            }
        }
        Packed(from_fn(|at| moved[at].min(moved[at].wrapping_sub(WRAP.0[at]))))
    }

    #[inline(always)]
    fn edge_masks(self, cube: &Packed, reader: &EdgeReader) -> u64 {
        (0..12).fold(0, |masks, place| {
            let edge = cube.0[usize::from(reader.sources[place] & 15)];
            let mark = (reader.marks[usize::from(edge & 15)] ^ edge ^ reader.flips[place]) >> 4;
            // Spreads the four bits 16 apart.
            masks | ((u64::from(mark) * 0x2000_4000_8001) & 0x0001_0001_0001_0001) << place
        })
    }

    #[inline(always)]
    fn pick_bits(self, bits: u64, mut mask: u64) -> u64 {
        let (mut picked, mut count) = (0, 0);
        while mask != 0 {
            picked |= (bits >> mask.trailing_zeros() & 1) << count;
            (mask, count) = (mask & (mask - 1), count + 1);
        }
        picked
    }
}

/// Asks for the cache line at this address, and does not wait for it.
#[inline(always)]
pub(super) fn prefetch<T>(address: *const T) {
    // SAFETY: a prefetch reads nothing that the program can see, and never faults.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T1>(address.cast());
    }
    // SAFETY: as above.
    #[cfg(target_arch = "aarch64")]
    unsafe {
        std::arch::asm!("prfm pldl2keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    let _ = address;
}

#[cfg(target_arch = "x86_64")]
pub(super) use avx2::Avx2;

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    use super::{EdgeReader, Instructions, Packed, WRAP};

    /// Exists only where the processor has AVX2, BMI1, BMI2 and POPCNT.
    #[derive(Clone, Copy)]
    pub(in super::super) struct Avx2(());

    impl Avx2 {
        pub fn detect() -> Option<Avx2> {
            let has_all = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt");
            has_all.then_some(Avx2(()))
        }
    }

    impl Instructions for Avx2 {
        #[inline(always)]
        fn then(self, first: &Packed, second: &Packed) -> Packed {
            // SAFETY: `self` shows that the processor has these instructions.
            unsafe {
                let orientations = _mm256_and_si256(cast(second.0), _mm256_set1_epi8(0x30));
                let sum = _mm256_add_epi8(_mm256_shuffle_epi8(cast(first.0), cast(second.0)), orientations);
                Packed(cast(_mm256_min_epu8(sum, _mm256_sub_epi8(sum, cast(WRAP.0)))))
            }
        }

        #[inline(always)]
        fn edge_masks(self, cube: &Packed, reader: &EdgeReader) -> u64 {
            // SAFETY: as above.
            unsafe {
                let edges = _mm_shuffle_epi8(_mm256_castsi256_si128(cast(cube.0)), cast(reader.sources));
                let marks = _mm_shuffle_epi8(cast(reader.marks), edges);
                let marks = _mm_xor_si128(_mm_xor_si128(marks, edges), cast(reader.flips));
                let high = _mm256_set_m128i(marks, _mm_slli_epi16::<1>(marks));
                let low = _mm256_slli_epi16::<2>(high);
                u64::from(_mm256_movemask_epi8(high) as u32) << 32
                    | u64::from(_mm256_movemask_epi8(low) as u32)
            }
        }

        #[inline(always)]
        fn pick_bits(self, bits: u64, mask: u64) -> u64 {
            // SAFETY: as above.
            unsafe { _pext_u64(bits, mask) }
        }
    }
}
