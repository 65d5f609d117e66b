//! The cube while following along: in its true colours, from one place, to be compared with the real one.

use bevy::prelude::{Vec2, default};

use super::look::CubeLook;
use crate::app::cube::narration::Narration;
use crate::app::cube::state::{CubePlayer, CubeState, Follow, Page, Route};

/// Degrees to the right of the front and above the horizon. The front must be the face that is seen best.
const ENTRY_ANGLES: Vec2 = Vec2::new(20.0, 20.0);
const ROUTE_ANGLES: Vec2 = Vec2::new(26.0, 27.0);

pub(super) fn angles(follow: &Follow) -> Option<Vec2> {
    follow.is_on().then(|| if follow.shown_entry().is_some() { ENTRY_ANGLES } else { ROUTE_ANGLES })
}

pub(super) fn look(state: &CubeState, player: &CubePlayer) -> CubeLook {
    let upcoming = player.moves().get(player.cursor()).copied();
    if let Some(entry) = state.follow.shown_entry() {
        let marks = entry.selected.filter(|_| upcoming.is_none()).into_iter().collect();
        return CubeLook { painted: Some(entry.stickers), marks, next_move: upcoming, ..default() };
    }
    let page = state.follow.shown_route().map(Route::page);
    let (Some(Page::Move { step, moves }), Some(lesson)) = (page, state.lesson()) else { return default() };
    let now = Narration::of_step(lesson, player, *step);
    let marks = match (now.step.piece, now.step.pair) {
        (Some(piece), _) => piece.stickers.clone(),
        (_, Some(pair)) => pair.pieces(now.cross).iter().flat_map(|piece| piece.stickers.clone()).collect(),
        _ => now.look.map(|look| look.marks).unwrap_or_default(),
    };
    // No arrow while the cube catches up with the page before, or lingers after showing this one.
    CubeLook { marks, next_move: upcoming.filter(|_| moves.contains(&player.cursor())), ..default() }
}
