//! The inner loop of the lookahead: which next turns can still lead to a high enough score.

use super::super::turns::Columns;
use super::score::{Position, Score};

/// The instructions that the sieve runs on. All give the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sieve {
    /// True only if the processor has AVX2.
    vector: bool,
}

impl Sieve {
    pub const PORTABLE: Sieve = Sieve { vector: false };

    /// The fastest that this processor can run.
    pub fn fastest() -> Sieve {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            return Sieve { vector: true };
        }
        Sieve::PORTABLE
    }

    /// The turns among `open` after which, `rest` turns later, the score may be within `spare` of its most.
    #[inline]
    pub(super) fn sift(
        self,
        score: &Score,
        at: &Position,
        open: Columns,
        rest: usize,
        spare: i32,
    ) -> Columns {
        match self.vector {
            // SAFETY: `vector` is set only where AVX2 was detected.
            #[cfg(target_arch = "x86_64")]
            true => unsafe { sift_avx2(score, at, open, rest, spare) },
            _ => sift_portably(score, at, open, rest, spare),
        }
    }
}

fn sift_portably(score: &Score, at: &Position, mut open: Columns, rest: usize, spare: i32) -> Columns {
    let mut spare = [spare; 18];
    for (term, &(high, low)) in score.terms.iter().zip(at) {
        let Some(shortfalls) = term.shortfalls.get(rest).filter(|_| open.0 != 0) else { break };
        let (high, low) = (term.high.row(high), term.low.row(low));
        open = open.keep(|column| {
            let pair = usize::from(high[column]) * term.low_size + usize::from(low[column]);
            spare[column] -= term.unit * i32::from(shortfalls[pair]);
            spare[column] >= 0
        });
    }
    open
}

/// Eight turns at a time, one in each lane.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn sift_avx2(score: &Score, at: &Position, mut open: Columns, rest: usize, spare: i32) -> Columns {
    use std::arch::x86_64::*;

    let lanes = |row: &[u16], first: usize| {
        _mm256_cvtepu16_epi32(bytemuck::pod_read_unaligned(bytemuck::cast_slice(&row[first..first + 8])))
    };
    let mut spare = [_mm256_set1_epi32(spare); 3];
    for (term, &(high, low)) in score.terms.iter().zip(at) {
        let Some(shortfalls) = term.shortfalls.get(rest).filter(|_| open.0 != 0) else { break };
        let (high, low) = (term.high.padded_row(high), term.low.padded_row(low));
        let (low_size, unit) = (_mm256_set1_epi32(term.low_size as i32), _mm256_set1_epi32(term.unit));
        for (first, spare) in [0, 8, 16].into_iter().zip(&mut spare) {
            if open.0 >> first & 0xff == 0 {
                continue;
            }
            let pairs = _mm256_add_epi32(_mm256_mullo_epi32(lanes(high, first), low_size), lanes(low, first));
            // SAFETY: padded rows hold only values of their coordinates, so each lane is the index of
            // a pair, and `shortfalls` has a byte for each pair and three more.
            let words = unsafe { _mm256_i32gather_epi32::<1>(shortfalls.as_ptr().cast(), pairs) };
            let units = _mm256_and_si256(words, _mm256_set1_epi32(0xff));
            *spare = _mm256_sub_epi32(*spare, _mm256_madd_epi16(units, unit));
            open.0 &= !((_mm256_movemask_ps(_mm256_castsi256_ps(*spare)) as u32) << first);
        }
    }
    open
}
