//! The course: its map, which is a tab, and a unit that the student works through, which is a mode.

pub mod captions;
pub mod look;
pub mod next;
pub mod panel;
pub mod round;
pub mod state;
#[cfg(test)]
mod tests;
pub mod update;
