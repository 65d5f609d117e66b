//! The cube: its state, its moves, and the ways people write them down.

pub(crate) mod cubies;
pub(crate) mod face;
pub(crate) mod moves;
mod state;

pub use face::{Colour, Face};
pub use moves::{Move, count_moves, format_moves};
pub use state::Cube;
