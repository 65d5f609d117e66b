//! The table of least distances, at two bits an entry.

use std::sync::atomic::{AtomicU32, Ordering};

use super::super::table_memory::TableMemory;
use super::layout::Layout;
use super::size::{PLACINGS_PER_LINE, TableSize, WORDS_PER_LINE};

/// How far below the base the fallback values reach.
pub(super) const FALLBACK_LEVELS: usize = 3;

/// An entry has its low bit in the low half of its word and its high bit in the high half, and counts
/// the turns beyond the base. Where it is 0, the line's last word says how near the word's nearest is.
pub(super) struct Table {
    pub layout: Layout,
    pub words: TableMemory,
}

impl Table {
    /// With no entries yet; `None` if the memory is refused.
    pub fn empty(size: TableSize) -> Option<Table> {
        Some(Table { words: TableMemory::zeroed(size.words())?, layout: Layout::new(size) })
    }

    pub fn reader(&self) -> Reader<'_> {
        Reader { lines: self.words.as_chunks().0, base: self.layout.size.base() as u32 }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Reader<'a> {
    lines: &'a [[AtomicU32; WORDS_PER_LINE]],
    base: u32,
}

impl Reader<'_> {
    #[inline(always)]
    pub fn address(self, word: usize) -> *const AtomicU32 {
        self.lines.as_ptr().cast::<AtomicU32>().wrapping_add(word)
    }

    /// The most that [`Reader::bound`] can be.
    pub fn horizon(self) -> usize {
        self.base as usize + 3
    }

    /// No cube with this entry is solved in fewer turns.
    #[inline(always)]
    pub fn bound(self, word: usize, entry: usize) -> u32 {
        let (line, slot) = (&self.lines[word / WORDS_PER_LINE], word % WORDS_PER_LINE);
        let bits = line[slot].load(Ordering::Relaxed) >> entry;
        let beyond = (bits & 1) | (bits >> 15 & 2);
        let level = line[PLACINGS_PER_LINE].load(Ordering::Relaxed) >> (2 * slot) & 3;
        // Level 0 stands for all that is nearer still.
        let near = std::hint::select_unpredictable(level == 0, 0, self.base - FALLBACK_LEVELS as u32 + level);
        std::hint::select_unpredictable(beyond == 0, near, self.base + beyond)
    }
}
