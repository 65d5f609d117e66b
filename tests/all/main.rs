//! One binary for all the integration tests, since each would link Bevy again.

mod cube;
mod draw;
#[cfg(feature = "app")]
mod render;
mod search;
