//! Large tables of distances that are usable when shallow and are deepened in place.
//!
//! An entry is either a true distance or unknown, which means "further than the table's depth". So a
//! table that is half deepened, or half loaded, is still sound, and searches may read it meanwhile.

use std::io::{self, Read};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::table_memory::TableMemory;
use super::turns::Columns;
use crate::Cancel;

/// Words that are expanded in one go.
const WORDS_PER_BLOCK: usize = 1 << 14;

/// A numbered set of positions, with the goal at index 0.
pub(super) trait Space: Sync {
    /// Bits in an entry: 2 or 4.
    const BITS: usize;
    /// Distances up to this one share an entry value.
    const FLOOR: usize;
    /// The depth that takes only a moment to build.
    const QUICK_DEPTH: usize;
    const FULL_DEPTH: usize;

    fn size(&self) -> usize;

    /// Visits every index of every position that is one turn from this one.
    fn neighbours(&self, index: usize, visit: impl FnMut(usize));
}

pub(super) struct DeepTable<S> {
    pub space: S,
    pub words: TableMemory,
    depth: AtomicUsize,
}

impl<S: Space> DeepTable<S> {
    const PER_WORD: usize = 32 / S::BITS;
    const MASK: u32 = (1 << S::BITS) - 1;

    /// Builds to the quick depth, on this thread: a pool thread that waited here for others could be
    /// handed a job that needs this very table.
    pub fn new(space: S) -> DeepTable<S> {
        let words = TableMemory::zeroed(space.size().div_ceil(Self::PER_WORD)).expect("out of memory");
        let table = DeepTable { space, words, depth: S::QUICK_DEPTH.into() };
        table.mark(0, 0);
        let mut frontier = vec![0u32];
        for distance in 1..=S::QUICK_DEPTH {
            frontier.sort_unstable();
            for index in std::mem::take(&mut frontier) {
                table.space.neighbours(index as usize, |next| {
                    if table.mark(next, distance) && distance < S::QUICK_DEPTH {
                        frontier.push(next as u32);
                    }
                });
            }
        }
        table
    }

    /// Every position this near the goal has its entry.
    pub fn depth(&self) -> usize {
        self.depth.load(Ordering::Acquire)
    }

    pub fn is_full(&self) -> bool {
        self.depth() == S::FULL_DEPTH
    }

    /// False only if the goal is further than `turns`, which must not exceed [`DeepTable::depth`].
    #[inline]
    pub fn may_reach(&self, index: usize, turns: usize) -> bool {
        self.entry(index).wrapping_sub(1) < Self::entry_for(turns)
    }

    #[inline]
    fn entry_for(distance: usize) -> u32 {
        distance.saturating_sub(S::FLOOR) as u32 + 1
    }

    #[inline]
    fn entry(&self, index: usize) -> u32 {
        let word = self.words[index / Self::PER_WORD].load(Ordering::Relaxed);
        word >> (index % Self::PER_WORD * S::BITS) & Self::MASK
    }

    /// Sets an entry that is still unknown. Threads that race here write the same value.
    #[inline]
    fn mark(&self, index: usize, distance: usize) -> bool {
        let unknown = self.entry(index) == 0;
        if unknown {
            let bits = Self::entry_for(distance) << (index % Self::PER_WORD * S::BITS);
            self.words[index / Self::PER_WORD].fetch_or(bits, Ordering::Relaxed);
        }
        unknown
    }

    /// Builds to the full depth on the current rayon pool, unless cancelled.
    pub fn deepen(&self, cancel: &Cancel) {
        for distance in self.depth() + 1..=S::FULL_DEPTH {
            self.words.par_chunks(WORDS_PER_BLOCK).enumerate().for_each(|(block, words)| {
                for (offset, word) in words.iter().enumerate().take_while(|_| !cancel.is_cancelled()) {
                    let first = (block * WORDS_PER_BLOCK + offset) * Self::PER_WORD;
                    for bit in Self::entries_at(word.load(Ordering::Relaxed), distance - 1) {
                        self.space.neighbours(first + bit / S::BITS, |next| _ = self.mark(next, distance));
                    }
                }
            });
            if cancel.is_cancelled() {
                return;
            }
            self.depth.fetch_max(distance, Ordering::Release);
        }
    }

    /// The lowest bit of each entry of this word that holds this distance.
    fn entries_at(word: u32, distance: usize) -> Columns {
        let lowest_bits = u32::MAX / Self::MASK;
        let differences = word ^ (lowest_bits * Self::entry_for(distance));
        Columns(!(0..S::BITS).fold(0, |any, bit| any | differences >> bit) & lowest_bits)
    }

    /// Takes in a full table that was written before.
    pub fn load(&self, label: &str, source: impl Read, cancel: &Cancel) -> io::Result<()> {
        self.words.read(label, source, cancel)?;
        self.depth.store(S::FULL_DEPTH, Ordering::Release);
        Ok(())
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.words)
    }
}
