//! The letters of the notation, each of which plays as an example.

pub mod move_pad;
pub mod panel;
#[cfg(test)]
mod tests;

use bevy::prelude::In;

use super::mode::Mode;
use super::state::Screen;
use crate::cube::{Cube, Move};

pub fn show(In(turn): In<Move>, mut screen: Screen) {
    screen.show_example(Cube::SOLVED, Mode::Notation(turn), Vec::new());
    screen.player.load(Cube::SOLVED, &[turn]);
    screen.player.play();
}
