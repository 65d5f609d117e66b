//! CFOP as people solve it: a shortest cross, F2L by triggers, and algorithms for the last layer.

pub(super) mod case;
pub(super) mod case_set;
mod case_view;
pub(crate) mod cross;
mod f2l;
mod last_layer;
pub(super) mod patterns;
pub(crate) mod practice;
pub(super) mod progress;
pub(super) mod slot;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use case::Case;
pub(crate) use case_set::CaseSet;
pub(crate) use case_view::{case_start, case_view};
pub(crate) use slot::{Pair, Slot};
pub(crate) use solver::solve;
