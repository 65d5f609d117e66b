//! A game that is only watched. It covers the draw, and leaves it as it is.

use std::path::Path;

use bevy::prelude::*;

use super::playback::{GameSetup, Playback};
use crate::draw::{self, Difference, Receipt, ReceiptError, Seed};

#[derive(Resource, Default)]
pub struct Replay(pub Option<ReplayedGame>);

pub struct ReplayedGame {
    pub playback: Playback,
    pub source: ReplaySource,
}

pub enum ReplaySource {
    /// The draw that has just finished.
    Draw,
    Receipt(Box<Verdict>),
    /// A game of the audit, or of a film.
    Seed,
}

/// A receipt, and what checking it has shown.
pub struct Verdict {
    pub receipt: Receipt,
    pub differences: Vec<Difference>,
    /// What a viewer should know even if nothing differs.
    pub warnings: Vec<String>,
}

impl Replay {
    /// A game that belongs to no draw.
    pub fn of(playback: Playback) -> Replay {
        Replay(Some(ReplayedGame { playback, source: ReplaySource::Seed }))
    }

    pub fn playback(&self) -> Option<&Playback> {
        self.0.as_ref().map(|game| &game.playback)
    }

    pub fn playback_mut(&mut self) -> Option<&mut Playback> {
        self.0.as_mut().map(|game| &mut game.playback)
    }
}

/// A receipt whose game has been played again.
pub(super) struct CheckedReceipt {
    pub setup: GameSetup,
    pub source: ReplaySource,
}

impl CheckedReceipt {
    pub fn of(receipt: Receipt) -> Result<CheckedReceipt, ReceiptError> {
        let differences = draw::verify(&receipt)?;
        // A false signature is among the differences; the game is then shown by its seed alone.
        let seed = receipt.checked_seed().ok().filter(|seed| seed.text() == receipt.seed());
        let seed = seed.unwrap_or_else(|| Seed::Text(receipt.seed().to_owned()));
        let setup =
            GameSetup { absences: receipt.absences(), ..GameSetup::fair(receipt.announcement()?, seed) };
        let warnings = draw::verify::warnings(&receipt).iter().map(ToString::to_string).collect();
        let verdict = Box::new(Verdict { receipt, differences, warnings });
        Ok(CheckedReceipt { setup, source: ReplaySource::Receipt(verdict) })
    }

    pub fn load(path: &Path) -> Result<CheckedReceipt, ReceiptError> {
        CheckedReceipt::of(Receipt::load(path)?)
    }
}
