//! Moves the player on with the time, and says what it has done.

use bevy::prelude::*;

use super::state::CubePlayer;
use crate::app::cube::state::CubeState;
use crate::app::order::UpdateSet;
use crate::cube::{Cube, Move};

/// A layer has come to rest. A move that is taken back comes as its inverse; a jump sends nothing.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct MoveDone(pub Move);

/// The lesson has come to the step with this index, by playing or by a jump; `None` is its end.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct StepReached(pub Option<usize>);

pub fn plugin(app: &mut App) {
    app.init_resource::<CubePlayer>()
        .add_message::<MoveDone>()
        .add_systems(Update, advance.in_set(UpdateSet::Clocks));
}

/// Steps need a lesson, which a [`CubePlugin`](crate::app::CubePlugin) alone does not have.
pub fn steps_plugin(app: &mut App) {
    app.add_message::<StepReached>()
        .add_systems(Update, announce_steps.in_set(UpdateSet::Clocks).after(advance));
}

fn advance(time: Res<Time>, mut player: ResMut<CubePlayer>, mut done: MessageWriter<MoveDone>) {
    done.write_batch(player.advance(time.delta_secs()).into_iter().map(MoveDone));
}

fn announce_steps(
    (state, player): (Res<CubeState>, Res<CubePlayer>),
    mut announced: Local<Option<(Cube, StepReached)>>,
    mut reached: MessageWriter<StepReached>,
) {
    // The first cube tells one lesson from the next.
    let now = state.lesson().map(|lesson| (player.state(0), StepReached(lesson.current(&player))));
    if std::mem::replace(&mut *announced, now) != now {
        reached.write_batch(now.map(|(_, step)| step));
    }
}
