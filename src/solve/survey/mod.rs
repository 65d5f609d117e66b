//! The lab: several methods on the same seeded cubes, and the figures that compare them.

mod entry;
mod summary;
mod table;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use entry::{Entry, ScoreRule};
pub(crate) use summary::{Spread, Summary};
pub(crate) use table::to_csv;
pub(crate) use trial::{Trial, run};
