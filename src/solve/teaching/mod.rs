//! What a lesson points at: the pieces that matter in a step, and what a case looks like.

pub(crate) mod case_picture;
pub(crate) mod domino;
mod emphasis;
mod piece;
mod reading;

pub(crate) use emphasis::{Emphasis, Glow};
pub(crate) use piece::Piece;
