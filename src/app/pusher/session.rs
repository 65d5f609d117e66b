//! What the pusher scene is doing: the list, whether it is locked, and the game on show.

use bevy::prelude::*;

use super::show::{Billing, Show};
use crate::app::job::Job;
use crate::draw::{Difference, History, Lineup, Reading, Receipt, ReceiptError, RosterError, SavedLists};

/// A file of names, kept until its column has been chosen.
pub(super) struct OpenedFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

pub(super) enum Opened {
    Names(OpenedFile, Result<Reading, RosterError>),
    Receipt(Receipt, Result<Vec<Difference>, ReceiptError>),
    Problem(String),
}

#[derive(Resource, Default)]
pub struct Session {
    /// The typed names as they were read; none while the box is blank.
    pub(super) reading: Option<Result<Reading, RosterError>>,
    pub(super) labels: Vec<String>,
    /// The column of a pasted table that holds the names.
    pub(super) column: Option<String>,
    /// The file that could not be read, and why.
    pub(super) refused: Option<(OpenedFile, RosterError)>,
    pub(super) opening: Option<Job<Opened>>,
    /// The list and its fingerprint. Only a locked list is given a seed.
    pub(super) locked: Option<(Lineup, String)>,
    pub show: Option<Show>,
    /// What playing an opened receipt again has shown to differ.
    pub(super) check: Option<Vec<Difference>>,
    /// The show whose result is already in the history.
    pub(super) recorded: Option<u64>,
    pub history: History,
    pub(super) lists: SavedLists,
}

impl Session {
    /// The game on show, unless the machine is only standing there.
    pub fn game(&self) -> Option<&Show> {
        self.show.as_ref().filter(|show| show.billing != Billing::Preview)
    }

    /// Whether a real draw has begun and its winners are not all known.
    pub(super) fn is_drawing(&self) -> bool {
        self.game()
            .is_some_and(|show| show.billing == Billing::Draw && !show.is_decided() && !show.has_timed_out())
    }
}

/// What is typed in the pusher's panels, beside the names, which are a setting.
#[derive(Resource, Default)]
pub struct Form {
    pub tab: Tab,
    pub seed: String,
    pub find: String,
    pub list_name: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub enum Tab {
    #[default]
    Draw,
    History,
    Audit,
}
