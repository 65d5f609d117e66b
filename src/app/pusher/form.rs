//! What the host has typed and chosen in the panels, beside the list.

use bevy::prelude::*;

use super::options::DrawOptions;

#[derive(Resource, Default)]
pub struct Form {
    pub tab: Tab,
    pub options: DrawOptions,
    /// The dice's digits, or a whole seed that the program made up or the command line gave.
    pub seed: String,
    pub pasted_round: String,
    /// Why the pasted text is not the round.
    pub paste_problem: Option<String>,
    /// Part of a name to mark among the coins.
    pub find: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub enum Tab {
    #[default]
    Draw,
    History,
    Audit,
}

impl Form {
    /// What the field for the dice holds. Typing there replaces any other seed.
    pub fn dice(&self) -> &str {
        if self.seed.bytes().all(|byte| byte.is_ascii_digit()) { &self.seed } else { "" }
    }

    /// Whether the name is one that the host is looking for.
    pub fn finds(&self, name: &str) -> bool {
        !self.find.is_empty() && name.to_lowercase().contains(&self.find.trim().to_lowercase())
    }
}
