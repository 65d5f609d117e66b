//! Following along: entering the cube, solving it, and going through the pages.

use bevy::prelude::*;

use super::updater::Updater;
use crate::app::activity::Activity;
use crate::app::cube::action::{CubeAction, FollowAction};
use crate::app::cube::state::{Entry, FollowScreen, Mode, Page, Route, SearchResult};
use crate::cube::{Colour, Cube};
use crate::seed;
use crate::solve::workings::solve_to_watch;
use crate::solve::{Method, scramble};

/// Slow enough to copy with the hands.
const SHOWING_SPEED: f32 = 0.35;
const SHOWN_MOVE_SECONDS: f32 = 0.9;

pub(super) fn run(time: Res<Time>, mut updater: Updater, mut activity: ResMut<Activity>) {
    let Some(screen) = updater.state.follow.screen else { return };
    updater.player.set_speed(SHOWING_SPEED);
    if screen == FollowScreen::Solving && !updater.state.is_searching() {
        updater.follow_lesson(false);
        activity.keep_awake();
    }
    // The cube on screen always comes to rest as the cube in hand is.
    let Updater { state, player, .. } = &mut updater;
    let place = state.follow.shown_route().map_or(player.moves().len(), Route::place) as f64;
    if !player.is_moving() && player.position() != place {
        state.follow.showing_seconds -= time.delta_secs();
        if state.follow.showing_seconds <= 0.0 {
            player.jump(place);
        }
        activity.keep_awake();
    }
}

