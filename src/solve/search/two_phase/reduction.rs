//! The table of the first phase: how far a cube is from the domino group.

use std::sync::LazyLock;

use super::super::coordinates::{
    FLIP_MOVES, FLIPS, MoveTable, SLICE_MOVES, SLICES, TWIST_MOVES, TWISTS, flip, slice, twist, with_flip,
    with_slice, with_twist,
};
use super::super::deep_table::{DeepTable, Space};
use super::super::symmetry::{Classes, images};
use super::super::turns::Columns;
use crate::cube::cubies::Cubies;

pub(super) static REDUCTION: LazyLock<DeepTable<Cosets>> = LazyLock::new(|| DeepTable::new(Cosets::new()));

/// All that decides which turns bring a cube into the domino group.
#[derive(Clone, Copy)]
pub(super) struct Coset {
    twist: u16,
    flip: u16,
    slice: u16,
}

impl Coset {
    #[inline]
    pub fn of(cubies: &Cubies) -> Coset {
        Coset { twist: twist(cubies), flip: flip(cubies), slice: slice(cubies) }
    }
}

/// Cosets, numbered by the symmetry class of the twist and then by the slice and flip as that class
/// sees them. That takes a fifth more entries than classes of flip and slice would, but the tables
/// that find an entry fit the processor's cache.
pub(super) struct Cosets {
    moves: [&'static MoveTable; 3],
    twist_classes: Classes,
    flip_images: Vec<[u16; 16]>,
    /// The slice's image times [`FLIPS`], plus the flips that the symmetry adds: swapping the F/B and
    /// R/L axes flips the edges that are on the wrong side of the middle layer's border.
    slice_images: Vec<[u32; 16]>,
}

/// The cosets one turn from a coset.
pub(super) struct Children([&'static [u16]; 3]);

impl Children {
    #[inline]
    pub fn get(&self, column: usize) -> Coset {
        Coset { twist: self.0[0][column], flip: self.0[1][column], slice: self.0[2][column] }
    }
}

impl Cosets {
    fn new() -> Cosets {
        let slice_and_flip = |image: &Cubies| u32::from(slice(image)) * FLIPS as u32 + u32::from(flip(image));
        Cosets {
            moves: [&TWIST_MOVES, &FLIP_MOVES, &SLICE_MOVES],
            twist_classes: Classes::new(TWISTS, with_twist, twist),
            flip_images: (0..FLIPS).map(|value| images(&with_flip(value), flip)).collect(),
            slice_images: (0..SLICES).map(|value| images(&with_slice(value), slice_and_flip)).collect(),
        }
    }

    #[inline]
    pub fn children(&self, at: Coset) -> Children {
        Children([self.moves[0].row(at.twist), self.moves[1].row(at.flip), self.moves[2].row(at.slice)])
    }

    #[inline]
    pub fn index(&self, at: Coset) -> usize {
        let member = self.twist_classes.of_value[usize::from(at.twist)];
        self.index_under(member.class, at, member.first_symmetry())
    }

    #[inline]
    fn index_under(&self, class: u16, at: Coset, symmetry: usize) -> usize {
        let flip = self.flip_images[usize::from(at.flip)][symmetry];
        let slice_and_flip = self.slice_images[usize::from(at.slice)][symmetry] ^ u32::from(flip);
        usize::from(class) * SLICES * FLIPS + slice_and_flip as usize
    }
}

impl Space for Cosets {
    const BITS: usize = 4;
    const FLOOR: usize = 0;
    const QUICK_DEPTH: usize = 7;
    const FULL_DEPTH: usize = 9;

    fn size(&self) -> usize {
        self.twist_classes.representatives.len() * SLICES * FLIPS
    }

    fn neighbours(&self, index: usize, mut visit: impl FnMut(usize)) {
        let twist = self.twist_classes.representatives[index / (SLICES * FLIPS)];
        let at = Coset { twist, flip: (index % FLIPS) as u16, slice: (index / FLIPS % SLICES) as u16 };
        let children = self.children(at);
        for child in (0..18).map(|column| children.get(column)) {
            let member = self.twist_classes.of_value[usize::from(child.twist)];
            for symmetry in Columns(member.symmetries.into()) {
                visit(self.index_under(member.class, child, symmetry));
            }
        }
    }
}

/// The table as deep as it was when a search began.
#[derive(Clone, Copy)]
pub(super) struct Pruner {
    table: &'static DeepTable<Cosets>,
    depth: usize,
}

impl Pruner {
    pub fn new() -> Pruner {
        Pruner { table: &REDUCTION, depth: REDUCTION.depth() }
    }

    #[inline]
    pub fn children(self, at: Coset) -> Children {
        self.table.space.children(at)
    }

    /// False only if the domino group is further than `turns`.
    #[inline]
    pub fn may_reduce(self, at: Coset, turns: usize) -> bool {
        turns > self.depth || self.table.may_reach(self.table.space.index(at), turns)
    }

    /// The children among `open` that may reduce in `turns`.
    #[inline]
    pub fn sift(self, children: &Children, open: Columns, turns: usize) -> Columns {
        if turns > self.depth {
            return open;
        }
        open.keep(|column| self.table.may_reach(self.table.space.index(children.get(column)), turns))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Cancel;

    #[test]
    fn the_table_has_the_known_number_of_cosets_at_each_distance() {
        REDUCTION.deepen(&Cancel::default());
        let classes = &REDUCTION.space.twist_classes;
        let mut counts = [0; Cosets::FULL_DEPTH + 1];
        for class in 0..classes.representatives.len() {
            let twists = classes.of_value.iter().filter(|member| usize::from(member.class) == class).count();
            for index in class * SLICES * FLIPS..(class + 1) * SLICES * FLIPS {
                let within = (0..counts.len()).rev().take_while(|&turns| REDUCTION.may_reach(index, turns));
                within.last().into_iter().for_each(|distance| counts[distance] += twists);
            }
        }
        assert_eq!(counts, [1, 4, 50, 592, 7156, 87236, 1043817, 12070278, 124946368, 821605960]);
    }
}
