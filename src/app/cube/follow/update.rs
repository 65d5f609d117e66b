//! Entering the cube, solving it, and going through the pages.

use bevy::prelude::{In, Res, ResMut, Time};

use super::entered_cube::EnteredCube;
use super::familiar::Familiar;
use super::recovery;
use super::route::{Route, RoutePage};
use super::screens::{follow_afresh, follow_lesson, resume, show};
use super::state::{FollowProgress, FollowScreen};
use crate::app::activity::Activity;
use crate::app::cube::course::round;
use crate::app::cube::form::Form;
use crate::app::cube::lesson::state::Lesson;
use crate::app::cube::mode::Mode;
use crate::app::cube::own_cube::text::CubeText;
use crate::app::cube::player::state::CubePlayer;
use crate::app::cube::practice::trainer::Trainer;
use crate::app::cube::state::Screen;
use crate::app::settings::Settings;
use crate::app::storage::Storage;
use crate::cube::{Colour, Cube};
use crate::solve::{Method, Options, random_cube};
use crate::support::seed;
use crate::teach::course::{CROSS, Help};
use crate::teach::slips::{Inquiry, Known};

/// Slow enough to copy with the hands.
const SHOWING_SPEED: f32 = 0.35;
const SHOWN_MOVE_SECONDS: f32 = 0.9;
/// A learner who has made more moves than this unaided has gone a way of their own, which no question finds.
const MOST_MOVES_UNAIDED: usize = 40;

#[derive(Clone, Copy)]
pub enum FollowAction {
    FirstSolve,
    /// Enter a real cube, to solve it by the chosen method.
    Enter,
    /// Enter it again: to be led back, or to solve it by the method that is being followed.
    EnterAgain,
    UseRandomCube,
    /// Follow the lesson that is on screen.
    Lesson,
    FinishAsBeginner,
    Next,
    Back,
    /// Plays the page's turns slowly.
    ShowMe,
    TurnByTurn,
    Lost,
    /// One of a question's pictures; `None` is none of them, or "no" to a guess.
    Answer(Option<usize>),
    Face(usize),
    Select(usize),
    Paint(Colour),
    ClearFace,
}

