//! Sound. The scenes send cues; the window plays them as they come, and a film mixes them into its track.

mod mixer;
#[cfg(target_os = "linux")]
mod pulse;
mod speaker;
mod synthesis;
mod track;

use bevy::prelude::*;

pub(super) use speaker::plugin as speaker_plugin;
pub(super) use synthesis::Sound;
pub(super) use track::Track;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>();
}

/// One sound to be played. All are short, so they follow the scene's speed and pauses by when they are sent.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) struct Cue {
    pub sound: Sound,
    /// Seconds into the frame that sends it.
    pub after: f32,
    /// From 0 to 1.
    pub loudness: f32,
    /// From -1 at the left to 1 at the right.
    pub across: f32,
    pub semitones: f32,
}

impl Cue {
    pub fn new(sound: Sound, loudness: f32) -> Cue {
        Cue { sound, after: 0.0, loudness, across: 0.0, semitones: 0.0 }
    }
}
