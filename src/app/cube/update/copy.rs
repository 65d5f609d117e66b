//! Copying a solve as text or as a link.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use crate::app::activity::Activity;
use crate::app::cube::action::{CopyAs, CubeAction};
use crate::app::cube::state::{CubePlayer, CubeState};
use crate::app::job::{Job, take_result};
use crate::app::notices::Notices;
use crate::solve::export;

/// A painted cube needs a search for its scramble, so the text is made in the background.
pub(super) fn copy_solves(
    mut actions: MessageReader<CubeAction>,
    (state, player): (Res<CubeState>, Res<CubePlayer>),
    mut writing: Local<Option<Job<String>>>,
    clipboard: Option<ResMut<EguiClipboard>>,
    mut notices: ResMut<Notices>,
    mut activity: ResMut<Activity>,
) {
    for action in actions.read() {
        if let (&CubeAction::Copy(form), Some(lesson)) = (action, state.lesson()) {
            let (start, scramble, solution) =
                (player.state(0), state.scramble.clone(), lesson.solution.clone());
            *writing = Some(Job::spawn_parallel(move |_| match form {
                CopyAs::Text => export::as_text(&start, &scramble, &solution),
                CopyAs::Link => export::twizzle_link(&start, &scramble, &solution),
            }));
        }
    }
    activity.keep_awake_if(writing.is_some());
    if let (Some(text), Some(mut clipboard)) = (take_result(&mut writing, &mut notices), clipboard) {
        clipboard.set_text(&text);
        notices.news(t!("common.copied"));
    }
}
