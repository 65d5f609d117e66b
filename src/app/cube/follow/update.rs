//! Entering the cube, solving it, and going through the pages.

use bevy::prelude::{In, Res, ResMut, Time};

use super::entered_cube::EnteredCube;
use super::route::{Route, RoutePage};
use super::state::{Follow, FollowProgress, FollowScreen};
use crate::app::activity::Activity;
use crate::app::cube::form::Form;
use crate::app::cube::lesson::state::Lesson;
use crate::app::cube::mode::Mode;
use crate::app::cube::own_cube::text::CubeText;
use crate::app::cube::player::state::CubePlayer;
use crate::app::cube::practice::trainer::Trainer;
use crate::app::cube::state::Screen;
use crate::app::settings::Settings;
use crate::cube::{Colour, Cube};
use crate::solve::{Method, Options, random_cube};
use crate::support::seed;

/// Slow enough to copy with the hands.
const SHOWING_SPEED: f32 = 0.35;
const SHOWN_MOVE_SECONDS: f32 = 0.9;

#[derive(Clone, Copy)]
pub enum FollowAction {
    FirstSolve,
    /// Enter a real cube, to solve it by the chosen method.
    Enter,
    /// Enter it afresh, to solve it by the method that is being followed.
    EnterAgain,
    UseRandomCube,
    /// Follow the lesson that is on screen.
    Lesson,
    FinishAsBeginner,
    Next,
    Back,
    /// Plays the page's turn slowly.
    ShowMe,
    Face(usize),
    Select(usize),
    Paint(Colour),
    ClearFace,
}

pub fn apply(
    In(action): In<FollowAction>,
    mut screen: Screen,
    mut progress: ResMut<FollowProgress>,
    (form, settings, trainer): (Res<Form>, Res<Settings>, Res<Trainer>),
) {
    let (screen, progress) = (&mut screen, &mut *progress);
    let Some(follow) = screen.state.follow_mut() else {
        let entry = FollowScreen::Entry { is_recovering: false };
        return match action {
            FollowAction::FirstSolve => {
                open(screen, progress, FollowScreen::Welcome, Method::Beginner, Some(Colour::White))
            }
            FollowAction::Enter => open(screen, progress, entry, settings.method, settings.cross),
            FollowAction::Lesson => follow_lesson(screen, progress.route.as_ref(), settings.method),
            _ => {}
        };
    };
    follow.showing_seconds = 0.0;
    let (method, cross) = (follow.method, follow.cross);
    let options = |method| form.options(method, cross, &trainer);
    let entry = &mut progress.entry;
    match (action, &mut follow.screen) {
        (FollowAction::Next, FollowScreen::Welcome) => {
            open(screen, progress, FollowScreen::Entry { is_recovering: false }, method, cross)
        }
        (FollowAction::UseRandomCube, _) => {
            solve_entered(screen, progress, random_cube(&seed::fresh(), 0), options(method))
        }

        (FollowAction::Next, FollowScreen::Entry { .. }) => match (entry.cube(), entry.next_face()) {
            _ if entry.first_blank(entry.face).is_some() => {}
            (Some(cube), _) => solve_entered(screen, progress, cube, options(method)),
            (None, Some(face)) => turn_to_face(&mut screen.player, entry, face),
            (None, None) => {
                entry.look_for_mistake();
                show_change_of_hold(&mut screen.player, entry);
            }
        },
        (FollowAction::Back, FollowScreen::Entry { is_recovering: true }) if entry.face == 0 => {
            screen.leave();
            follow_lesson(screen, progress.route.as_ref(), method);
        }
        (FollowAction::Back, FollowScreen::Entry { .. }) => {
            let face = entry.face.saturating_sub(1);
            turn_to_face(&mut screen.player, entry, face);
        }
        (FollowAction::Face(face), FollowScreen::Entry { .. }) => {
            turn_to_face(&mut screen.player, entry, face)
        }
        (FollowAction::ShowMe, FollowScreen::Entry { .. }) => show_change_of_hold(&mut screen.player, entry),
        (FollowAction::Select(sticker), _) => entry.selected = Some(sticker),
        (FollowAction::Paint(colour), _) => entry.paint(colour),
        (FollowAction::ClearFace, _) => entry.clear_face(),

        (FollowAction::Next | FollowAction::Back, FollowScreen::Route(route, _)) => {
            route.turn_page(matches!(action, FollowAction::Next));
            screen.player.go_to(route.place());
            progress.route = Some(route.clone());
        }
        (FollowAction::ShowMe, FollowScreen::Route(route, _)) => {
            if let RoutePage::Move { moves, .. } = route.page() {
                screen.player.jump(moves.start as f64);
                screen.player.play_to(moves.end);
                follow.showing_seconds = SHOWN_MOVE_SECONDS;
            }
        }
        (FollowAction::EnterAgain, FollowScreen::Route(route, _)) => {
            let is_recovering = *route.page() != RoutePage::End;
            *entry = EnteredCube::default();
            open(screen, progress, FollowScreen::Entry { is_recovering }, method, cross);
        }
        (FollowAction::FinishAsBeginner, FollowScreen::Route(..)) => {
            let cube = screen.player.cube();
            solve_entered(screen, progress, cube, options(Method::Beginner));
        }
        _ => {}
    }
}

