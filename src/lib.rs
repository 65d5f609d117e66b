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
mod support;

#[cfg(feature = "app")]
pub mod app;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod bench;
#[cfg(feature = "cli")]
mod cli;
pub mod cube;
#[cfg(feature = "draw")]
pub mod draw;
pub mod solve;
#[cfg(feature = "cli")]
mod teach;

#[cfg(feature = "cli")]
pub use cli::run;
pub use support::cancel::Cancel;
