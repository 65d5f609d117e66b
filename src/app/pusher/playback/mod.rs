//! A game as it is watched.

mod events;
mod player;
mod setup;
mod simulation;

pub use events::PlaybackEvent;
pub use player::{CELEBRATION_SECONDS, Playback, TICKS};
pub use setup::GameSetup;
pub use simulation::Layout;
