//! Following along with a real cube. While it is on, it takes the place of the scene's panels.

use super::entry::Entry;
use super::route::Route;
use crate::cube::Colour;
use crate::solve::Method;

/// Leaving keeps the entry and the route, so that a stray click loses neither.
#[derive(Default)]
pub(in crate::app) struct Follow {
    pub screen: Option<FollowScreen>,
    pub entry: Entry,
    pub route: Option<Route>,
    /// How an entered cube is to be solved.
    pub method: Method,
    pub cross: Option<Colour>,
    /// The cube is being entered again in the middle of the route.
    pub is_recovering: bool,
    /// How much longer a move that was only shown stays made.
    pub showing_seconds: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum FollowScreen {
    /// For a first solve: what the pieces are called.
    Welcome,
    Entry,
    Solving,
    Route,
}

impl Follow {
    pub fn is_on(&self) -> bool {
        self.screen.is_some()
    }

    pub fn shown_entry(&self) -> Option<&Entry> {
        (self.screen == Some(FollowScreen::Entry)).then_some(&self.entry)
    }

    pub fn shown_route(&self) -> Option<&Route> {
        self.route.as_ref().filter(|_| self.screen == Some(FollowScreen::Route))
    }
}
