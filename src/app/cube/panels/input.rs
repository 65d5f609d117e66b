//! All that a panel may read.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Real, Res, Time};

use crate::app::cube::state::{CubePlayer, CubeState, Form, Lab, Trainer};
use crate::app::cube::view::look::CubeLook;
use crate::app::settings::Settings;

#[derive(SystemParam)]
pub(in crate::app::cube) struct PanelInput<'w> {
    pub state: Res<'w, CubeState>,
    pub player: Res<'w, CubePlayer>,
    pub look: Res<'w, CubeLook>,
    pub form: Res<'w, Form>,
    pub settings: Res<'w, Settings>,
    pub lab: Res<'w, Lab>,
    pub trainer: Res<'w, Trainer>,
    pub real_time: Res<'w, Time<Real>>,
}
