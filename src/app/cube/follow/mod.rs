//! Following along with a real cube: entering it, a page for each move, and the way back from a slip.

pub mod captions;
pub mod entered_cube;
mod familiar;
pub mod look;
pub mod panel;
mod recovery;
pub mod route;
mod screens;
pub mod state;
#[cfg(test)]
mod tests;
pub mod update;
mod way_back;
