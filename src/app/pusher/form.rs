//! What the host has typed and chosen in the panels, beside the list.

use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct Form {
    pub tab: Tab,
    pub seed: String,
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
    /// Whether the name is one that the host is looking for.
    pub fn finds(&self, name: &str) -> bool {
        !self.find.is_empty() && name.to_lowercase().contains(&self.find.trim().to_lowercase())
    }
}
