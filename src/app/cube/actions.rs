//! Everything that can be asked of the cube scene. Panels, keys and drags all send these.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::CubePlayer;
use super::desk::Desk;
use super::session::{Form, Session};
use crate::app::activity::Activity;
use crate::app::job::{Job, take_result};
use crate::app::notices::Notices;
use crate::app::{Phase, Scene};
use crate::cube::{Cube, Move};
use crate::seed;
use crate::solve::cfop::Case;
use crate::solve::cfop::practice::Drill;
use crate::solve::survey::Entry;
use crate::solve::{Method, export};

/// How long the loop shows a solved or a scrambled cube.
pub(super) const DEMO_WAIT_SECONDS: f32 = 1.8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Session>().init_resource::<Form>().add_message::<CubeAction>().add_systems(
        Update,
        (run_demo.run_if(in_state(Scene::Cube)), apply_actions, copy_solves).chain().in_set(Phase::Act),
    );
}

#[derive(Message, Clone)]
pub(in crate::app) enum CubeAction {
    /// From the command line: solve this, ready to play.
    Open {
        text: Option<String>,
        method: Option<Method>,
    },
    Scramble,
    /// The scramble or the solution was edited.
    ReadText,
    Painted(Cube),
    Reset,
    Solve,
    CancelSearch,
    Turn(Move),
    PlayPause,
    Step {
        forward: bool,
    },
    Stage {
        forward: bool,
    },
    /// Show this place in the moves at once.
    Jump(f64),
    /// Turn to the nearest whole move.
    Settle,
    /// Start or stop repeating this step.
    Loop(usize),
    ShowCase(&'static Case),
    ShowLetter(Move),
    Deal(Drill),
    Hint,
    Retry,
    ShowModel,
    BackToOwnCube,
    /// Solve one of the lab's cubes again, to watch it.
    ShowTrial {
        seed: String,
        cube: usize,
        entry: Entry,
    },
    ToggleDemo,
    Copy(CopyAs),
}

#[derive(Clone, Copy)]
pub(in crate::app) enum CopyAs {
    Text,
    Link,
}

fn run_demo(time: Res<Time>, mut desk: Desk) {
    let busy = desk.session.is_searching() || desk.player.is_moving();
    let Some(still) = &mut desk.session.demo else { return };
    *still = if busy { 0.0 } else { *still + time.delta_secs() };
    if *still < DEMO_WAIT_SECONDS {
        return;
    }
    match desk.session.lesson() {
        Some(lesson) if lesson.current(&desk.player).is_some() => desk.player.play(),
        None if !desk.player.cube().is_solved() => desk.solve(true),
        _ => desk.scramble(seed::fresh()),
    }
}

fn apply_actions(mut actions: MessageReader<CubeAction>, mut desk: Desk, mut activity: ResMut<Activity>) {
    for action in actions.read() {
        desk.apply(action.clone());
        activity.keep_awake();
    }
    if let Some(finding) = take_result(&mut desk.session.search) {
        desk.receive(finding);
    }
    desk.player.set_speed(desk.settings.cube_speed);
    activity
        .keep_awake_if(desk.session.is_searching() || desk.player.is_moving() || desk.session.demo.is_some());
}

/// A painted cube needs a search for its scramble, so the text is made in the background.
fn copy_solves(
    mut actions: MessageReader<CubeAction>,
    (session, player): (Res<Session>, Res<CubePlayer>),
    mut writing: Local<Option<Job<String>>>,
    clipboard: Option<ResMut<EguiClipboard>>,
    mut notices: ResMut<Notices>,
    mut activity: ResMut<Activity>,
) {
    for action in actions.read() {
        if let (&CubeAction::Copy(form), Some(lesson)) = (action, session.lesson()) {
            let (start, scramble, solution) =
                (player.state(0), session.scramble.clone(), lesson.solution.clone());
            *writing = Some(Job::spawn(move |_| match form {
                CopyAs::Text => export::as_text(&start, &scramble, &solution),
                CopyAs::Link => export::twizzle_link(&start, &scramble, &solution),
            }));
        }
    }
    activity.keep_awake_if(writing.is_some());
    if let (Some(text), Some(mut clipboard)) = (take_result(&mut writing), clipboard) {
        clipboard.set_text(&text);
        notices.news(t!("common.copied"));
    }
}
