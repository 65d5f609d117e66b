//! A Rubik's cube that teaches its solvers, and a coin-pusher lottery that anyone can check.

#![warn(missing_docs)]

#[macro_use]
extern crate rust_i18n;

i18n!("assets/locales", fallback = "en");

pub mod app;
mod cli;
pub mod cube;
pub mod draw;
mod seed;
pub mod solve;
mod store;
mod task;
mod text;

pub use cli::run;
pub use task::Cancel;
