//! All that decides a game and its result.

use crate::draw::{Lineup, Variant};

#[derive(Clone)]
pub struct GameSetup {
    pub lineup: Lineup,
    pub seed: String,
    pub variant: Variant,
    /// Entrants who won but were not there.
    pub absent: Vec<usize>,
}

impl GameSetup {
    pub fn fair(lineup: Lineup, seed: String) -> GameSetup {
        GameSetup { lineup, seed, variant: Variant::Fair, absent: Vec::new() }
    }

    /// What users wrote, for which fonts must be found.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.lineup.roster().entrants().iter().map(|entrant| &*entrant.name).chain([&*self.seed])
    }
}
