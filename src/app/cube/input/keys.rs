//! The action that each of the keys' commands asks for.

use bevy::prelude::*;

use crate::app::cube::action::{Choice, CubeAction, PracticeAction, TimerAction};
use crate::app::keys::CubeCommand;
use crate::app::settings::{Aids, Settings};

pub(in crate::app::cube) fn send_actions(
    mut commands: MessageReader<CubeCommand>,
    settings: Res<Settings>,
    mut actions: MessageWriter<CubeAction>,
) {
    actions.write_batch(commands.read().map(|&command| action_for(command, settings.aids)));
}

fn action_for(command: CubeCommand, aids: Aids) -> CubeAction {
    match command {
        CubeCommand::PlayPause => CubeAction::PlayPause,
        CubeCommand::Scramble => CubeAction::Scramble,
        CubeCommand::Solve => CubeAction::Solve,
        CubeCommand::MoveBack | CubeCommand::Undo => CubeAction::OneMove { forward: false },
        CubeCommand::MoveOn | CubeCommand::Redo => CubeAction::OneMove { forward: true },
        CubeCommand::StageBack => CubeAction::OneStep { forward: false },
        CubeCommand::StageOn => CubeAction::OneStep { forward: true },
        CubeCommand::ToStart => CubeAction::Jump(0.0),
        CubeCommand::ToEnd => CubeAction::Jump(f64::MAX),
        CubeCommand::Turn(turn) => CubeAction::Turn(turn),
        CubeCommand::XRay => Choice::Aids(Aids { x_ray: !aids.x_ray, ..aids }).into(),
        CubeCommand::Hint => PracticeAction::Hint.into(),
        CubeCommand::Release => TimerAction::Release.into(),
        CubeCommand::MarkMiss => TimerAction::ToggleMiss.into(),
        CubeCommand::Demo => CubeAction::ToggleDemo,
    }
}
