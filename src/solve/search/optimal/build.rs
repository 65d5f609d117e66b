//! Filling the table breadth first: a row at a time, so that it stays in the cache, and all 16 entries
//! of a word at once.
//!
//! While it is built, an entry is 0 if it was reached earlier, 1 if at the last distance, 2 if at this
//! one, and 3 if not yet. After each distance but the last, 1 becomes 0 and 2 becomes 1.

use std::array::from_fn;
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::super::coordinates::{FIRST_MIDDLE_EDGE, ORDERS_OF_FOUR, rank, with_slice_order};
use super::super::symmetry::{UPRIGHT, upright_inverse};
use super::super::turns::ALL_TURNS;
use super::layout::{ENTRIES_PER_WORD, Layout};
use super::packed::{Packed, Portable};
use super::size::{PLACINGS_PER_LINE, ROWS, WORDS_PER_LINE};
use super::table::{FALLBACK_LEVELS, Table};
use super::threads::share_out;
use crate::Cancel;
use crate::cube::cubies::Cubies;

/// Fills the table, and gives the number of entries at each distance; `None` if it was cancelled.
/// `report` is told the share that is done.
pub(super) fn build(table: &Table, cancel: &Cancel, report: &(dyn Fn(f32) + Sync)) -> Option<Vec<u64>> {
    let (size, last) = (table.layout.size, table.layout.size.base() + 2);
    let frontier_words = size.words_per_row().div_ceil(64);
    let builder = Builder {
        table,
        ways_back: WaysBack::new(&table.layout),
        frontier: bytemuck::zeroed_vec(ROWS * frontier_words),
        frontier_words,
    };
    share_out(ROWS, cancel, |row| {
        for line in builder.row(row).as_chunks::<WORDS_PER_LINE>().0 {
            line[..PLACINGS_PER_LINE].iter().for_each(|word| word.store(u32::MAX, Relaxed));
            line[PLACINGS_PER_LINE].store(0, Relaxed);
        }
    });
    let (solved, entry) = table.layout.locate(Portable, &Packed::of(&Cubies::SOLVED));
    table.words[solved].fetch_and(!(1 << entry), Relaxed);

    let mut counts = vec![1];
    for distance in 1..=last {
        let sets_fallback = (size.base() - FALLBACK_LEVELS..size.base()).contains(&(distance - 1));
        share_out(ROWS, cancel, |row| builder.advance(row, sets_fallback));
        let (reached, rows_done) = (AtomicU64::new(0), AtomicUsize::new(0));
        share_out(ROWS, cancel, |row| {
            reached.fetch_add(builder.reach(row), Relaxed);
            // Each distance takes about as long as all those before it.
            let within = rows_done.fetch_add(1, Relaxed) as f32 / ROWS as f32;
            report((1.0 + within) / (2 << (last - distance)) as f32);
        });
        counts.push(reached.into_inner());
    }
    (!cancel.is_cancelled()).then_some(counts)
}

struct Builder<'a> {
    table: &'a Table,
    ways_back: WaysBack,
    /// A bit for each word: whether it has an entry of the last distance.
    frontier: Vec<AtomicU64>,
    frontier_words: usize,
}

impl Builder<'_> {
    fn row(&self, row: usize) -> &[AtomicU32] {
        let length = self.table.layout.size.words_per_row();
        &self.table.words[row * length..][..length]
    }

    fn frontier(&self, row: usize) -> &[AtomicU64] {
        &self.frontier[row * self.frontier_words..][..self.frontier_words]
    }

    /// Makes the newest entries the frontier. A word that is still unreached may rise a fallback level.
    fn advance(&self, row: usize, sets_fallback: bool) {
        for (words, frontier) in self.row(row).chunks(64).zip(self.frontier(row)) {
            let mut has_newest = 0;
            for (number, line) in words.as_chunks::<WORDS_PER_LINE>().0.iter().enumerate() {
                let mut unreached = 0;
                for (slot, word) in line[..PLACINGS_PER_LINE].iter().enumerate() {
                    let bits = word.load(Relaxed);
                    let (low, high) = (bits & 0xffff, bits >> 16);
                    word.store((low & high) << 16 | high, Relaxed);
                    has_newest |= u64::from(high & !low != 0) << (number * WORDS_PER_LINE + slot);
                    unreached |= u32::from(bits == u32::MAX) << (2 * slot);
                }
                if sets_fallback {
                    let levels = &line[PLACINGS_PER_LINE];
                    levels.store(levels.load(Relaxed) + unreached, Relaxed);
                }
            }
            frontier.store(has_newest, Relaxed);
        }
    }

    /// Marks the row's unreached entries that are one turn from the frontier, and counts them.
    fn reach(&self, row: usize) -> u64 {
        let (layout, mut near) = (&self.table.layout, vec![0u16; self.row(row).len()]);
        for turn in ALL_TURNS.turns() {
            let (next, symmetry) = layout.row(&Packed::of(&layout.representatives[row].then(turn.cubies())));
            let (words, ways) = (self.row(next), &self.ways_back.by_turn[turn.index()][symmetry]);
            for (group, frontier) in self.frontier(next).iter().enumerate() {
                let mut frontier = frontier.load(Relaxed);
                while frontier != 0 {
                    let word = group * 64 + frontier.trailing_zeros() as usize;
                    frontier &= frontier - 1;
                    let (bits, way) = (words[word].load(Relaxed), ways[word]);
                    let [low, high] = ((bits & !(bits >> 16)) as u16).to_le_bytes().map(usize::from);
                    let sets = &self.ways_back.sets[usize::from(way.shuffle)];
                    near[usize::from(way.word)] |= sets[0][low] | sets[1][high];
                }
            }
        }
        let mark = |(word, &near): (&AtomicU32, &u16)| {
            let bits = word.load(Relaxed);
            let new = u32::from(near) & bits & bits >> 16;
            word.store(bits & !new, Relaxed);
            u64::from(new.count_ones())
        };
        self.row(row).iter().zip(&near).map(mark).sum()
    }
}

