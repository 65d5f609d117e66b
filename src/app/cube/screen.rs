//! Divides the window between the panels and the cube, and sends on what the user asks for.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::action::CubeAction;
use super::input::drag::Drag;
use super::input::keys;
use super::panels::{self, PanelInput};
use super::state::{Mode, Tab};
use super::view::orbit::Orbit;
use super::view::{captions, points};
use crate::app::camera::Viewpoint;
use crate::app::order::{UiSet, UpdateSet};
use crate::app::scene::Scene;
use crate::app::ui::caption::Captions;
use crate::app::ui::{FreeSpace, Shell};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keys::send_actions.before(UpdateSet::Actions));
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSet::Scene).run_if(in_state(Scene::Cube)));
}

fn show(
    (space, shell): (Res<FreeSpace>, Res<Shell>),
    input: PanelInput,
    mut actions: MessageWriter<CubeAction>,
    mut drag: Local<Drag>,
    (mut view, mut orbit): (ResMut<Viewpoint>, ResMut<Orbit>),
) {
    let mut root = space.ui("cube");
    if input.state.follow.is_on() {
        // The cube takes no drags: it must stay as the one in hand is held.
        actions.write_batch(panels::show(&mut root, &input));
        let frame = root.available_rect_before_wrap();
        captions::paint_front_label(&Captions::new(&root, frame), &view, &input.player, &input.look);
        return view.set_room(space.ctx.viewport_rect(), frame);
    }
    if !shell.presenting || panels::has_trainer_page(&input) {
        actions.write_batch(panels::show(&mut root, &input));
        if input.form.tab == Tab::Lab || panels::has_trainer_page(&input) {
            return view.cover();
        }
    }

    let frame = root.available_rect_before_wrap();
    if let Some(run) = input.lab.run.as_ref().filter(|_| input.form.tab == Tab::Lab) {
        captions::paint_lab_for_audience(&Captions::new(&root, frame), run);
        return view.cover();
    }
    let scene = root.interact(frame, "scene".into(), egui::Sense::CLICK | egui::Sense::DRAG);
    if !input.state.is_asking() {
        actions.write_batch(drag.follow(&scene, &view, &mut orbit).map(CubeAction::Turn));
    }
    let captions = Captions::new(&root, frame);
    if !matches!(input.state.mode, Mode::Free) {
        captions::paint_front_label(&captions, &view, &input.player, &input.look);
    }
    if let Some(lesson) = input.state.lesson().filter(|_| input.settings.aids.highlight) {
        points::paint(&captions, &view, lesson, &input.player);
    }
    let room = if shell.presenting {
        captions::paint_for_audience(&captions, &input.state, &input.player, &input.look)
    } else {
        captions::paint_beside_panels(&captions, &input.state, &input.player, &input.look);
        frame
    };
    view.set_room(space.ctx.viewport_rect(), room);
}
