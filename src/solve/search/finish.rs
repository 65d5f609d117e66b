//! Solving inside the domino group: the last stage of every method here.

use std::sync::LazyLock;

use super::coordinates::{
    CORNER_ORDER_MOVES, EDGE_ORDER_MOVES, MoveTable, ORDERS_OF_EIGHT, Placement, SLICE_ORDER_MOVES,
    edge_order, rank, slice_order, with_corner_order, with_edge_order,
};
use super::deep_table::{DeepTable, Space};
use super::distances::Distances;
use super::symmetry::{Classes, images};
use super::turns::{Columns, DOMINO_TURNS, Turn};
use crate::Cancel;

/// No position of the domino group needs more of its turns than this.
pub(super) const LONGEST_FINISH: usize = 18;

/// The longest finish to look for after a reduction of this length. Past 12 turns, trying another
/// reduction is quicker, unless this one is so short that it has few rivals.
pub(super) fn worthwhile_finish(reduction: usize) -> usize {
    LONGEST_FINISH.saturating_sub(reduction).max(12)
}

/// A position inside the domino group.
#[derive(Clone, Copy)]
pub(super) struct Orders {
    corners: u16,
    edges: u16,
    slice: u16,
}

impl Orders {
    #[inline]
    pub fn of(pieces: &Placement) -> Orders {
        Orders {
            corners: rank(&pieces.corners),
            edges: edge_order(&pieces.edges),
            slice: slice_order(&pieces.edges),
        }
    }
}

/// The order of the corners, up to symmetry, with the order of the U and D edges.
pub(super) struct CornersAndEdges {
    corner_moves: &'static MoveTable,
    edge_moves: &'static MoveTable,
    corner_classes: Classes,
    edge_images: Vec<[u16; 16]>,
}

impl CornersAndEdges {
    fn new() -> CornersAndEdges {
        let edge_images = |value| images(&with_edge_order(value), |image| edge_order(&image.edges));
        CornersAndEdges {
            corner_moves: &CORNER_ORDER_MOVES,
            edge_moves: &EDGE_ORDER_MOVES,
            corner_classes: Classes::new(ORDERS_OF_EIGHT, with_corner_order, |cubies| rank(&cubies.corners)),
            edge_images: (0..ORDERS_OF_EIGHT).map(edge_images).collect(),
        }
    }

    #[inline]
    fn index(&self, corners: u16, edges: u16) -> usize {
        let member = self.corner_classes.of_value[usize::from(corners)];
        self.index_under(member.class, edges, member.first_symmetry())
    }

    #[inline]
    fn index_under(&self, class: u16, edges: u16, symmetry: usize) -> usize {
        usize::from(class) * ORDERS_OF_EIGHT + usize::from(self.edge_images[usize::from(edges)][symmetry])
    }
}

impl Space for CornersAndEdges {
    const BITS: usize = 2;
    const FLOOR: usize = 8;
    const QUICK_DEPTH: usize = 8;
    const FULL_DEPTH: usize = 10;

    fn size(&self) -> usize {
        self.corner_classes.representatives.len() * ORDERS_OF_EIGHT
    }

    fn neighbours(&self, index: usize, mut visit: impl FnMut(usize)) {
        let corners = self.corner_moves.row(self.corner_classes.representatives[index / ORDERS_OF_EIGHT]);
        for (&corners, &edges) in corners.iter().zip(self.edge_moves.row((index % ORDERS_OF_EIGHT) as u16)) {
            let member = self.corner_classes.of_value[usize::from(corners)];
            for symmetry in Columns(member.symmetries.into()) {
                visit(self.index_under(member.class, edges, symmetry));
            }
        }
    }
}

/// The tables that bound how far a position of the domino group is from solved.
pub(super) struct Finisher {
    pub deep: DeepTable<CornersAndEdges>,
    slice_moves: &'static MoveTable,
    corners_and_slice: Distances,
    edges_and_slice: Distances,
}

pub(super) static FINISHER: LazyLock<Finisher> = LazyLock::new(|| Finisher {
    deep: DeepTable::new(CornersAndEdges::new()),
    slice_moves: &SLICE_ORDER_MOVES,
    corners_and_slice: Distances::new(&CORNER_ORDER_MOVES, &SLICE_ORDER_MOVES, (0, 0)),
    edges_and_slice: Distances::new(&EDGE_ORDER_MOVES, &SLICE_ORDER_MOVES, (0, 0)),
});

