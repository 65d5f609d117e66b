//! The browser of cases, one of which plays as an example.

pub mod browser;
pub mod panel;
pub mod state;
#[cfg(test)]
mod tests;
pub mod update;
