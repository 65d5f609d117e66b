//! The record of a draw, with all that is needed to play it again.

use std::fmt;
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::board::seconds;
use super::entrant::Entrant;
use super::lineup::{Lineup, LineupError};
use super::outcome::{DrawError, Win};
use super::roster::{Roster, RosterError};
use super::rules::Rules;
use crate::{store, text};

const FORMAT_VERSION: u32 = 1;
/// Several times the size of the largest real receipt.
pub(crate) const MAX_RECEIPT_BYTES: u64 = 10_000_000;

/// What a draw was given and what came of it. One that was loaded is only a claim until it is [verified](super::verify).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Receipt {
    format_version: u32,
    rules_version: u32,
    pub(super) entrants: Vec<Entrant>,
    winner_count: usize,
    fingerprint: String,
    seed: String,
    pub(super) seating: Vec<usize>,
    winners: Vec<String>,
    winner_indices: Vec<usize>,
    duration: f64,
    pub(super) paths_digest: String,
}

impl Receipt {
    pub(super) fn new(
        lineup: &Lineup,
        seed: &str,
        owners: &[usize],
        wins: &[Win],
        paths_digest: String,
    ) -> Receipt {
        let entrants = lineup.roster().entrants();
        Receipt {
            format_version: FORMAT_VERSION,
            rules_version: lineup.rules().version(),
            entrants: entrants.to_vec(),
            winner_count: lineup.winners(),
            fingerprint: lineup.fingerprint(),
            seed: seed.to_owned(),
            seating: owners.to_vec(),
            winners: wins.iter().map(|win| entrants[win.entrant].name.clone()).collect(),
            winner_indices: wins.iter().map(|win| win.entrant).collect(),
            duration: seconds(wins.first().map_or(0, |win| win.tick)),
            paths_digest,
        }
    }

    /// The seed.
    pub fn seed(&self) -> &str {
        &self.seed
    }

    /// The [fingerprint](Lineup::fingerprint) to compare with the one shown before the seed was known.
    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    /// The winners' names, in the order that they fell.
    pub fn winners(&self) -> &[String] {
        &self.winners
    }

    /// The winners' places in the list, counted from 0.
    pub fn winner_indices(&self) -> &[usize] {
        &self.winner_indices
    }

    /// Simulated seconds to the first winner.
    pub fn duration(&self) -> f64 {
        self.duration
    }

    /// The list and number of winners, under the rules that the draw was played by.
    pub fn lineup(&self) -> Result<Lineup, ReceiptError> {
        let rules =
            Versions { format_version: self.format_version, rules_version: self.rules_version }.rules()?;
        let roster = Roster::new(self.entrants.iter().cloned()).map_err(ReceiptError::Roster)?;
        Lineup::under(rules, roster, self.winner_count).map_err(ReceiptError::Lineup)
    }

    /// The receipt as it is saved.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a receipt is plain data") + "\n"
    }

    /// Reads a receipt from the bytes of its file.
    pub fn from_json(bytes: &[u8]) -> Result<Receipt, ReceiptError> {
        if bytes.len() as u64 > MAX_RECEIPT_BYTES {
            return Err(ReceiptError::TooLarge);
        }
        // Notepad and PowerShell may save it again with a byte-order mark, or as UTF-16.
        let (json, ..) = encoding_rs::UTF_8.decode(bytes);
        let malformed = |error: serde_json::Error| ReceiptError::Malformed(error.to_string());
        // The versions come first, since a later format may have other fields.
        serde_json::from_str::<Versions>(&json).map_err(malformed)?.rules()?;
        serde_json::from_str(&json).map_err(malformed)
    }

    /// Reads a receipt from a file.
    pub fn load(path: &Path) -> Result<Receipt, ReceiptError> {
        let bytes = crate::store::read_at_most(path, MAX_RECEIPT_BYTES + 1)
            .map_err(|error| ReceiptError::Unreadable(format!("{}: {error}", path.display())))?;
        Receipt::from_json(&bytes)
    }

    /// Writes the file whole or not at all.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        store::write_atomically(path, self.to_json().as_bytes())
    }
}

#[derive(Deserialize)]
#[serde(expecting = "a receipt")]
struct Versions {
    format_version: u32,
    rules_version: u32,
}

impl Versions {
    fn rules(&self) -> Result<Rules, ReceiptError> {
        if self.format_version != FORMAT_VERSION {
            return Err(ReceiptError::UnknownFormat(self.format_version));
        }
        Rules::from_version(self.rules_version).ok_or(ReceiptError::UnknownRules(self.rules_version))
    }
}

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
            Self::Draw(cause) => t!("receipt.impossible", cause = cause),
        })
    }
}

impl std::error::Error for ReceiptError {}
