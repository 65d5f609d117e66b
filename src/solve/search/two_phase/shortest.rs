//! Shortest solutions for cubes that are near solved.

use std::array::from_fn;

use super::super::backward::NEAR_TABLE;
use super::super::symmetry::THIRDS;
use super::super::turns::{ALL_TURNS, Turn, after_turns};
use super::reduction::{Coset, Pruner};
use crate::Cancel;
use crate::cube::cubies::Cubies;

/// Cubes up to this many turns from solved get a shortest solution.
pub(in super::super) const NEAR: usize = 10;

/// A shortest solution, if the cube is [`NEAR`]: a search that meets the backward table, pruned by the
/// distance to the domino group on each axis.
pub(super) fn shortest(cubies: &Cubies, pruner: Pruner, cancel: &Cancel) -> Option<Vec<Turn>> {
    let columns = from_fn(|axis| from_fn(|column| THIRDS[axis].turn(ALL_TURNS.turn(column)).index()));
    let mut search = Search { cubies, pruner, cancel, columns, path: Vec::new() };
    let start = from_fn(|axis| Coset::of(&THIRDS[axis].cubies(cubies)));
    (0..=NEAR - NEAR_TABLE.depth).find_map(|length| {
        let in_range = start.iter().all(|&coset| pruner.may_reduce(coset, length + NEAR_TABLE.depth));
        in_range.then(|| search.descend(start, length))?
    })
}

struct Search<'a> {
    cubies: &'a Cubies,
    pruner: Pruner,
    cancel: &'a Cancel,
    /// Each turn as it is named with each axis upright.
    columns: [[usize; 18]; 3],
    path: Vec<Turn>,
}

impl Search<'_> {
    fn descend(&mut self, at: [Coset; 3], length: usize) -> Option<Vec<Turn>> {
        let Some(rest) = length.checked_sub(1) else {
            let way_home = NEAR_TABLE.way_home(after_turns(self.cubies, &self.path))?;
            return Some([self.path.clone(), way_home].concat());
        };
        if self.cancel.is_cancelled() {
            return None;
        }
        let (pruner, children) = (self.pruner, at.map(|coset| self.pruner.children(coset)));
        let mut open = ALL_TURNS.after(self.path.last().copied());
        for (children, columns) in children.iter().zip(&self.columns) {
            open =
                open.keep(|column| pruner.may_reduce(children.get(columns[column]), rest + NEAR_TABLE.depth));
        }
        open.find_map(|column| {
            self.path.push(ALL_TURNS.turn(column));
            let found = self.descend(from_fn(|axis| children[axis].get(self.columns[axis][column])), rest);
            self.path.pop();
            found
        })
    }
}
