//! Where the user is in following along.

use bevy::prelude::Resource;

use super::entered_cube::EnteredCube;
use super::route::Route;
use crate::app::cube::lesson::state::Lesson;
use crate::cube::Colour;
use crate::solve::Method;

#[derive(Clone)]
pub struct Follow {
    pub screen: FollowScreen,
    /// How an entered cube is to be solved.
    pub method: Method,
    pub cross: Option<Colour>,
    /// How much longer a move that was only shown stays made.
    pub showing_seconds: f32,
}

#[derive(Clone)]
pub enum FollowScreen {
    /// For a first solve: what the pieces are called.
    Welcome,
    Entry {
        /// The cube is being entered again in the middle of a route.
        is_recovering: bool,
    },
    Solving,
    Route(Route, Box<Lesson>),
}

impl Follow {
    pub fn is_entering(&self) -> bool {
        matches!(self.screen, FollowScreen::Entry { .. })
    }

    pub fn route(&self) -> Option<(&Route, &Lesson)> {
        if let FollowScreen::Route(route, lesson) = &self.screen { Some((route, lesson)) } else { None }
    }
}

/// What outlasts leaving, so that a stray click loses neither the painting nor the page.
#[derive(Resource, Default)]
pub struct FollowProgress {
    pub entry: EnteredCube,
    pub route: Option<Route>,
}
