//! The trainer. Rounds and the quiz are a mode; the timer and the progress are pages in the cube's place.

pub mod panel;
pub mod state;
pub mod student;
#[cfg(test)]
mod tests;
pub mod timer;
pub mod trainer;
pub mod update;
