//! What can be asked of the list, and what it asks of the draw.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::draw::Roster;

#[derive(Message, Clone)]
pub enum ListAction {
    SetText(String),
    SetRoster(Roster),
    ChooseFile,
    OpenFile(PathBuf),
    ChooseColumn(String),
    SetNameToSave(String),
    Save,
    EraseSaved(String),
    /// The list is complete.
    Lock,
}

/// Asks the draw to lock the list as it is now.
#[derive(Message)]
pub struct LockRequested;
