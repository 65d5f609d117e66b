//! A person's solve beside the solver's, and timers' files of solves to pick one from.

pub mod panel;
pub mod solve_file;
pub mod solve_list;
pub mod state;
#[cfg(test)]
mod tests;
pub mod update;
