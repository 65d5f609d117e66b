//! From a file's bytes or typed text to a roster.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::entries::{self, Entry};
use super::error::Problem;
use super::notice::{Notice, Notices};
use super::{Roster, RosterError, lines, workbook};

pub(crate) const MAX_FILE_BYTES: u64 = 10_000_000;

/// A list as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    pub roster: Roster,
    pub notices: Vec<Notice>,
}

/// `column` is a heading or a number from 1. Without it, the column of names is found by its heading.
pub(crate) fn read_text(text: &str, column: Option<&str>) -> Result<Reading, RosterError> {
    check_size(text.as_bytes())?;
    let mut notices = Notices::default();
    finish(lines::entries(text, column, &mut notices)?, notices)
}

/// Text in any encoding, or a workbook. Which it is follows from the bytes, never from a file's name.
pub(crate) fn read_bytes(bytes: &[u8], column: Option<&str>) -> Result<Reading, RosterError> {
    check_size(bytes)?;
    let mut notices = Notices::default();
    let entries = if bytes.starts_with(b"PK\x03\x04") {
        workbook::entries(bytes, column, &mut notices)?
    } else {
        lines::entries(&decode(bytes, &mut notices)?, column, &mut notices)?
    };
    finish(entries, notices)
}

fn check_size(bytes: &[u8]) -> Result<(), Problem> {
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(Problem::FileTooLarge) } else { Ok(()) }
}

fn decode(bytes: &[u8], notices: &mut Notices) -> Result<String, Problem> {
    /// More than any list needs, and few enough that a huge file is still refused at once.
    const SAMPLE_BYTES: usize = 200_000;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(SAMPLE_BYTES)], bytes.len() <= SAMPLE_BYTES);
    // A byte-order mark overrides the guess.
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if text.contains('\0') || text.starts_with("%PDF-") || text.starts_with("{\\rtf") {
        return Err(Problem::NotText);
    }
    if encoding != encoding_rs::UTF_8 && Encoding::for_bom(bytes).is_none() {
        notices.add(Notice::GuessedEncoding(encoding.name()));
    }
    Ok(text.into_owned())
}

fn finish(entries: Vec<Entry>, mut notices: Notices) -> Result<Reading, RosterError> {
    let roster = Roster::from_lines(entries::entrants(entries, &mut notices)?)?;
    let repeated = roster.repeated_names();
    if !repeated.is_empty() {
        notices.add(Notice::Repeated(repeated.into_iter().map(str::to_owned).collect()));
    }
    Ok(Reading { roster, notices: notices.0 })
}
