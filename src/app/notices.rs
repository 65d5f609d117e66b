//! Short messages that belong to no field: what was saved, copied, or could not be.

use std::fmt::Display;

use bevy::prelude::*;

use super::activity::Activity;
use super::order::UpdateSet;

const NEWS_SECONDS: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_message::<CloseNotice>()
        .add_systems(Update, remove_notices.in_set(UpdateSet::Clocks));
}

fn remove_notices(
    time: Res<Time>,
    mut closed: MessageReader<CloseNotice>,
    mut notices: ResMut<Notices>,
    mut activity: ResMut<Activity>,
) {
    for CloseNotice(text) in closed.read() {
        notices.remove(text);
    }
    activity.keep_awake_if(std::mem::take(&mut notices.has_new));
    notices.list.retain_mut(|notice| {
        let Some(seconds) = &mut notice.seconds_left else { return true };
        *seconds -= time.delta_secs();
        activity.keep_awake();
        *seconds > 0.0
    });
}

/// Holds the notice's text.
#[derive(Message)]
pub(super) struct CloseNotice(pub String);

pub(super) struct Notice {
    pub text: String,
    seconds_left: Option<f32>,
}

impl Notice {
    /// A problem stays until it is closed.
    pub fn is_problem(&self) -> bool {
        self.seconds_left.is_none()
    }
}

#[derive(Resource, Default)]
pub(super) struct Notices {
    list: Vec<Notice>,
    has_new: bool,
}

impl Notices {
    pub fn news(&mut self, text: impl Display) {
        self.add(text.to_string(), Some(NEWS_SECONDS));
    }

    pub fn problem(&mut self, text: impl Display) {
        self.add(text.to_string(), None);
    }

    pub fn iter(&self) -> impl Iterator<Item = &Notice> {
        self.list.iter()
    }

    fn add(&mut self, text: String, seconds_left: Option<f32>) {
        self.remove(&text);
        self.list.push(Notice { text, seconds_left });
        self.has_new = true;
    }

    pub fn remove(&mut self, text: &str) {
        self.list.retain(|notice| notice.text != text);
    }
}
