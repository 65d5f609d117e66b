//! The moves on screen and the place in them, which every mode plays through.

pub mod clock;
pub mod panel;
pub mod sounds;
pub mod state;
#[cfg(test)]
mod tests;
pub mod update;
