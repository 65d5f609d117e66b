//! The lab: several methods on the same seeded cubes. Its tab takes the cube's place.

pub mod results;
pub mod state;
pub mod tab;
#[cfg(test)]
mod tests;
pub mod update;
