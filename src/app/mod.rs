//! The window. Its cube also works in any Bevy app: see [`CubePlugin`].

mod activity;
pub(crate) mod bench;
mod camera;
pub(crate) mod clip;
pub(crate) mod cube;
mod engine;
pub(crate) mod export;
mod files;
mod job;
mod keys;
pub(crate) mod launch;
mod meshes;
mod notices;
mod order;
mod plugins;
pub(crate) mod pusher;
mod scene;
pub(crate) mod settings;
mod sound;
mod storage;
#[cfg(test)]
mod tests;
mod ui;
mod window;

pub use cube::{CubeModel, CubePlayer, CubePlugin};
