//! What a film shows, and how long that takes.

use bevy::prelude::*;

use crate::app::Scene;
use crate::app::cube::CubePlayer;
use crate::app::cube::lesson::Lesson;
use crate::app::cube::orbit::Orbit;
use crate::app::cube::session::{self as cube, Mode};
use crate::app::pusher::session as pusher;
use crate::app::pusher::show::{Billing, CELEBRATION_SECONDS, Playbill, Show};
use crate::app::settings::Settings;
use crate::app::ui::fonts::Fonts;
use crate::cube::Cube;
use crate::solve::{Solution, Stage};

/// How long the finished cube stays in the picture.
const CLOSING_SECONDS: f32 = 2.0;
const TIMING_STEP_SECONDS: f32 = 1.0 / 60.0;

#[derive(Clone)]
pub(crate) struct Subject(Kind);

#[derive(Clone)]
enum Kind {
    Cube { player: CubePlayer, mode: Box<Mode>, orbit: Orbit },
    Draw(Playbill),
}

impl Subject {
    /// A whole solve, or only this stage of it.
    pub fn solve(start: Cube, solution: Solution, stage: Option<Stage>) -> Subject {
        Subject::solve_seen_from(start, solution, stage, &Orbit::default())
    }

    pub(super) fn solve_seen_from(
        mut start: Cube,
        mut solution: Solution,
        stage: Option<Stage>,
        orbit: &Orbit,
    ) -> Subject {
        if let Some(stage) = stage {
            let earlier = solution.steps.iter().take_while(|step| step.stage != stage);
            let skipped: Vec<_> = earlier.flat_map(|step| step.moves.clone()).collect();
            start = start.after(&skipped);
            solution.steps.retain(|step| step.stage == stage);
            solution.hops.retain(|hop| hop.end > skipped.len());
            solution.hops.iter_mut().for_each(|hop| hop.end -= skipped.len());
        }
        let (lesson, mut player) = (Lesson::new(solution), CubePlayer::default());
        lesson.load_into(&mut player, start);
        player.play();
        player.rest();
        Subject(Kind::Cube { player, mode: Box::new(Mode::Lesson(lesson)), orbit: orbit.restarted() })
    }

    /// The cube scene exactly as it is now.
    pub(super) fn moment(player: &CubePlayer, session: &cube::Session, orbit: &Orbit) -> Subject {
        let mut player = player.clone();
        player.jump(player.position());
        Subject(Kind::Cube { player, mode: Box::new(session.mode.clone()), orbit: orbit.clone() })
    }

    pub fn draw(bill: Playbill) -> Subject {
        Subject(Kind::Draw(bill))
    }
}

#[derive(Clone)]
pub(crate) struct Film {
    pub subject: Subject,
    pub settings: Settings,
    pub size: [u32; 2],
    pub fps: u32,
    /// The second at which a picture is taken, or a film begins.
    pub at: Option<f32>,
}

impl Film {
    pub(in crate::app) fn scene(&self) -> Scene {
        if matches!(self.subject.0, Kind::Cube { .. }) { Scene::Cube } else { Scene::Pusher }
    }

    /// Its length, found by playing it unseen.
    pub(super) fn seconds(&self) -> f32 {
        match &self.subject.0 {
            Kind::Cube { player, .. } => {
                let (mut player, mut steps) = (player.clone(), 0);
                player.set_speed(self.settings.cube_speed);
                while player.is_moving() {
                    player.advance(TIMING_STEP_SECONDS);
                    steps += 1;
                }
                steps as f32 * TIMING_STEP_SECONDS + CLOSING_SECONDS
            }
            Kind::Draw(bill) => {
                let mut show = patient_show(bill);
                while !show.is_over() {
                    show.advance(1.0);
                }
                show.elapsed() / self.settings.pusher_speed
            }
        }
    }

    /// The scrambled cube, or the winner amid the confetti.
    pub(super) fn best_still(&self, seconds: f32) -> f32 {
        if self.scene() == Scene::Cube {
            0.0
        } else {
            seconds - CELEBRATION_SECONDS * 0.45 / self.settings.pusher_speed
        }
    }

    pub(super) fn set_up(&self, world: &mut World) {
        match self.subject.0.clone() {
            Kind::Cube { player, mode, orbit } => {
                world.insert_resource(player);
                world.insert_resource(orbit);
                world.resource_mut::<cube::Session>().mode = *mode;
            }
            Kind::Draw(bill) => {
                let show = patient_show(&bill);
                show.labels
                    .iter()
                    .chain([&bill.seed])
                    .for_each(|text| world.resource_mut::<Fonts>().cover(text));
                world.resource_mut::<pusher::Session>().show = Some(show);
            }
        }
    }
}

fn patient_show(bill: &Playbill) -> Show {
    let mut show = Show::new(bill.clone(), Billing::Replay);
    show.patient = true;
    show
}
