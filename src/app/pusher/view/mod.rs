//! The picture of the game on screen: the machine in 3D, and what is written over it.

pub mod announcement;
mod cabinet;
pub mod captions;
pub mod coins;
pub mod dimensions;
pub mod labels;
mod machine;
mod result;
pub mod wording;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((cabinet::plugin, coins::plugin, machine::plugin));
}
