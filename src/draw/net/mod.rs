//! The only code that uses the network.

pub(crate) mod relay;
#[cfg(feature = "app")]
pub(crate) mod twitch;
