//! What a step is about: the stickers that matter, the pieces being solved, and where they go.

use bevy::prelude::*;

use super::CubePlayer;
use super::lesson::Lesson;
use super::model::NextTurn;
use super::paint::CubeLook;
use super::session::{Mode, Session};
use crate::app::camera::Viewpoint;
use crate::app::settings::Settings;
use crate::app::{Phase, Scene};
use crate::solve::teaching::Emphasis;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, direct_attention.in_set(Phase::Direct).run_if(in_state(Scene::Cube)));
}

pub(super) fn direct_attention(
    session: Res<Session>,
    player: Res<CubePlayer>,
    settings: Res<Settings>,
    view: Res<Viewpoint>,
    mut look: ResMut<CubeLook>,
    mut next: ResMut<NextTurn>,
) {
    let aids = settings.aids;
    let upcoming = player.moves().get(player.cursor()).copied().filter(|_| aids.arrow);
    let (emphasis, turn) = match &session.mode {
        Mode::Lesson(lesson) => (emphasis_of(lesson, &player), upcoming),
        Mode::Practice(practice) if !practice.round.is_done(&player.cube()) => (
            Emphasis::of_round(&practice.round.model, practice.round.start, player.moment().0),
            practice.hint,
        ),
        Mode::Primer(turn) => (Emphasis::default(), Some(*turn)),
        Mode::Free | Mode::Practice(_) => (Emphasis::default(), None),
    };
    let emphasis = if aids.highlight { emphasis } else { Emphasis::default() };
    look.set_if_neq(CubeLook {
        palette: settings.stickers,
        emphasis,
        x_ray: aids.x_ray,
        hint_stickers: aids.hint_stickers,
    });
    *next = NextTurn { turn, seen_from: view.position() };
}

fn emphasis_of(lesson: &Lesson, player: &CubePlayer) -> Emphasis {
    let Some(index) = lesson.current(player) else { return Emphasis::default() };
    let mut span = lesson.spans[index].clone();
    // A score-guided search works on a few pieces at a time.
    if let Some((start, hop)) = lesson.hop_at(player.cursor().min(span.end - 1)) {
        span = span.start.max(start)..span.end.min(hop.end);
    }
    let cubes = [player.state(span.start), player.moment().0, player.state(span.end)];
    Emphasis::of_step(&lesson.solution, &lesson.solution.steps[index], cubes)
}
