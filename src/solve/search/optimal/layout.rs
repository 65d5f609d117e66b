//! Where a cube's entry is: its corners choose a row and a symmetry, and the edges of its image under
//! that symmetry choose a word of the row and two bits of the word.

use std::array::from_fn;

use super::super::coordinates::{
    FIRST_MIDDLE_EDGE, SLICES, TWISTS, with_slice, with_slice_order, with_twist,
};
use super::super::symmetry::{UPRIGHT, upright_inverse};
use super::packed::{EdgeReader, Instructions, Packed, Portable};
use super::size::{PLACINGS_PER_LINE, ROWS, TableSize, WORDS_PER_LINE};
use crate::cube::cubies::Cubies;

/// A word has an entry for each way to flip the four middle edges.
pub(super) const ENTRIES_PER_WORD: usize = 16;

const EDGE_PLACES: u64 = 0xfff;
/// The layers of seven corners, which decide the eighth's.
const LAYER_KEYS: usize = 128;

/// A row's number times 16, plus the symmetry that takes some corners to the row's own.
#[derive(Clone, Copy, Default)]
pub(super) struct Row(u32);

impl Row {
    #[inline(always)]
    fn number_and_symmetry(self) -> (usize, usize) {
        (self.0 as usize / 16, self.0 as usize % 16)
    }
}

pub(super) struct Layout {
    pub size: TableSize,
    words_per_row: usize,
    /// The [`Row`] of each [`corner_key`].
    rows: Box<[u32; LAYER_KEYS * TWISTS]>,
    /// A cube with each row's own corners.
    pub representatives: Vec<Cubies>,
    readers: [EdgeReader; 16],
    /// By the mask of the middle edges' places, and by the marks that tell orders apart. A word's number
    /// in its row is the sum of the two.
    word_of_placing: Box<[u16; 1 << 12]>,
    word_of_order: [u16; 256],
    /// The mask of the middle edges' places, times this and then exclusive-or that, picks from the edge
    /// masks the four flips and then those marks.
    picks: (u64, u64),
}

impl Layout {
    pub fn new(size: TableSize) -> Layout {
        let (rows, representatives) = corner_classes();
        let mut layout = Layout {
            size,
            words_per_row: size.words_per_row(),
            rows,
            representatives,
            readers: from_fn(|symmetry| edge_reader(size, symmetry)),
            word_of_placing: bytemuck::zeroed_box(),
            word_of_order: [0; 256],
            picks: match size {
                TableSize::Small => (1, 0),
                TableSize::Medium => (1 | 1 << 16 | 1 << 32, 0),
                TableSize::Large => (1 | 1 << 16, EDGE_PLACES << 16),
            },
        };
        for placing in 0..SLICES {
            let (places, _) = layout.read_edges(Portable, &Packed::of(&with_slice(placing)), 0);
            let line = placing / PLACINGS_PER_LINE * size.orders();
            layout.word_of_placing[places] = (line * WORDS_PER_LINE + placing % PLACINGS_PER_LINE) as u16;
        }
        for order in 0..size.orders() {
            let (_, picked) = layout.read_edges(Portable, &Packed::of(&with_edges(size, 0, order)), 0);
            layout.word_of_order[picked / ENTRIES_PER_WORD] = (order * WORDS_PER_LINE) as u16;
        }
        layout
    }

    /// The row, and the symmetry.
    #[inline(always)]
    pub fn row(&self, cube: &Packed) -> (usize, usize) {
        self.row_of_key(corner_key(cube)).number_and_symmetry()
    }

    #[inline(always)]
    pub fn row_of_key(&self, key: usize) -> Row {
        Row(self.rows[key])
    }

    /// The number of the word in its row, and of the entry in its word.
    #[inline(always)]
    pub fn column(&self, instructions: impl Instructions, cube: &Packed, symmetry: usize) -> (usize, usize) {
        let (places, picked) = self.read_edges(instructions, cube, symmetry);
        let word = self.word_of_placing[places] + self.word_of_order[picked / ENTRIES_PER_WORD % 256];
        (usize::from(word), picked % ENTRIES_PER_WORD)
    }

    /// The number of the word in the table, and of the entry in its word.
    #[inline(always)]
    pub fn locate(&self, instructions: impl Instructions, cube: &Packed) -> (usize, usize) {
        self.locate_in(instructions, cube, self.row_of_key(corner_key(cube)))
    }

    /// As [`Layout::locate`], once the cube's row is known.
    #[inline(always)]
    pub fn locate_in(&self, instructions: impl Instructions, cube: &Packed, row: Row) -> (usize, usize) {
        let (row, symmetry) = row.number_and_symmetry();
        let (word, entry) = self.column(instructions, cube, symmetry);
        (row * self.words_per_row + word, entry)
    }