pub fn apply(
    In(action): In<FollowAction>,
    mut screen: Screen,
    mut progress: ResMut<FollowProgress>,
    (form, settings, mut trainer, storage): (Res<Form>, Res<Settings>, ResMut<Trainer>, Res<Storage>),
) {
    let (screen, progress) = (&mut screen, &mut *progress);
    let familiar = || Familiar::to(trainer.student());
    let Some(follow) = screen.state.follow_mut() else {
        let entry = FollowScreen::Entry { is_recovering: false };
        return match action {
            FollowAction::FirstSolve => {
                open(screen, progress, FollowScreen::Welcome, Method::Beginner, Some(Colour::White))
            }
            FollowAction::Enter => open(screen, progress, entry, settings.method, settings.cross),
            FollowAction::Lesson => {
                follow_lesson(screen, progress.route.as_ref(), settings.method, familiar())
            }
            FollowAction::Lost => {
                round::take_back_try(&screen.state, &mut trainer, &storage);
                get_lost_in_unit(screen, progress)
            }
            _ => {}
        };
    };
    follow.showing_seconds = 0.0;
    let (method, cross) = (follow.method, follow.cross);
    let options = |method| form.options(method, cross, &trainer);
    // The screens that a slip leads to keep no route of their own.
    if matches!(action, FollowAction::Lost | FollowAction::EnterAgain) {
        progress.keep(follow);
    }
    let (entry, page_moves) = (&mut progress.entry, follow.moves());
    match (action, &mut follow.screen) {
        (FollowAction::Next, FollowScreen::Welcome) => {
            open(screen, progress, FollowScreen::Entry { is_recovering: false }, method, cross)
        }
        (FollowAction::UseRandomCube, _) => {
            let (start, options, familiar) = (random_cube(&seed::fresh(), 0), options(method), familiar());
            screen.search(
                move |cancel| Lesson::solve(start, options, cancel),
                // It is an example, so the user's own cube is only set aside.
                move |screen, lesson| {
                    screen.leave();
                    screen.show_example(start, Mode::Lesson(lesson), Vec::new());
                    follow_lesson(screen, None, method, familiar);
                },
            );
        }

        (FollowAction::Next, &mut FollowScreen::Entry { is_recovering }) => {
            match (entry.cube(), entry.next_face()) {
                _ if entry.first_blank(entry.face).is_some() => {}
                (Some(cube), _) => match progress.route.clone().filter(|_| is_recovering) {
                    Some(route) => {
                        *entry = EnteredCube::default();
                        recovery::go_on_from(screen, route, cube, options(method));
                    }
                    None => solve_entered(screen, progress, cube, options(method), familiar()),
                },
                (None, Some(face)) => turn_to_face(&mut screen.player, entry, face),
                (None, None) => {
                    entry.look_for_mistake();
                    show_change_of_hold(&mut screen.player, entry);
                }
            }
        }
        (FollowAction::Back, FollowScreen::Entry { is_recovering: true }) if entry.face == 0 => {
            if let Some(route) = &progress.route {
                resume(screen, route);
            }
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
            progress.keep(follow);
        }
        (FollowAction::TurnByTurn, FollowScreen::Route(route, _)) => {
            route.unfold();
            screen.player.jump(route.place() as f64);
            progress.keep(follow);
        }
        (FollowAction::ShowMe, _) => {
            if let Some(moves) = page_moves {
                screen.player.jump(moves.start as f64);
                screen.player.play_to(moves.end);
                follow.showing_seconds = SHOWN_MOVE_SECONDS;
            }
        }
        (
            FollowAction::EnterAgain,
            FollowScreen::Route(..) | FollowScreen::Lost { .. } | FollowScreen::WayBack(_),
        ) => enter_again(screen, progress, method, cross),
        (FollowAction::FinishAsBeginner, FollowScreen::Route(route, _)) => {
            let (cube, familiar) = (screen.player.cube(), route.familiar_by_now());
            solve_entered(screen, progress, cube, options(Method::Beginner), familiar);
        }
        (FollowAction::Answer(picture), FollowScreen::Lost { answered, open }) => {
            match open.answered(picture) {
                Some(next) => {
                    let (held, answered) = (open.hold(), [&answered[..], &[Inquiry::clone(open)]].concat());
                    recovery::ask(screen, answered, next, held);
                }
                None => enter_again(screen, progress, method, cross),
            }
        }
        (FollowAction::Lost, FollowScreen::Route(..) | FollowScreen::WayBack(_)) => {
            if let (Some(route), Some(moves)) = (&progress.route, page_moves) {
                let held = screen.player.state(moves.start);
                recovery::ask(screen, Vec::new(), Inquiry::new(route.trail()), held);
            }
        }
        (FollowAction::Next | FollowAction::Back, shown) => {
            if let (shown, Some(route)) = (shown.clone(), &mut progress.route) {
                recovery::turn_page(screen, route, shown, matches!(action, FollowAction::Next));
            }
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
    let place = follow.moves().map_or(player.moves().len(), |moves| moves.start) as f64;
    if !player.is_moving() && player.position() != place {
        follow.showing_seconds -= time.delta_secs();
        if follow.showing_seconds <= 0.0 {
            player.jump(place);
        }
        activity.keep_awake();
    }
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

/// The questions are a detour from the round, which goes on where the way back ends.
fn get_lost_in_unit(screen: &mut Screen, progress: &mut FollowProgress) {
    let Screen { state, player, .. } = screen;
    let Some(unit) = state.course().map(|course| course.unit) else { return };
    let Some(round) = state.round_mut() else { return };
    let Some(real) = &mut round.real else { return };
    real.was_lost = true;
    let (scramble, lesson) =
        (real.scramble.clone(), Lesson::new(round.dealt.start, round.dealt.model.clone()));
    let (moves, is_helped) = (lesson.solution.moves(), round.help > Help::None);
    // A cube that was called done is taken up again, from the last moves that the learner was told.
    if round.outcome.take().is_some() {
        let made = lesson.spans.last().filter(|_| is_helped).map_or(0, |last| last.start);
        player.load(lesson.start, &moves[..made]);
        player.jump(made as f64);
    }
    let (made, held) = (player.played().len(), player.cube());
    let end = if is_helped { round.end_of_step(made) } else { moves.len() };
    let known = Known(unit.needed_on_real_cube().by_sticker(CROSS));
    let route = progress.route.insert(Route::of_round(&lesson, made..end, scramble, known));
    let method = lesson.solution.method.unwrap_or(Method::Beginner);
    if end - made > MOST_MOVES_UNAIDED {
        return enter_again(screen, progress, method, Some(CROSS));
    }
    show(screen, held, FollowScreen::Solving, method, Some(CROSS));
    recovery::ask(screen, Vec::new(), Inquiry::new(route.trail()), held);
}

/// At the end of a route it is another cube, with nothing to be led back to.
fn enter_again(screen: &mut Screen, progress: &mut FollowProgress, method: Method, cross: Option<Colour>) {
    let is_recovering = progress.route.as_ref().is_some_and(|route| *route.page() != RoutePage::End);
    progress.entry = EnteredCube::default();
    open(screen, progress, FollowScreen::Entry { is_recovering }, method, cross);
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
fn solve_entered(
    screen: &mut Screen,
    progress: &mut FollowProgress,
    start: Cube,
    options: Options,
    familiar: Familiar,
) {
    let method = options.method;
    *progress = FollowProgress::default();
    screen.show_own(CubeText::of_painted(&start), start, &[]);
    show(screen, start, FollowScreen::Solving, method, options.cross);
    screen.search(
        move |cancel| Lesson::solve(start, options, cancel),
        move |screen, lesson| follow_afresh(screen, lesson, method, familiar),
    );
}
