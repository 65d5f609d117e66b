//! Why a list is refused.

use std::fmt;

use super::notice::list;
use super::read::MAX_FILE_BYTES;
use super::workbook::MAX_UNPACKED_BYTES;
use super::{MAX_COINS, MAX_NAME_CHARACTERS};
use crate::text::excerpt;

/// Why a list cannot be drawn from. Its message names the cause and the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RosterError(pub(super) Problem);

impl RosterError {
    /// What can be given as the column, when the user has to choose one; otherwise empty.
    pub(crate) fn columns(&self) -> &[String] {
        match &self.0 {
            Problem::WhichColumn(columns) | Problem::NoSuchColumn { columns, .. } => &columns.choices,
            _ => &[],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    Empty,
    OneEntrant,
    PlayerCount { players: usize },
    TooManyCoins { line: usize },
    TooManyRows,
    BadTickets { line: usize, value: String },
    NoName { line: usize },
    LongName { line: usize },
    UnclosedQuote { line: usize },
    WhichColumn(Columns),
    NoSuchColumn { wanted: String, columns: Columns },
    FileTooLarge,
    WorkbookTooLarge,
    NotText,
    DamagedWorkbook { cause: String },
}

/// A table's columns, for the user to choose from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Columns {
    /// Each column's number and top cell.
    pub summary: Vec<String>,
    /// The top cells, in case they are headings; then the numbers with a few cells, in case they are not.
    pub choices: Vec<String>,
}

impl From<Problem> for RosterError {
    fn from(problem: Problem) -> RosterError {
        RosterError(problem)
    }
}

impl fmt::Display for RosterError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const MEGABYTE: u64 = 1_000_000;
        let coins = format!("{},{:03}", MAX_COINS / 1000, MAX_COINS % 1000);
        f.write_str(&match &self.0 {
            Problem::Empty => t!("roster.empty"),
            Problem::OneEntrant => t!("roster.one_entrant"),
            Problem::PlayerCount { players } => t!("roster.player_count", players = players, limit = coins),
            Problem::TooManyCoins { line } => t!("roster.too_many_coins", line = line, limit = coins),
            Problem::TooManyRows => t!("roster.too_many_rows", limit = coins),
            Problem::BadTickets { line, value } => {
                t!("roster.bad_tickets", line = line, value = excerpt(value))
            }
            Problem::NoName { line } => t!("roster.no_name", line = line),
            Problem::LongName { line } => t!("roster.long_name", line = line, limit = MAX_NAME_CHARACTERS),
            Problem::UnclosedQuote { line } => t!("roster.unclosed_quote", line = line),
            Problem::WhichColumn(columns) => t!("roster.which_column", columns = list(&columns.summary)),
            Problem::NoSuchColumn { wanted, columns } => {
                t!("roster.no_such_column", wanted = excerpt(wanted), columns = list(&columns.summary))
            }
            Problem::FileTooLarge => t!("roster.file_too_large", limit = MAX_FILE_BYTES / MEGABYTE),
            Problem::WorkbookTooLarge => {
                t!("roster.workbook_too_large", limit = MAX_UNPACKED_BYTES / MEGABYTE)
            }
            Problem::NotText => t!("roster.not_text"),
            Problem::DamagedWorkbook { cause } => t!("roster.damaged_workbook", cause = excerpt(cause)),
        })
    }
}

impl std::error::Error for RosterError {}
