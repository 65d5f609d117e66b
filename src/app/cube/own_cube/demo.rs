//! Scrambling and solving over and over, with nobody at the keys.

use bevy::prelude::{In, Res, ResMut, Resource, Time};

use crate::app::cube::form::Form;
use crate::app::cube::player::state::CubePlayer;
use crate::app::cube::practice::trainer::Trainer;
use crate::app::cube::state::Screen;
use crate::app::cube::{lesson, own_cube};
use crate::app::settings::Settings;
use crate::support::seed;

/// How long a solved or a scrambled cube is shown.
const WAIT_SECONDS: f32 = 1.8;

#[derive(Resource, Default)]
pub struct Demo {
    /// `None` while it is off.
    still_seconds: Option<f32>,
}

impl Demo {
    pub fn is_on(&self) -> bool {
        self.still_seconds.is_some()
    }

    pub fn stop(&mut self) {
        self.still_seconds = None;
    }
}

pub fn toggle(_: In<()>, mut demo: ResMut<Demo>, mut player: ResMut<CubePlayer>) {
    demo.still_seconds = demo.still_seconds.xor(Some(WAIT_SECONDS));
    // A step that repeats would never let it go on.
    if player.repeating().is_some() {
        player.step(true);
    }
}

pub fn run(
    mut demo: ResMut<Demo>,
    mut screen: Screen,
    mut form: ResMut<Form>,
    (time, settings, trainer): (Res<Time>, Res<Settings>, Res<Trainer>),
) {
    let Some(still) = &mut demo.still_seconds else { return };
    let is_busy = screen.state.is_searching() || screen.state.proving.is_some() || screen.player.is_moving();
    *still = if is_busy { 0.0 } else { *still + time.delta_secs() };
    if *still < WAIT_SECONDS {
        return;
    }
    match screen.state.lesson() {
        Some(lesson) if lesson.current(&screen.player).is_some() => screen.player.play(),
        None if !screen.player.cube().is_solved() => {
            lesson::update::solve(&mut screen, form.chosen_options(&settings, &trainer), true)
        }
        _ => own_cube::update::show_scramble(&mut screen, &mut form, seed::fresh()),
    }
}
