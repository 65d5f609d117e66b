//! The components that say which part of the cube an entity is.

use bevy::prelude::*;

/// An index into `Piece::all`.
#[derive(Component)]
pub(in crate::app) struct Cubie(pub usize);

#[derive(Component)]
#[require(Visibility)]
pub(in crate::app) enum Part {
    Body(usize),
    /// The piece, and the sticker.
    Sticker(usize, usize),
    Hint(usize),
    /// The outline of a sticker to look for, or of its floating copy.
    Mark {
        sticker: usize,
        is_floating: bool,
    },
}

pub(super) fn shown(visible: bool) -> Visibility {
    if visible { Visibility::Inherited } else { Visibility::Hidden }
}
