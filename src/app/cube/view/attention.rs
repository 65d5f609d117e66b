//! Chooses what the picture stresses, from the lesson and the aids that are on.

use bevy::prelude::*;

use super::look::{CubeLook, NextTurn};
use crate::app::camera::Viewpoint;
use crate::app::cube::state::{CubePlayer, CubeState, Lesson, Mode};
use crate::app::settings::Settings;
use crate::solve::teaching::Emphasis;

pub(super) fn choose_look(
    state: Res<CubeState>,
    player: Res<CubePlayer>,
    settings: Res<Settings>,
    view: Res<Viewpoint>,
    mut look: ResMut<CubeLook>,
    mut next: ResMut<NextTurn>,
) {
    let aids = settings.aids;
    let upcoming = player.moves().get(player.cursor()).copied().filter(|_| aids.arrow);
    let (emphasis, turn) = match &state.mode {
        Mode::Lesson(lesson) => (emphasis_of(lesson, &player), upcoming),
        Mode::Practice(practice) if !practice.round.is_done(&player.cube()) => (
            Emphasis::of_round(&practice.round.model, practice.round.start, player.moment().0),
            practice.hint,
        ),
        Mode::Notation(turn) => (Emphasis::default(), Some(*turn)),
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
