//! The story: one cube through the methods, from a person's solve down to the proven fewest moves.

pub mod panel;
pub mod state;
#[cfg(test)]
mod tests;
pub mod update;
