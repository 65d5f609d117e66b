//! The life of a draw. Replays, the list and the history are kept apart from it.

use bevy::prelude::*;

use super::playback::Playback;
use crate::draw::{Lineup, Receipt};

#[derive(Resource, Default)]
pub enum Draw {
    /// The list can still change, so there is no seed.
    #[default]
    Editing,
    Locked(Lineup),
    /// The game is on, and a place is still open.
    Running(Playback),
    /// A game that ran out of time has no receipt.
    Finished(Playback, Option<Box<Receipt>>),
}

impl Draw {
    pub fn playback(&self) -> Option<&Playback> {
        match self {
            Draw::Editing | Draw::Locked(_) => None,
            Draw::Running(playback) | Draw::Finished(playback, _) => Some(playback),
        }
    }

    pub fn playback_mut(&mut self) -> Option<&mut Playback> {
        match self {
            Draw::Editing | Draw::Locked(_) => None,
            Draw::Running(playback) | Draw::Finished(playback, _) => Some(playback),
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Draw::Running(_))
    }

    pub fn receipt(&self) -> Option<&Receipt> {
        match self {
            Draw::Finished(_, receipt) => receipt.as_deref(),
            _ => None,
        }
    }

    /// Finishes a running draw whose last winner has been seen to fall, and gives its receipt.
    pub(super) fn finish_if_over(&mut self) -> Option<&Receipt> {
        match std::mem::take(self) {
            Draw::Running(playback) if playback.receipt().is_some() || playback.has_timed_out() => {
                let receipt = playback.receipt().cloned().map(Box::new);
                *self = Draw::Finished(playback, receipt);
                self.receipt()
            }
            other => {
                *self = other;
                None
            }
        }
    }

    /// Whether a winner may be marked absent: someone must be left to take the place.
    pub fn takes_absences(&self) -> bool {
        matches!(self, Draw::Finished(playback, Some(_)) if playback.wins().len() < playback.labels().len())
    }

    pub(super) fn mark_absent(&mut self, entrant: usize) {
        if self.takes_absences()
            && let Draw::Finished(mut playback, _) = std::mem::take(self)
        {
            playback.play_on_without(entrant);
            *self = Draw::Running(playback);
        }
    }
}