impl Updater<'_> {
    /// While following, the keys that go on and back turn the pages, and a stray key changes nothing.
    pub fn reroute_if_following(&mut self, action: CubeAction) -> Option<CubeAction> {
        use CubeAction::*;
        if !self.state.follow.is_on() {
            return Some(action);
        }
        match action {
            PlayPause | Solve | OneMove { forward: true } | OneStep { forward: true } => {
                Some(FollowAction::Next.into())
            }
            OneMove { .. } | OneStep { .. } => Some(FollowAction::Back.into()),
            Scramble | Turn(_) | Jump(_) | Practice(_) | Timer(_) | ToggleDemo | Choose(_) => None,
            Follow(_) => Some(action),
            _ => {
                self.leave_following();
                Some(action)
            }
        }
    }

    pub fn follow(&mut self, action: FollowAction) {
        let follow = &mut self.state.follow;
        follow.showing_seconds = 0.0;
        match action {
            FollowAction::FirstSolve => {
                (follow.method, follow.cross) = (Method::Beginner, Some(Colour::White));
                follow.is_recovering = false;
                self.put_cube_aside(FollowScreen::Welcome);
            }
            FollowAction::Enter => {
                (follow.method, follow.cross) = (self.settings.method, self.settings.cross);
                follow.is_recovering = false;
                self.open_entry();
            }
            FollowAction::EnterAgain => {
                follow.is_recovering = follow.shown_route().is_some_and(|route| *route.page() != Page::End);
                follow.entry = Entry::default();
                self.open_entry();
            }
            FollowAction::UseRandomCube => self.solve_to_follow(scramble::random_cube(&seed::fresh(), 0)),
            FollowAction::FinishAsBeginner => {
                follow.method = Method::Beginner;
                self.solve_to_follow(self.player.cube());
            }
            FollowAction::Lesson => {
                self.state.proving = None;
                self.follow_lesson(true)
            }
            FollowAction::Leave => self.leave_following(),
            FollowAction::Next => self.go_on(),
            FollowAction::Back => self.go_back(),
            FollowAction::ShowMe => self.show_turn(),
            FollowAction::Face(face) => self.turn_to_face(face),
            FollowAction::Select(sticker) => follow.entry.selected = Some(sticker),
            FollowAction::Paint(colour) => follow.entry.paint(colour),
            FollowAction::ClearFace => follow.entry.clear_face(),
        }
    }

    /// The welcome and the entry show a cube of their own.
    fn put_cube_aside(&mut self, screen: FollowScreen) {
        if self.state.put_aside.is_none() {
            self.state.put_aside = Some(self.saved());
        }
        self.show(Entry::hold(self.state.follow.entry.face), Mode::Free, Vec::new());
        self.state.follow.screen = Some(screen);
    }

    fn take_cube_back(&mut self) {
        if let Some(saved) = self.state.put_aside.take() {
            self.restore(saved);
        }
    }

    fn open_entry(&mut self) {
        self.state.follow.entry.came_from = None;
        self.put_cube_aside(FollowScreen::Entry);
    }

    fn leave_following(&mut self) {
        self.take_cube_back();
        self.state.search = None;
        if let Some(route) = self.state.follow.shown_route() {
            self.player.jump(route.place() as f64);
        }
        self.state.follow.screen = None;
    }

    fn go_on(&mut self) {
        let entry = &mut self.state.follow.entry;
        let (is_painted, next_face) = (entry.first_blank(entry.face).is_none(), entry.next_face());
        let cube = entry.cube();
        match (self.state.follow.screen, next_face, cube) {
            (Some(FollowScreen::Welcome), ..) => self.open_entry(),
            (Some(FollowScreen::Entry), ..) if !is_painted => {}
            (Some(FollowScreen::Entry), _, Some(cube)) => self.solve_to_follow(cube),
            (Some(FollowScreen::Entry), Some(face), _) => self.turn_to_face(face),
            (Some(FollowScreen::Entry), ..) => {
                self.state.follow.entry.look_for_mistake();
                self.show_turn();
            }
            _ => self.turn_page(true),
        }
    }

    fn go_back(&mut self) {
        let follow = &self.state.follow;
        match follow.shown_entry().map(|entry| entry.face) {
            Some(0) if follow.is_recovering => {
                self.take_cube_back();
                self.follow_lesson(true);
            }
            Some(face) => self.turn_to_face(face.saturating_sub(1)),
            None => self.turn_page(false),
        }
    }

    fn turn_page(&mut self, forward: bool) {
        let follow = &mut self.state.follow;
        if let (Some(FollowScreen::Route), Some(route)) = (follow.screen, &mut follow.route) {
            route.turn_page(forward);
            self.player.go_to(route.place());
        }
    }

    fn turn_to_face(&mut self, face: usize) {
        if face != self.state.follow.entry.face {
            self.state.follow.entry.turn_to(face);
            self.show_turn();
        }
    }

    fn show_turn(&mut self) {
        let follow = &mut self.state.follow;
        if let Some(entry) = follow.shown_entry() {
            let [from, to] = [entry.came_from.unwrap_or(entry.face), entry.face].map(Entry::hold);
            self.player.load(from, &from.rotations_to(&to));
            self.player.play();
        } else if let Some(Page::Move { moves, .. }) = follow.shown_route().map(Route::page) {
            self.player.jump(moves.start as f64);
            self.player.play_to(moves.end);
            follow.showing_seconds = SHOWN_MOVE_SECONDS;
        }
    }

    fn solve_to_follow(&mut self, start: Cube) {
        self.show_painted(start);
        self.state.put_aside = None;
        let follow = &mut self.state.follow;
        (follow.screen, follow.entry) = (Some(FollowScreen::Solving), Entry::default());
        let mut options = self.options(self.state.follow.method, self.state.follow.cross);
        self.search(move |cancel| {
            options.cancel = cancel.clone();
            let solution = solve_to_watch(&start, &options);
            SearchResult::Solve { start, scramble: Vec::new(), solution, play: false }
        });
    }

    /// With no lesson, as after a search that failed, it leaves the cube to the usual panels.
    fn follow_lesson(&mut self, may_resume: bool) {
        let Some(lesson) = self.state.lesson() else { return self.leave_following() };
        let (fresh, solution) = (Route::new(lesson), &lesson.solution);
        let resumes = self.state.follow.route.as_ref().is_some_and(|route| route.can_resume(lesson));
        // What is built stays built only if a cube that is entered again keeps its cross.
        let (method, cross) = (solution.method.unwrap_or(self.settings.method), solution.cross);
        self.state.search = None;
        let follow = &mut self.state.follow;
        let route = follow.route.take().filter(|_| may_resume && resumes).unwrap_or(fresh);
        self.player.jump(route.place() as f64);
        (follow.method, follow.cross) = (method, cross.or(Some(Colour::White)));
        (follow.screen, follow.route) = (Some(FollowScreen::Route), Some(route));
    }
}
