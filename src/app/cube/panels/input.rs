//! All that a panel may read.

use bevy::ecs::system::SystemParam;
use bevy::prelude::Res;

use crate::app::cube::state::{CubePlayer, CubeState, Form, Lab};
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
}