    #[inline(always)]
    fn read_edges(&self, instructions: impl Instructions, cube: &Packed, symmetry: usize) -> (usize, usize) {
        let masks = instructions.edge_masks(cube, &self.readers[symmetry]);
        let places = masks >> 48 & EDGE_PLACES;
        (places as usize, instructions.pick_bits(masks, (places * self.picks.0) ^ self.picks.1) as usize)
    }

    /// A cube whose edges have this word and entry; `None` for a word of fallback values.
    pub fn example(&self, word: usize, entry: usize) -> Option<Cubies> {
        let (line, slot, orders) = (word / WORDS_PER_LINE, word % WORDS_PER_LINE, self.size.orders());
        (slot < PLACINGS_PER_LINE).then(|| {
            let mut cubies = with_edges(self.size, line / orders * PLACINGS_PER_LINE + slot, line % orders);
            let places = (0..12).filter(|&place| usize::from(cubies.edges[place]) >= FIRST_MIDDLE_EDGE);
            places.enumerate().for_each(|(bit, place)| cubies.flips[place] = (entry >> bit & 1) as u8);
            cubies
        })
    }
}

/// The layers and the twists of the first seven corners, as one number.
#[inline(always)]
pub(super) fn corner_key(cube: &Packed) -> usize {
    let corners = cube.corners();
    // The products gather a bit from each byte, and sum the digits of four bytes in base 3.
    let layers = (corners & 0x0004_0404_0404_0404).wrapping_mul(0x0040_8102_0408_1020) >> 56;
    let sums = (corners >> 4 & 0x0003_0303_0303_0303).wrapping_mul(0x0103_091b);
    layers as usize % LAYER_KEYS * TWISTS + ((sums >> 24 & 0xff) + 81 * (sums >> 56)) as usize
}

fn corner_classes() -> (Box<[u32; LAYER_KEYS * TWISTS]>, Vec<Cubies>) {
    let mut rows = vec![u32::MAX; LAYER_KEYS * TWISTS];
    let mut representatives = Vec::with_capacity(ROWS);
    let inverses: [usize; 16] = from_fn(upright_inverse);
    for corners in (0..70).map(|choice| split_in_layers(69 - choice)) {
        for cubies in (0..TWISTS).map(|twist| Cubies { corners, ..with_twist(twist) }) {
            if rows[corner_key(&Packed::of(&cubies))] == u32::MAX {
                for (symmetry, inverse) in UPRIGHT.iter().zip(inverses).rev() {
                    let key = corner_key(&Packed::of(&symmetry.cubies(&cubies)));
                    rows[key] = (representatives.len() * 16 + inverse) as u32;
                }
                representatives.push(cubies);
            }
        }
    }
    assert_eq!(representatives.len(), ROWS);
    (rows.try_into().expect("the length is the array's"), representatives)
}

/// One of the 70 ways to share eight places between the four pieces of the top and those of the bottom.
fn split_in_layers(choice: usize) -> [u8; 8] {
    let bottom = (0..=u8::MAX).filter(|mask| mask.count_ones() == 4).nth(choice).expect("there are 70");
    let mut next = [0, 4];
    from_fn(|place| {
        let piece = &mut next[usize::from(bottom >> place & 1)];
        *piece += 1;
        *piece - 1
    })
}

fn with_edges(size: TableSize, placing: usize, order: usize) -> Cubies {
    let mut names = Cubies::SOLVED.edges;
    match size {
        TableSize::Small => {}
        TableSize::Medium => names = with_slice_order(order).edges,
        TableSize::Large => names[..FIRST_MIDDLE_EDGE].copy_from_slice(&split_in_layers(order)),
    }
    Cubies { edges: with_slice(placing).edges.map(|edge| names[usize::from(edge)]), ..Cubies::SOLVED }
}

/// An edge's mark: whether it is a middle one, two bits that tell orders apart, and its flip.
fn edge_reader(size: TableSize, symmetry: usize) -> EdgeReader {
    let mut reader = EdgeReader { sources: from_fn(|place| place as u8), marks: [0; 16], flips: [0; 16] };
    for (edge, &(image, flip)) in UPRIGHT[symmetry].edges().iter().enumerate() {
        let order = if size == TableSize::Large { image >> 2 & 1 } else { image & 3 };
        reader.marks[edge] = (image & 8 | order << 1 | flip) << 4;
        reader.sources[usize::from(image)] = edge as u8;
        reader.flips[usize::from(image)] = flip << 4;
    }
    reader
}
