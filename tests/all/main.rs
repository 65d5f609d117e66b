//! One binary for all the integration tests, since each would link Bevy again.

mod cube;
mod draw;
mod render;
mod search;
