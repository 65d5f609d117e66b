//! Copying a solve as text or as a link.

use bevy::prelude::{In, Res, ResMut, Resource};
use bevy_egui::EguiClipboard;

use crate::app::activity::Activity;
use crate::app::cube::state::CubeState;
use crate::app::job::{Job, take_result};
use crate::app::notices::Notices;
use crate::solve::export;

#[derive(Clone, Copy)]
pub enum CopyAs {
    Text,
    Link,
}

/// A painted cube needs a search for its scramble, so the text is made in the background.
#[derive(Resource, Default)]
pub struct Copying(Option<Job<String>>);

pub fn start(In(format): In<CopyAs>, state: Res<CubeState>, mut copying: ResMut<Copying>) {
    let Some(lesson) = state.lesson() else { return };
    let (start, scramble, solution) = (lesson.start, state.scramble().to_vec(), lesson.solution.clone());
    copying.0 = Some(Job::spawn_parallel(move |_| match format {
        CopyAs::Text => export::as_text(&start, &scramble, &solution),
        CopyAs::Link => export::twizzle_link(&start, &scramble, &solution),
    }));
}

pub fn poll(
    mut copying: ResMut<Copying>,
    clipboard: Option<ResMut<EguiClipboard>>,
    mut notices: ResMut<Notices>,
    mut activity: ResMut<Activity>,
) {
    activity.keep_awake_if(copying.0.is_some());
    if let (Some(text), Some(mut clipboard)) = (take_result(&mut copying.0, &mut notices), clipboard) {
        clipboard.set_text(&text);
        notices.news(t!("common.copied"));
    }
}
