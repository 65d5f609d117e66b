//! A Rubik's cube that teaches its solvers, and a coin-pusher lottery that anyone can check.
//!
//! | Feature | Adds |
//! |---|---|
//! | none | [`cube`] and [`solve`] |
//! | `draw` | `draw`: name lists, the machine and receipts |
//! | `cli` | `run`, and the binary with every command that needs no graphics |
//! | `app` (default) | `app`: the window, and its cube as a Bevy plugin |

// Only the full build can tell what nothing uses.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

#[macro_use]
extern crate rust_i18n;

i18n!("assets/locales", fallback = "en");

// First, since its `t!` serves all that follow.
#[macro_use]
mod language;

#[cfg(feature = "app")]
pub mod app;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod clock;
pub mod cube;
#[cfg(feature = "draw")]
pub mod draw;
#[cfg(feature = "cli")]
mod relay;
mod seed;
pub mod solve;
mod store;
mod task;
#[cfg(feature = "cli")]
mod teach;
mod text;
#[cfg(feature = "app")]
mod twitch;
#[cfg(all(feature = "draw", target_family = "wasm"))]
mod web;

#[cfg(feature = "cli")]
pub use cli::run;
pub use task::Cancel;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use teach::training::internals as training_internals;
