//! The pusher's panels. Each reads the state, draws into a `Ui`, and returns actions.

mod audit;
mod audit_results;
mod beacon;
mod editing;
mod game;
mod history;
mod locked;
mod options;
mod standings;
mod state;
mod summary;
mod winners;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Rect, Ui};

use super::actions::PusherAction;
use super::draw::Draw;
use super::form::Tab;
use super::list;
use super::view::{announcement, captions, labels};
use crate::app::camera::Viewpoint;
use crate::app::order::UiSet;
use crate::app::scene::Scene;
use crate::app::ui::caption::{Captions, words};
use crate::app::ui::{FreeSpace, Shell, theme, widgets};
use state::{ActionWriters, Actions, PusherState};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Scene).run_if(in_state(Scene::Pusher)));
}

fn show(
    (space, shell): (Res<FreeSpace>, Res<Shell>),
    state: PusherState,
    mut writers: ActionWriters,
    mut view: ResMut<Viewpoint>,
) {
    let (mut root, mut actions) = (space.ui("pusher"), Actions::default());
    let tab = if shell.presenting { state.form.tab } else { show_tabs(&mut root, &state, &mut actions) };
    if tab == Tab::Audit {
        let results = |ui: &mut Ui| audit_results::show(ui, &state.audit, shell.presenting, &mut actions);
        widgets::page(&mut root, "audit", results);
        view.cover();
    } else if state.list.is_in_view()
        && !shell.presenting
        && state.screen.game().is_none()
        && state.draw.locked().is_none()
    {
        show_entrants(&mut root, &state, &mut actions);
        list::panels::import_table::show(&mut root, &state.list, &mut actions.list);
        view.cover();
    } else {
        if !shell.presenting {
            show_entrants(&mut root, &state, &mut actions);
        }
        let room = paint_captions(&root, &state, &view, shell.presenting);
        view.set_room(space.ctx.viewport_rect(), room);
    }
    writers.send(actions);
}

/// The left panel. Returns the tab that it shows.
fn show_tabs(root: &mut Ui, state: &PusherState, actions: &mut Actions) -> Tab {
    let tabs =
        [(Tab::Draw, t!("tab.draw")), (Tab::History, t!("tab.history")), (Tab::Audit, t!("tab.audit"))];
    let mut tab = state.form.tab;
    widgets::tabbed_panel(root, &mut tab, &tabs, |ui, tab| match (tab, state.screen.game(), &*state.draw) {
        (Tab::Draw, Some(playback), _) => game::show(ui, state, playback, actions),
        (Tab::Draw, None, Draw::Locked(locked)) => locked::show(ui, state, locked, actions),
        (Tab::Draw, None, _) => editing::show(ui, state, actions),
        (Tab::History, ..) => history::show(ui, state, actions),
        (Tab::Audit, ..) => audit::show(ui, state, actions),
    });
    if tab != state.form.tab {
        actions.draw.push(PusherAction::ShowTab(tab));
    }
    tab
}

/// The right panel.
fn show_entrants(root: &mut Ui, state: &PusherState, actions: &mut Actions) {
    let panel = widgets::side_panel(egui::Panel::right("entrants")).exact_size(232.0);
    panel.show(root, |ui| match (state.screen.game(), state.draw.locked()) {
        (Some(playback), _) => standings::show(ui, &state.form, playback, actions),
        (None, Some(locked)) => locked::show_entrants(ui, locked),
        (None, None) => list::panels::as_read::show(ui, &state.list, &mut actions.list),
    });
}

/// Returns the part of the screen that is left to the machine.
fn paint_captions(root: &Ui, state: &PusherState, view: &Viewpoint, presenting: bool) -> Rect {
    let captions = Captions::new(root, root.available_rect_before_wrap());
    match (state.screen.game(), state.draw.locked()) {
        (Some(playback), _) => {
            let mut plates = Vec::new();
            if presenting {
                plates = captions::paint_lists(&captions, playback);
                plates.push(announcement::paint_footer(&captions, playback));
            }
            plates.extend(captions::paint_news(&captions, playback, presenting));
            labels::paint(&captions, playback, view, &state.form, &plates);
        }
        (None, Some(locked)) => {
            return announcement::paint_locked(&captions, locked, &state.form.seed, &state.clock);
        }
        (None, None) if let Some(live) = state.list.live() => {
            return list::panels::live::paint_invitation(&captions, &state.list, live);
        }
        (None, None) if presenting => {
            captions.show(
                Align2::CENTER_TOP,
                1.0,
                &[vec![words(t!("pusher.invitation"), 28.0, theme::TEXT_STRONG)]],
            );
        }
        (None, None) => {}
    }
    if presenting { captions.room_for_scene() } else { captions.frame }
}
