//! Why a receipt cannot be played again.

use std::fmt;

use crate::draw::announcement::LineupError;
use crate::draw::outcome::DrawError;
use crate::draw::roster::RosterError;
use crate::support::text;

/// Room for 10,000 winners whose names and prizes are as long as they can be.
pub(crate) const MAX_RECEIPT_BYTES: u64 = 30_000_000;

/// Why a receipt cannot be played again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReceiptError {
    /// The file cannot be read, for this reason.
    Unreadable(String),
    /// The file is far larger than any receipt.
    TooLarge,
    /// The file is not a receipt's JSON, for this reason.
    Malformed(String),
    /// This release does not know that format version.
    UnknownFormat(u32),
    /// This release does not know that rules version.
    UnknownRules(u32),
    /// No draw could have had these entrants.
    Roster(RosterError),
    /// No draw could have had this number of winners.
    Lineup(LineupError),
    /// No draw could have had this title or these prizes, for this reason.
    Announcement(String),
    /// The game did not finish.
    Draw(DrawError),
}

impl fmt::Display for ReceiptError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Unreadable(cause) => t!("receipt.unreadable", cause = text::printable(cause)),
            Self::TooLarge => t!("receipt.too_large", limit = MAX_RECEIPT_BYTES / 1_000_000),
            Self::Malformed(cause) => t!("receipt.malformed", cause = text::printable(cause)),
            Self::UnknownFormat(version) => t!("receipt.unknown_format", version = version),
            Self::UnknownRules(version) => t!("receipt.unknown_rules", version = version),
            Self::Roster(cause) => t!("receipt.impossible", cause = cause),
            Self::Lineup(cause) => t!("receipt.impossible", cause = cause),
            Self::Announcement(cause) => t!("receipt.impossible", cause = cause),
            Self::Draw(cause) => t!("receipt.impossible", cause = cause),
        })
    }
}

impl std::error::Error for ReceiptError {}
