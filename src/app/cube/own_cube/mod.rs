//! The user's own cube: scrambled, typed, painted or turned by hand.

pub mod demo;
pub mod net;
pub mod net_dialog;
pub mod panel;
pub mod tab;
#[cfg(test)]
mod tests;
pub mod text;
pub mod text_box;
pub mod update;
