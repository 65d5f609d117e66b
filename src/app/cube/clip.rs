//! The cube scene as something to film.

use std::borrow::Cow;

use bevy::prelude::World;

use super::state::{CubePlayer, CubeState, Lesson, Mode};
use super::view::orbit::Orbit;
use crate::app::clip::{Clip, Part};
use crate::app::scene::Scene;
use crate::app::settings::Settings;
use crate::cube::Cube;
use crate::solve::{Solution, Stage};

/// How long the finished cube stays in the picture.
const CLOSING_SECONDS: f32 = 2.0;
const TIMING_STEP_SECONDS: f32 = 1.0 / 60.0;

/// A whole solve, or only this stage of it.
pub(crate) fn of_solve(start: Cube, solution: Solution, stage: Option<Stage>) -> Box<dyn Clip> {
    Box::new(CubeClip::of_solve(start, solution, stage, &Orbit::default()))
}

pub(in crate::app) fn on_screen(world: &World, part: Part) -> Result<Box<dyn Clip>, Cow<'static, str>> {
    let (state, player, orbit) =
        (world.resource::<CubeState>(), world.resource::<CubePlayer>(), world.resource::<Orbit>());
    if matches!(part, Part::Moment) {
        let mut player = player.clone();
        player.jump(player.position());
        return Ok(Box::new(CubeClip { player, mode: state.mode.clone(), orbit: orbit.clone() }));
    }
    let lesson = state.lesson().ok_or_else(|| t!("export.needs_solve"))?;
    let stage = lesson.stage_at(player).filter(|_| matches!(part, Part::Stage));
    Ok(Box::new(CubeClip::of_solve(player.state(0), lesson.solution.clone(), stage, orbit)))
}

struct CubeClip {
    player: CubePlayer,
    mode: Mode,
    orbit: Orbit,
}

impl CubeClip {
    fn of_solve(mut start: Cube, mut solution: Solution, stage: Option<Stage>, orbit: &Orbit) -> CubeClip {
        if let Some(stage) = stage {
            let earlier = solution.steps.iter().take_while(|step| step.stage != stage);
            let skipped: Vec<_> = earlier.flat_map(|step| step.moves.clone()).collect();
            start = start.after(&skipped);
            solution.steps.retain(|step| step.stage == stage);
            solution.hops.retain(|hop| hop.end > skipped.len());
            solution.hops.iter_mut().for_each(|hop| hop.end -= skipped.len());
        }
        let (lesson, mut player) = (Lesson::new(start, solution), CubePlayer::default());
        lesson.load_into(&mut player);
        player.play_after_rest();
        CubeClip { player, mode: Mode::Lesson(lesson), orbit: orbit.restarted() }
    }
}

impl Clip for CubeClip {
    fn scene(&self) -> Scene {
        Scene::Cube
    }

    /// Found by playing it unseen.
    fn seconds(&self, settings: &Settings) -> f32 {
        let (mut player, mut steps) = (self.player.clone(), 0);
        player.set_speed(settings.cube_speed);
        while player.is_moving() {
            player.advance(TIMING_STEP_SECONDS);
            steps += 1;
        }
        steps as f32 * TIMING_STEP_SECONDS + CLOSING_SECONDS
    }

    fn best_still(&self, _seconds: f32, _settings: &Settings) -> f32 {
        0.0
    }

    fn set_up(&self, world: &mut World) {
        world.insert_resource(self.player.clone());
        world.insert_resource(self.orbit.clone());
        world.resource_mut::<CubeState>().mode = self.mode.clone();
    }
}
