//! The pusher's panels. Each draws into a `Ui`, and asks for changes by pushing actions.

mod audit;
mod game;
mod history;
mod names;
mod start;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Key};

use super::audit::Audits;
use super::session::{Form, Session, Tab};
use super::{PusherAction, cabinet, captions, labels};
use crate::app::camera::Viewpoint;
use crate::app::files::Files;
use crate::app::settings::Settings;
use crate::app::ui::caption::Captions;
use crate::app::ui::keys::Keys;
use crate::app::ui::{Room, Shell, widgets};
use crate::app::{Layer, Scene};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Scene).run_if(in_state(Scene::Pusher)));
}

fn show(
    (room, shell, keys): (Res<Room>, Res<Shell>, Res<Keys>),
    mut bench: Bench,
    mut plan: Local<audit::Plan>,
    mut view: ResMut<Viewpoint>,
) {
    for key in keys.plain() {
        match key {
            Key::Enter | Key::PageDown => bench.ask(PusherAction::Proceed),
            Key::Space => bench.ask(PusherAction::PlayPause),
            Key::R => bench.ask(PusherAction::Replay),
            _ => {}
        }
    }
    let (mut root, session) = (room.ui("pusher"), Res::clone(&bench.session));
    if !shell.presenting {
        let tabs =
            [(Tab::Draw, t!("tab.draw")), (Tab::History, t!("tab.history")), (Tab::Audit, t!("tab.audit"))];
        let mut tab = bench.form.tab;
        widgets::tabbed_panel(&mut root, &mut tab, &tabs, |ui, tab| {
            match (tab, session.game(), &session.locked) {
                (Tab::Draw, Some(game), _) => game::show(ui, &mut bench, game),
                (Tab::Draw, None, Some((lineup, fingerprint))) => {
                    start::show(ui, &mut bench, lineup, fingerprint)
                }
                (Tab::Draw, None, None) => names::show(ui, &mut bench),
                (Tab::History, ..) => history::show(ui, &mut bench),
                (Tab::Audit, ..) => audit::show_controls(ui, &mut bench, &mut plan),
            }
        });
        bench.form.tab = tab;
        if tab == Tab::Audit {
            view.cover();
            return widgets::page(&mut root, "audit", |ui| audit::show_results(ui, &mut bench));
        }
        widgets::side_panel(egui::Panel::right("entrants")).exact_size(232.0).show(&mut root, |ui| {
            match session.game() {
                Some(game) => game::show_leaders(ui, &mut bench.form.find, game),
                None => names::show_as_read(ui, &session),
            }
        });
    }

    let frame = root.available_rect_before_wrap();
    let captions = Captions::new(&root, frame);
    let mut plates = Vec::new();
    if shell.presenting {
        plates = captions::paint_for_audience(&captions, &session, &bench.form.seed);
    }
    if let Some(game) = session.game() {
        plates.extend(captions::paint_news(&captions, game, shell.presenting));
        labels::paint(&captions, game, cabinet::machine_pose(&session), &view, &bench.form.find, &plates);
    }
    view.set_room(room.ctx.viewport_rect(), if shell.presenting { captions.room_for_scene() } else { frame });
}

/// What the panels read, and the fields that they edit.
#[derive(SystemParam)]
struct Bench<'w> {
    session: Res<'w, Session>,
    form: ResMut<'w, Form>,
    settings: ResMut<'w, Settings>,
    audits: ResMut<'w, Audits>,
    files: ResMut<'w, Files>,
    actions: MessageWriter<'w, PusherAction>,
}

impl Bench<'_> {
    fn ask(&mut self, action: PusherAction) {
        self.actions.write(action);
    }

    fn ask_on_click(&mut self, response: egui::Response, action: PusherAction) {
        if response.clicked() {
            self.ask(action);
        }
    }
}
