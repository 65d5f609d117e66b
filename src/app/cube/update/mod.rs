//! The one place where the cube scene's state changes.

pub(in crate::app) mod clock;
mod copy;
mod demo;
mod examples;
mod follow;
mod form;
mod lab;
mod load;
mod net;
mod playback;
mod practice;
mod proof;
mod scoring;
mod search;
mod sheet;
mod solve_file;
mod story;
mod student;
mod timer;
mod updater;

use bevy::prelude::*;

use super::action::CubeAction;
use super::state::{CubePlayer, CubeState, Form, StoryFilm, Trainer};
use crate::app::activity::Activity;
use crate::app::order::UpdateSet;
use crate::app::scene::Scene;
use updater::Updater;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CubeState>()
        .init_resource::<Form>()
        .init_resource::<Trainer>()
        .add_systems(Startup, student::load)
        .add_message::<CubeAction>()
        .add_plugins((lab::plugin, clock::steps_plugin))
        .add_systems(
            Update,
            (
                demo::run.run_if(in_state(Scene::Cube)),
                story::run_film.run_if(resource_exists::<StoryFilm>),
                apply_actions,
                follow::run,
                copy::copy_solves,
                sheet::save_sheets,
                solve_file::open_files,
            )
                .chain()
                .in_set(UpdateSet::Actions),
        );
}

fn apply_actions(
    mut actions: MessageReader<CubeAction>,
    mut updater: Updater,
    scene: Res<State<Scene>>,
    mut activity: ResMut<Activity>,
) {
    for action in actions.read() {
        apply(&mut updater, action.clone());
        activity.keep_awake();
    }
    updater.take_search_result();
    if updater.follow_proof() {
        activity.check_back(updater.state.proving.is_some());
    }
    updater.resume_interrupted_lesson();
    updater.record_round_if_done();
    updater.refresh_students();
    let is_timing = updater.follow_timer();
    activity.keep_awake_if(is_timing && *scene.get() == Scene::Cube);
    // Nothing plays unseen, not even what a search brings after the scene was left.
    if *scene.get() != Scene::Cube {
        updater.state.demo = None;
        updater.player.pause();
    }
    let Updater { state, player, settings, .. } = &mut updater;
    player.set_speed(settings.cube_speed);
    activity.keep_awake_if(state.is_searching() || player.is_moving() || state.demo.is_some());
}

fn apply(updater: &mut Updater, action: CubeAction) {
    use CubeAction::*;
    let action = updater.reroute_if_following(action).and_then(|action| updater.reroute_if_training(action));
    let Some(action) = action else { return };
    if !matches!(action, ToggleDemo | Copy(_) | Choose(_) | Lab(_)) {
        updater.state.demo = None;
    }
    match action {
        Open { text, method } => updater.open(text, method),
        Scramble => updater.scramble_with_typed_seed(),
        SetText(which, text) => updater.set_text(which, text),
        Reset => updater.reset(),
        Solve => updater.solve_if_text_is_readable(true),
        CancelSearch => (updater.state.search, updater.state.proving) = (None, None),
        Prove { may_build_table } => updater.prove(may_build_table, false),
        PlayLine(rank) => updater.play_line(rank),
        LeaveLine => _ = updater.leave_line(),
        ApplyRemedy => updater.apply_remedy(),
        StartStory => updater.start_story(),
        OpenChapter(chapter) => updater.open_chapter(chapter),
        LeaveStory => updater.leave_story(),
        Turn(turn) => updater.turn(turn),
        PlayPause if updater.player.is_playing() => updater.navigate(CubePlayer::pause),
        PlayPause => updater.navigate(CubePlayer::play),
        OneMove { forward } => updater.navigate(|player| player.step(forward)),
        OneStep { forward } => updater.play_one_step(forward),
        Jump(position) => updater.navigate(|player| player.jump(position)),
        FinishMove => updater.player.pause(),
        Loop(step) => updater.toggle_loop(step),
        ShowCase(case) => updater.show_case(case),
        ShowNotation(turn) => updater.show_notation(turn),
        Practice(action) => updater.practise(action),
        Timer(action) => updater.time(action),
        Student(action) => updater.edit_student(action),
        PlayAlternative(step) => updater.play_alternative(step),
        ChooseSolveFile => updater.choose_solve_file(),
        LoadSolve(index) => updater.load_solve(index),
        CloseSolveFile => updater.form.solve_file = None,
        BackToOwnCube => updater.back_to_own_cube(),
        ShowTrial { seed, cube, entry } => updater.show_trial(&seed, cube, entry),
        ToggleDemo => updater.toggle_demo(),
        Choose(choice) => updater.choose(choice),
        Net(action) => updater.edit_net(action),
        Follow(action) => updater.follow(action),
        // These touch neither the cube nor the form, and have systems of their own.
        Copy(_) | Lab(_) | SaveSheet(_) => {}
    }
}