pub fn run(mut screen: Screen, time: Res<Time>, mut activity: ResMut<Activity>) {
    let is_searching = screen.state.is_searching();
    let Screen { state, player, .. } = &mut screen;
    let Some(follow) = state.follow_mut() else { return };
    // After a search that failed, the cube is left to the usual panels.
    if matches!(follow.screen, FollowScreen::Solving) && !is_searching {
        return screen.leave();
    }
    player.set_speed(SHOWING_SPEED);
    // The cube on screen always comes to rest as the cube in hand is.
    let place = follow.route().map_or(player.moves().len(), |(route, _)| route.place()) as f64;
    if !player.is_moving() && player.position() != place {
        follow.showing_seconds -= time.delta_secs();
        if follow.showing_seconds <= 0.0 {
            player.jump(place);
        }
        activity.keep_awake();
    }
}

/// However many screens it goes through, following along is one detour.
fn show(screen: &mut Screen, cube: Cube, shown: FollowScreen, method: Method, cross: Option<Colour>) {
    if screen.state.follow().is_some() {
        screen.leave();
    }
    let scramble = screen.state.scramble().to_vec();
    screen.take_detour(
        cube,
        Mode::Follow(Follow { screen: shown, method, cross, showing_seconds: 0.0 }),
        scramble,
    );
}

/// The welcome and the entry show a cube of their own.
fn open(
    screen: &mut Screen,
    progress: &mut FollowProgress,
    shown: FollowScreen,
    method: Method,
    cross: Option<Colour>,
) {
    progress.entry.came_from = None;
    show(screen, EnteredCube::hold(progress.entry.face), shown, method, cross);
}

fn turn_to_face(player: &mut CubePlayer, entry: &mut EnteredCube, face: usize) {
    if face != entry.face {
        entry.turn_to(face);
        show_change_of_hold(player, entry);
    }
}

fn show_change_of_hold(player: &mut CubePlayer, entry: &EnteredCube) {
    let [from, to] = [entry.came_from.unwrap_or(entry.face), entry.face].map(EnteredCube::hold);
    player.load(from, &from.rotations_to(&to));
    player.play();
}

/// The cube becomes the user's own. No proof is started, since it would change the moves under their hands.
fn solve_entered(screen: &mut Screen, progress: &mut FollowProgress, start: Cube, options: Options) {
    let method = options.method;
    *progress = FollowProgress::default();
    screen.show_own(CubeText::of_painted(&start), start, &[]);
    show(screen, start, FollowScreen::Solving, method, options.cross);
    screen.search(
        move |cancel| Lesson::solve(start, options, cancel),
        move |screen, lesson| {
            screen.replace(start, Mode::Lesson(lesson), Vec::new());
            follow_lesson(screen, None, method);
        },
    );
}

/// A person's solve has no method, so a cube that is entered again is solved by `method`.
fn follow_lesson(screen: &mut Screen, left_at: Option<&Route>, method: Method) {
    let Some(lesson) = screen.state.lesson().cloned() else { return };
    let route =
        left_at.filter(|route| route.can_resume(&lesson)).cloned().unwrap_or_else(|| Route::new(&lesson));
    // What is built stays built only if a cube that is entered again keeps its cross.
    let (method, cross) =
        (lesson.solution.method.unwrap_or(method), lesson.solution.cross.or(Some(Colour::White)));
    let (start, place) = (lesson.start, route.place());
    show(screen, start, FollowScreen::Route(route, Box::new(lesson)), method, cross);
    screen.player.jump(place as f64);
}
