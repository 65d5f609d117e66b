//! The list as it was read. Its text is a setting, so that it is there next time.

use bevy::prelude::*;

use super::file::{FileReading, NamesFile};
use crate::app::job::Job;
use crate::draw::{Reading, Roster, RosterError, SavedLists};

#[derive(Resource, Default)]
pub struct NameList {
    /// None while the text is blank.
    pub(super) reading: Option<Result<Reading, RosterError>>,
    pub(super) labels: Vec<String>,
    /// The column of a pasted table that holds the names.
    pub(super) column: Option<String>,
    pub(super) opening: Option<Job<FileReading>>,
    /// The file that could not be read, and why.
    pub(super) refused: Option<(NamesFile, RosterError)>,
    pub(super) saved: SavedLists,
    pub(super) name_to_save: String,
}

impl NameList {
    /// Who would be in the draw, if the list can be read.
    pub fn roster(&self) -> Option<&Roster> {
        Some(&self.reading.as_ref()?.as_ref().ok()?.roster)
    }
}