/// Where a turn or a symmetry takes a word, and how it shuffles the word's entries.
#[derive(Clone, Copy, Default)]
struct Way {
    word: u16,
    /// An order of the four flips, times 16, plus those that are then changed.
    shuffle: u16,
}

/// The entries whose images decide a shuffle.
const PROBES: [usize; 5] = [0, 1, 2, 4, 8];

impl Way {
    fn from_images(word: usize, images: [usize; PROBES.len()]) -> Way {
        let order: [u8; 4] = from_fn(|bit| (images[bit + 1] ^ images[0]).trailing_zeros() as u8);
        Way { word: word as u16, shuffle: rank(&order) * ENTRIES_PER_WORD as u16 + images[0] as u16 }
    }
}

struct WaysBack {
    /// For each turn, symmetry and word: the way that undoes the symmetry and then the turn.
    by_turn: [[Vec<Way>; 16]; 18],
    /// For each shuffle: the images of the sets of entries 0 to 7, and of 8 to 15.
    sets: Vec<[[u16; 256]; 2]>,
}

impl WaysBack {
    fn new(layout: &Layout) -> WaysBack {
        let shuffles: Vec<[usize; ENTRIES_PER_WORD]> =
            (0..ORDERS_OF_FOUR * ENTRIES_PER_WORD).map(shuffled_entries).collect();
        let examples: Vec<Vec<Cubies>> = (0..layout.size.words_per_row())
            .map(|word| PROBES.iter().filter_map(|&entry| layout.example(word, entry)).collect())
            .collect();
        let ways = |change: &dyn Fn(&Cubies) -> Cubies| -> Vec<Way> {
            let way = |probes: &Vec<Cubies>| {
                if probes.is_empty() {
                    return Way::default();
                }
                let images =
                    from_fn(|probe| layout.column(Portable, &Packed::of(&change(&probes[probe])), 0));
                Way::from_images(images[0].0, images.map(|(_, entry)| entry))
            };
            examples.iter().map(way).collect()
        };
        let symmetries = from_fn(upright_inverse).map(|back| ways(&|cubies| UPRIGHT[back].cubies(cubies)));
        let by_turn = from_fn(|turn| {
            let turn = ways(&|cubies| cubies.then(ALL_TURNS.turn(turn).inverse().cubies()));
            let then_turn = |first: &Way| {
                let second = turn[usize::from(first.word)];
                let [one, other] = [first, &second].map(|way| &shuffles[usize::from(way.shuffle)]);
                Way::from_images(second.word.into(), PROBES.map(|entry| other[one[entry]]))
            };
            symmetries.each_ref().map(|symmetry| symmetry.iter().map(then_turn).collect())
        });
        let image =
            |entries: &[usize], set: usize| (0..8).map(|bit| (set as u16 >> bit & 1) << entries[bit]).sum();
        let sets =
            shuffles.iter().map(|entries| from_fn(|half| from_fn(|set| image(&entries[8 * half..], set))));
        WaysBack { by_turn, sets: sets.collect() }
    }
}

/// Where a shuffle takes each entry.
fn shuffled_entries(shuffle: usize) -> [usize; ENTRIES_PER_WORD] {
    let edges = with_slice_order(shuffle / ENTRIES_PER_WORD).edges;
    let place = |bit: usize| usize::from(edges[FIRST_MIDDLE_EDGE + bit]) - FIRST_MIDDLE_EDGE;
    from_fn(|entry| {
        (0..4).fold(shuffle % ENTRIES_PER_WORD, |image, bit| image ^ (entry >> bit & 1) << place(bit))
    })
}
