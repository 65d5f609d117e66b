//! The cube while following along: in its true colours, from one place, to be compared with the real one.

use bevy::prelude::{Vec2, default};

use super::entered_cube::EnteredCube;
use super::route::RoutePage;
use super::state::Follow;
use crate::app::cube::lesson::narration::Narration;
use crate::app::cube::player::state::CubePlayer;
use crate::app::cube::view::look::CubeLook;

/// Degrees to the right of the front and above the horizon. The front must be the face that is seen best.
const ENTRY_ANGLES: Vec2 = Vec2::new(20.0, 20.0);
const ROUTE_ANGLES: Vec2 = Vec2::new(26.0, 27.0);

pub fn angles(follow: &Follow) -> Vec2 {
    if follow.is_entering() { ENTRY_ANGLES } else { ROUTE_ANGLES }
}

pub fn of(follow: &Follow, entry: &EnteredCube, player: &CubePlayer) -> CubeLook {
    let upcoming = player.moves().get(player.cursor()).copied();
    if follow.is_entering() {
        let marks = entry.selected.filter(|_| upcoming.is_none()).into_iter().collect();
        return CubeLook { painted: Some(entry.stickers), marks, next_move: upcoming, ..default() };
    }
    let Some((route, lesson)) = follow.route() else { return default() };
    let RoutePage::Move { step, moves } = route.page() else { return default() };
    let now = Narration::of_step(lesson, player, *step);
    let marks = match (now.step.piece, now.step.pair) {
        (Some(piece), _) => piece.stickers.clone(),
        (_, Some(pair)) => pair.pieces(now.cross).iter().flat_map(|piece| piece.stickers.clone()).collect(),
        _ => now.look.map(|look| look.marks).unwrap_or_default(),
    };
    // No arrow while the cube catches up with the page before, or lingers after showing this one.
    CubeLook { marks, next_move: upcoming.filter(|_| moves.contains(&player.cursor())), ..default() }
}
