//! The cube's panels. Each draws into a `Ui`, and asks for changes by pushing actions.

mod card;
mod cases;
mod lab;
mod net;
mod notation;
mod practice;
mod solve;
mod steps;
mod transport;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::input::{self, Drag};
use super::lab::Lab;
use super::orbit::Orbit;
use super::paint::CubeLook;
use super::session::{Form, Session, Tab};
use super::{CubeAction, CubePlayer, captions};
use crate::app::camera::Viewpoint;
use crate::app::files::Files;
use crate::app::settings::Settings;
use crate::app::ui::caption::Captions;
use crate::app::ui::keys::Keys;
use crate::app::ui::{Room, Shell, widgets};
use crate::app::{Layer, Scene};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Scene).run_if(in_state(Scene::Cube)));
}

fn show(
    (room, shell, keys): (Res<Room>, Res<Shell>, Res<Keys>),
    mut bench: Bench,
    mut tabs: Local<TabStates>,
    mut drag: Local<Drag>,
    (mut view, mut orbit): (ResMut<Viewpoint>, ResMut<Orbit>),
) {
    for action in keys.0.iter().filter_map(|&press| input::action_for(press)) {
        bench.ask(action);
    }
    bench.settings.aids.x_ray ^= keys.plain().any(|key| key == egui::Key::V);

    let mut root = room.ui("cube");
    if !shell.presenting {
        show_controls(&mut root, &mut bench, &mut tabs);
        if bench.form.tab == Tab::Lab {
            view.cover();
            return widgets::page(&mut root, "lab", |ui| lab::show_results(ui, &mut bench));
        }
        widgets::side_panel(egui::Panel::right("lesson")).show(&mut root, |ui| card::show(ui, &mut bench));
        transport::show(&mut root, &mut bench);
        net::show(&room.ctx, &mut bench, &mut tabs.net);
    }

    let frame = root.available_rect_before_wrap();
    let scene = root.interact(frame, "scene".into(), egui::Sense::CLICK | egui::Sense::DRAG);
    if let Some(turn) = drag.follow(&scene, &view, &mut orbit) {
        bench.ask(CubeAction::Turn(turn));
    }
    let captions = Captions::new(&root, frame);
    if shell.presenting {
        captions::paint(&captions, &bench.session, &bench.player, &bench.settings.stickers);
    }
    view.set_room(room.ctx.viewport_rect(), if shell.presenting { captions.room_for_scene() } else { frame });
}

fn show_controls(root: &mut egui::Ui, bench: &mut Bench, states: &mut TabStates) {
    let tabs = [
        (Tab::Solve, t!("tab.solve")),
        (Tab::Cases, t!("tab.cases")),
        (Tab::Practice, t!("tab.practice")),
        (Tab::Notation, t!("tab.notation")),
        (Tab::Lab, t!("tab.lab")),
    ];
    let mut tab = bench.form.tab;
    widgets::tabbed_panel(root, &mut tab, &tabs, |ui, tab| match tab {
        Tab::Solve => solve::show(ui, bench, &mut states.net),
        Tab::Cases => cases::show(ui, bench, &mut states.cases),
        Tab::Practice => practice::show(ui, bench, &mut states.practice),
        Tab::Notation => notation::show(ui, bench),
        Tab::Lab => lab::show_controls(ui, bench, &mut states.lab),
    });
    bench.form.tab = tab;
}

/// What only one tab needs to remember.
#[derive(Default)]
struct TabStates {
    net: Option<net::Net>,
    cases: cases::Browser,
    practice: practice::Choice,
    lab: lab::Plan,
}

/// What the panels read, and the fields that they edit.
#[derive(SystemParam)]
struct Bench<'w> {
    session: Res<'w, Session>,
    player: Res<'w, CubePlayer>,
    look: Res<'w, CubeLook>,
    form: ResMut<'w, Form>,
    settings: ResMut<'w, Settings>,
    lab: ResMut<'w, Lab>,
    files: ResMut<'w, Files>,
    actions: MessageWriter<'w, CubeAction>,
}

impl Bench<'_> {
    fn ask(&mut self, action: CubeAction) {
        self.actions.write(action);
    }

    fn ask_on_click(&mut self, response: egui::Response, action: CubeAction) {
        if response.clicked() {
            self.ask(action);
        }
    }
}
