//! A game as it is watched.

mod events;
mod player;
mod setup;
mod simulation;
mod standings;

pub use events::PlaybackEvent;
pub use player::{CELEBRATION_SECONDS, Fault, Playback, TICKS};
pub use setup::{GameSetup, texts_of};
pub use simulation::Layout;
