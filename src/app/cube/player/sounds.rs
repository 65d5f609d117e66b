//! A soft click as each layer comes to rest.

use bevy::prelude::*;

use super::clock::MoveDone;
use crate::app::order::UpdateSet;
use crate::app::sound::{Cue, Sound};
use crate::cube::moves::Span;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, click.in_set(UpdateSet::Transforms));
}

fn click(mut moves: MessageReader<MoveDone>, time: Res<Time>, mut cues: MessageWriter<Cue>) {
    // Turning the whole cube moves no layer.
    let turns = moves.read().filter(|MoveDone(turn)| turn.span() != Span::Whole);
    cues.write_batch(turns.last().map(|MoveDone(turn)| Cue {
        after: time.delta_secs(),
        semitones: turn.face() as u8 as f32 * 0.4 - 1.0,
        ..Cue::new(Sound::Click, 0.25)
    }));
}