/// A search through the sequences of domino turns of one length, in a fixed order.
pub(super) struct Walk<'a, F> {
    /// How many turns from solved a sequence may end.
    pub slack: usize,
    /// Is shown each sequence that may end that near, and stops the search by taking one.
    pub accept: F,
    pub path: Vec<Turn>,
    pub cancel: &'a Cancel,
}

impl Finisher {
    /// The first of the shortest finishes that may follow `last`, if it has at most `limit` turns.
    #[inline]
    pub fn shortest(
        &self,
        start: Orders,
        last: Option<Turn>,
        limit: usize,
        cancel: &Cancel,
    ) -> Option<Vec<Turn>> {
        if !self.may_finish(start, limit) {
            return None;
        }
        let mut walk = Walk { slack: 0, accept: |_: &[Turn]| true, path: Vec::new(), cancel };
        (0..=limit).any(|length| self.walk(&mut walk, start, last, length)).then_some(walk.path)
    }

    /// Whether a sequence of `length` turns was accepted; it is then in `walk.path`.
    pub fn walk<F: FnMut(&[Turn]) -> bool>(
        &self,
        walk: &mut Walk<F>,
        start: Orders,
        last: Option<Turn>,
        length: usize,
    ) -> bool {
        self.may_finish(start, length + walk.slack) && self.descend(walk, start, last, length)
    }

    fn descend<F: FnMut(&[Turn]) -> bool>(
        &self,
        walk: &mut Walk<F>,
        at: Orders,
        last: Option<Turn>,
        length: usize,
    ) -> bool {
        let Some(rest) = length.checked_sub(1) else { return (walk.accept)(&walk.path) };
        if walk.cancel.is_cancelled() {
            return false;
        }
        let space = &self.deep.space;
        let corners = space.corner_moves.row(at.corners);
        let (edges, slice) = (space.edge_moves.row(at.edges), self.slice_moves.row(at.slice));
        let child =
            |column: usize| Orders { corners: corners[column], edges: edges[column], slice: slice[column] };

        // Each sieve runs without branches, so that its cache misses overlap.
        let reach = rest + walk.slack;
        let mut open = DOMINO_TURNS.after(last).keep(|column| self.small_tables_allow(child(column), reach));
        if reach <= self.deep.depth() && reach >= Self::LEAST_DEEP_REACH {
            open =
                open.keep(|column| self.deep.may_reach(space.index(corners[column], edges[column]), reach));
        }
        for column in open {
            let turn = DOMINO_TURNS.turn(column);
            walk.path.push(turn);
            if self.descend(walk, child(column), Some(turn), rest) {
                return true;
            }
            walk.path.pop();
        }
        false
    }

    /// Nearer than this the small tables prune well enough without a look into the large one.
    const LEAST_DEEP_REACH: usize = 6;

    #[inline]
    fn may_finish(&self, at: Orders, turns: usize) -> bool {
        self.small_tables_allow(at, turns)
            && (turns > self.deep.depth()
                || self.deep.may_reach(self.deep.space.index(at.corners, at.edges), turns))
    }

    #[inline]
    fn small_tables_allow(&self, at: Orders, turns: usize) -> bool {
        self.corners_and_slice.get(at.corners, at.slice).max(self.edges_and_slice.get(at.edges, at.slice))
            <= turns
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::random_turns;
    use super::super::turns::after_turns;
    use super::*;
    use crate::cube::cubies::Cubies;

    #[test]
    fn the_full_tables_never_overrate_a_distance_and_mostly_know_a_far_cube() {
        FINISHER.deep.deepen(&Cancel::default());
        let after = |length, case| {
            Orders::of(&Placement::of(&after_turns(
                &Cubies::SOLVED,
                &random_turns(&DOMINO_TURNS, length, case),
            )))
        };
        for case in 0..12_000 {
            assert!(FINISHER.may_finish(after(case % 12, case), case % 12), "case {case}");
        }
        assert!((0..1000).filter(|&case| FINISHER.may_finish(after(60, case), 10)).count() < 200);
    }
}
