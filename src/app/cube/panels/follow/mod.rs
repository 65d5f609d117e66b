//! The one panel of following along, which has a page for each thing to do.

mod entry;
mod frame;
mod route;
mod welcome;

use bevy_egui::egui::{self, Ui};

use super::actions::Actions;
use super::input::PanelInput;
use crate::app::cube::state::FollowScreen;
use crate::app::ui::theme;

const WIDTH: f32 = 480.0;

pub(super) fn show(root: &mut Ui, input: &PanelInput, actions: &mut Actions) {
    let follow = &input.state.follow;
    let panel = egui::Panel::right("follow").resizable(false).exact_size(WIDTH);
    panel.frame(theme::panel().inner_margin(16)).show(root, |ui| {
        match (follow.screen, follow.shown_route().zip(input.state.lesson())) {
            (Some(FollowScreen::Welcome), _) => welcome::show(ui, input, actions),
            (Some(FollowScreen::Entry), _) => entry::show(ui, input, actions),
            (_, Some((route, lesson))) => route::show(ui, input, actions, route, lesson),
            _ => frame::show_title(ui, actions, &t!("follow.solving"), ""),
        }
    });
}
