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

/// Eight turns at a time, one in each lane, and the turns left over one by one. The lanes are filled
/// by single loads: the gather instruction measured slower than the portable path.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn sift_avx2(score: &Score, at: &Position, mut open: Columns, rest: usize, spare: i32) -> Columns {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    let (mut spare_in_lanes, mut spare) = ([_mm256_set1_epi32(spare); 2], [spare; 8]);
    for (term, &(high, low)) in score.terms.iter().zip(at) {
        let Some(shortfalls) = term.shortfalls.get(rest).filter(|_| open.0 != 0) else { break };
        // SAFETY: rows of move tables hold only values of their coordinates, and `shortfalls` has an
        // entry for each pair of those. Only such pairs are passed below.
        let shortfall = |pair: u32| i32::from(unsafe { *shortfalls.get_unchecked(pair as usize) });
        let (high, last_high) = term.high.row(high).as_chunks::<8>();
        let (low, last_low) = term.low.row(low).as_chunks::<8>();
        let (low_size, unit) = (_mm256_set1_epi32(term.low_size as i32), _mm256_set1_epi32(term.unit));
        for (block, ((&high, &low), spare)) in high.iter().zip(low).zip(&mut spare_in_lanes).enumerate() {
            if open.0 >> (8 * block) & 0xff == 0 {
                continue;
            }
            let (high, low) = (_mm256_cvtepu16_epi32(cast(high)), _mm256_cvtepu16_epi32(cast(low)));
            let pairs: [u32; 8] = cast(_mm256_add_epi32(_mm256_mullo_epi32(high, low_size), low));
            *spare = _mm256_sub_epi32(*spare, _mm256_madd_epi16(cast(pairs.map(shortfall)), unit));
            open.0 &= !((_mm256_movemask_ps(_mm256_castsi256_ps(*spare)) as u32) << (8 * block));
        }
        for (n, ((&last_high, &last_low), spare)) in
            last_high.iter().zip(last_low).zip(&mut spare).enumerate()
        {
            *spare -=
                term.unit * shortfall(u32::from(last_high) * term.low_size as u32 + u32::from(last_low));
            open.0 &= !(u32::from(*spare < 0) << (8 * high.len() + n));
        }
    }
    open
}
