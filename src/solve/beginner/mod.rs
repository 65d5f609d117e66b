//! The beginner's method: layer by layer, one piece or one algorithm a step, each by a stated rule.

mod first_layers;
mod last_layer;
pub(super) mod rule;
mod solver;
mod step_builder;
#[cfg(test)]
mod tests;

pub(crate) use rule::{ALGORITHMS, Rule};
pub(crate) use solver::solve;
