//! The sizes that the table comes in.

/// Classes, under the 16 upright symmetries, of the corners' twists and which corners are of the top.
pub(super) const ROWS: usize = 9930;
/// A cache line has a word for each of 15 placings of the middle edges, and one of fallback values.
pub(super) const WORDS_PER_LINE: usize = 16;
pub(super) const PLACINGS_PER_LINE: usize = WORDS_PER_LINE - 1;

/// Every table tells apart the corners' twists and layers, and the places and flips of the middle edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum TableSize {
    /// No more than that.
    Small,
    /// Also which middle edge is which.
    Medium,
    /// Also which of the other edges are of the top.
    Large,
}

impl TableSize {
    pub const ALL: [TableSize; 3] = [TableSize::Small, TableSize::Medium, TableSize::Large];

    /// The largest that fits.
    pub fn within(megabytes: u32) -> Option<TableSize> {
        TableSize::ALL.into_iter().rfind(|size| size.megabytes() <= megabytes)
    }

    /// In millions of bytes, rounded up.
    pub fn megabytes(self) -> u32 {
        (4 * self.words()).div_ceil(1_000_000) as u32
    }

    pub(super) fn words(self) -> usize {
        ROWS * self.words_per_row()
    }

    pub(super) fn words_per_row(self) -> usize {
        super::super::coordinates::SLICES / PLACINGS_PER_LINE * self.orders() * WORDS_PER_LINE
    }

    /// The ways that the edges can differ once the middle ones have their places and flips.
    pub(super) fn orders(self) -> usize {
        match self {
            TableSize::Small => 1,
            TableSize::Medium => 24,
            TableSize::Large => 70,
        }
    }

    /// An entry says: at most this far, one more, two more, or further.
    pub(super) fn base(self) -> usize {
        match self {
            TableSize::Small => 7,
            TableSize::Medium | TableSize::Large => 8,
        }
    }
}
