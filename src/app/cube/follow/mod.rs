//! Following along with a real cube: entering it, and then a page for each move.

pub mod entered_cube;
pub mod look;
pub mod panel;
pub mod route;
pub mod state;
#[cfg(test)]
mod tests;
pub mod update;
