//! A game that is only watched. It covers the draw, and leaves it as it is.

use std::path::Path;

use bevy::prelude::*;

use super::playback::{GameSetup, Playback};
use crate::draw::{self, Difference, Receipt, ReceiptError};

#[derive(Resource, Default)]
pub struct Replay(pub Option<ReplayedGame>);

pub struct ReplayedGame {
    pub playback: Playback,
    pub source: ReplaySource,
}

pub enum ReplaySource {
    /// The draw that has just finished.
    Draw,
    /// A receipt, and what playing it again has shown to differ.
    Receipt(Box<Receipt>, Vec<Difference>),
    /// A game of the audit, or of a film.
    Seed,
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
        let setup = GameSetup::fair(receipt.lineup()?, receipt.seed().to_owned());
        let differences = draw::verify(&receipt)?;
        Ok(CheckedReceipt { setup, source: ReplaySource::Receipt(Box::new(receipt), differences) })
    }

    pub fn load(path: &Path) -> Result<CheckedReceipt, ReceiptError> {
        CheckedReceipt::of(Receipt::load(path)?)
    }
}
