//! The top bar, and the switches that belong to neither scene.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};
use bevy_egui::egui::{self, Key, RichText};
use bevy_egui::{EguiContext, EguiPrimaryContextPass};

use super::keys::Keys;
use super::{Room, theme, widgets};
use crate::app::settings::Settings;
use crate::app::{Layer, Scene};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shell>().add_systems(
        EguiPrimaryContextPass,
        (begin_pass, take_keys, show_top_bar, follow_full_screen).chain().in_set(Layer::Shell),
    );
}

fn begin_pass(
    mut context: Single<&mut EguiContext>,
    settings: Res<Settings>,
    mut room: ResMut<Room>,
    mut keys: ResMut<Keys>,
) {
    let ctx = context.get_mut().clone();
    // Scaling under a held slider would move the slider away from the pointer.
    if !ctx.input(|input| input.pointer.any_down()) {
        // Never so large that the panels would leave no room for the scene.
        let fitting = (ctx.viewport_rect().size() * ctx.zoom_factor() / theme::SMALLEST_WINDOW).min_elem();
        ctx.set_zoom_factor(settings.interface_scale.min(((fitting * 20.0 + 0.1).floor() / 20.0).max(1.0)));
    }
    *keys = Keys::read(&ctx);
    *room = Room { rect: ctx.viewport_rect(), ctx };
}

fn take_keys(keys: Res<Keys>, mut shell: ResMut<Shell>, mut next: ResMut<NextState<Scene>>) {
    for key in keys.plain() {
        match key {
            // F5 is what a presenter's remote sends.
            Key::P | Key::F5 => shell.presenting = !shell.presenting,
            Key::Escape if shell.presenting => shell.presenting = false,
            Key::Escape => shell.full_screen = false,
            Key::F11 => shell.full_screen = !shell.full_screen,
            Key::Questionmark | Key::F1 => shell.dialog = Some(Dialog::Keys),
            Key::Num1 => NextState::set_if_neq(&mut next, Scene::Cube),
            Key::Num2 => NextState::set_if_neq(&mut next, Scene::Pusher),
            _ => {}
        }
    }
}

fn show_top_bar(
    mut room: ResMut<Room>,
    mut shell: ResMut<Shell>,
    scene: Res<State<Scene>>,
    mut next: ResMut<NextState<Scene>>,
) {
    if shell.presenting {
        return;
    }
    let mut root = room.ui("shell");
    let frame = theme::panel().inner_margin(egui::Margin::symmetric(12, 8));
    egui::Panel::top("top bar").resizable(false).frame(frame).show(&mut root, |ui| {
        ui.horizontal(|ui| {
            ui.label(RichText::new("Twistfall").font(theme::bold(19.0)).color(theme::TEXT_STRONG));
            ui.add_space(theme::GAP * 2.0);
            for (choice, name) in [(Scene::Cube, t!("shell.cube")), (Scene::Pusher, t!("shell.pusher"))] {
                if widgets::tab(ui, &name, **scene == choice, 15.0).clicked() {
                    NextState::set_if_neq(&mut next, choice);
                }
            }
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                for (dialog, name) in [
                    (Dialog::Keys, t!("shell.keys")),
                    (Dialog::Settings, t!("shell.settings")),
                    (Dialog::Export, t!("shell.export")),
                ] {
                    if ui.button(name).clicked() {
                        shell.dialog = Some(dialog);
                    }
                }
                shell.presenting |=
                    ui.button(t!("shell.present")).on_hover_text(t!("shell.present_tip")).clicked();
            });
        });
    });
    room.rect = root.available_rect_before_wrap();
}

fn follow_full_screen(shell: Res<Shell>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let wanted = if shell.full_screen { full } else { WindowMode::Windowed };
    if window.mode != wanted {
        window.mode = wanted;
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Dialog {
    Keys,
    Settings,
    Export,
}

#[derive(Resource, Default)]
pub(in crate::app) struct Shell {
    /// The panels are hidden, and large captions shown.
    pub presenting: bool,
    pub full_screen: bool,
    pub dialog: Option<Dialog>,
}
