//! The lab: several methods on the same seeded cubes, and the figures that compare them.

mod summary;
mod surveyed_method;
mod table;
#[cfg(test)]
mod tests;
mod trial;

pub(crate) use summary::{Spread, Summary};
pub(crate) use surveyed_method::{ScoreRule, SurveyedMethod};
pub(crate) use table::to_csv;
pub(crate) use trial::{Trial, run};
