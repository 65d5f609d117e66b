//! Which of the two scenes is on.

use bevy::prelude::*;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Scene {
    #[default]
    Cube,
    Pusher,
}
