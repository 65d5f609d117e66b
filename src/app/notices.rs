//! Short messages that belong to no field: what was saved, copied, or could not be.

use std::fmt::Display;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::activity::Activity;
use super::ui::{Room, Shell, theme};
use super::{Layer, Phase};

const NEWS_SECONDS: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(Update, expire_news.in_set(Phase::Advance))
        .add_systems(EguiPrimaryContextPass, show_notices.in_set(Layer::Dialogs));
}

fn expire_news(time: Res<Time>, mut notices: ResMut<Notices>, mut activity: ResMut<Activity>) {
    notices.0.retain_mut(|notice| {
        let Some(seconds) = &mut notice.seconds_left else { return true };
        *seconds -= time.delta_secs();
        activity.keep_awake();
        *seconds > 0.0
    });
}

fn show_notices(room: Res<Room>, shell: Res<Shell>, mut notices: ResMut<Notices>) {
    // An audience should not see them; problems wait until the panels are back.
    if notices.0.is_empty() || shell.presenting {
        return;
    }
    let area = egui::Area::new("notices".into()).order(egui::Order::Tooltip);
    area.anchor(egui::Align2::CENTER_TOP, [0.0, 56.0]).show(&room.ctx, |ui| {
        ui.set_max_width(520.0);
        notices.0.retain(|notice| {
            let stays = notice.seconds_left.is_none();
            let outline = egui::Stroke::new(1.0, if stays { theme::WARNING } else { theme::ACCENT });
            let card = theme::card().stroke(outline).show(ui, |ui| {
                ui.label(&notice.text);
                stays && ui.button(t!("common.close")).clicked()
            });
            !card.inner
        });
    });
}

struct Notice {
    text: String,
    /// A problem has none: it stays until it is closed.
    seconds_left: Option<f32>,
}

#[derive(Resource, Default)]
pub(super) struct Notices(Vec<Notice>);

impl Notices {
    pub fn news(&mut self, text: impl Display) {
        self.add(text.to_string(), Some(NEWS_SECONDS));
    }

    pub fn problem(&mut self, text: impl Display) {
        self.add(text.to_string(), None);
    }

    fn add(&mut self, text: String, seconds_left: Option<f32>) {
        self.0.retain(|notice| notice.text != text);
        self.0.push(Notice { text, seconds_left });
    }
}
