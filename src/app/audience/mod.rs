//! A second window with only the show. The show is drawn once, into a picture that both windows display.
//!
//! A scene paints its captions on [`state::Audience::canvas`], a layer of its own in the one egui context. No other
//! layer reaches the picture, so no panel, notice or dialog can.

pub(super) mod cameras;
pub(super) mod preview;
pub(super) mod state;
#[cfg(test)]
pub(super) mod tests;
pub(super) mod window;
