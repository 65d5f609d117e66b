//! A game as it is watched.

mod ceremony;
mod collisions;
mod events;
mod heats;
mod layout;
mod player;
mod setup;
mod simulation;
mod standings;

pub use ceremony::{Ceremony, Moment};
pub use events::{PlaybackEvent, Seen, TRAY_FALL_TICKS};
pub use layout::{Layout, Round};
pub use player::{CELEBRATION_SECONDS, COUNTDOWN_SECONDS, Fault, Playback, TICKS};
pub use setup::{GameSetup, names_with_tickets, roll_of, texts_of};
