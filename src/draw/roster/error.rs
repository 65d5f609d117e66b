//! Why a list is refused.

use std::fmt;

use super::limits::{MAX_CHAT_LINES, MAX_COINS, MAX_FILE_BYTES, MAX_NAME_CHARACTERS, MAX_UNPACKED_BYTES};
use super::options::Remedy;
use super::question::ListQuestion;
use super::wording::{list, thousands};
use crate::support::text::excerpt;

/// Why a list cannot be drawn from. Its message names the cause and the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RosterError {
    pub(super) problem: Problem,
    pub(super) remedies: Vec<Remedy>,
}

impl RosterError {
    /// The open questions, if they are all that keeps the list from being used. Answer them with
    /// [`ListOptions`](super::ListOptions), or set its `as_read`.
    pub fn questions(&self) -> &[ListQuestion] {
        if let Problem::Questions(questions) = &self.problem { questions } else { &[] }
    }

    /// The choices that may get the list read.
    pub(crate) fn remedies(&self) -> &[Remedy] {
        &self.remedies
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    Questions(Vec<ListQuestion>),
    Empty,
    OneEntrant,
    /// The list had names, and the user's choices left this many.
    TooFewLeft {
        left: usize,
    },
    PlayerCount {
        players: usize,
    },
    TooManyCoins {
        line: usize,
    },
    TooManyRows,
    ChatTooLong,
    BadTickets {
        line: usize,
        value: String,
    },
    NoName {
        line: usize,
    },
    LongName {
        line: usize,
    },
    UnclosedQuote {
        line: usize,
    },
    /// With each column's number and top cell.
    WhichColumn(Vec<String>),
    NoSuchColumn {
        wanted: String,
        columns: Vec<String>,
    },
    NoSuchBlock {
        wanted: usize,
        tables: Vec<String>,
    },
    NoSuchValue {
        column: String,
        wanted: Vec<String>,
        values: Vec<String>,
    },
    NotAChat,
    NobodySaid {
        keyword: String,
        speakers: usize,
    },
    FileTooLarge,
    WorkbookTooLarge,
    NotText,
    Json,
    Archive,
    DamagedWorkbook {
        cause: String,
    },
}

impl Problem {
    pub fn with(self, remedies: impl IntoIterator<Item = Remedy>) -> RosterError {
        RosterError { problem: self, remedies: remedies.into_iter().collect() }
    }
}

impl From<Problem> for RosterError {
    fn from(problem: Problem) -> RosterError {
        problem.with([])
    }
}

impl fmt::Display for RosterError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const MEGABYTE: u64 = 1_000_000;
        f.write_str(&match &self.problem {
            Problem::Questions(questions) => {
                questions.iter().map(ListQuestion::to_string).collect::<Vec<_>>().join(" ").into()
            }
            Problem::Json => t!("roster.json"),
            Problem::Archive => t!("roster.archive"),
            Problem::Empty => t!("roster.empty"),
            Problem::OneEntrant => t!("roster.one_entrant"),
            Problem::TooFewLeft { left } => t!("roster.too_few_left", left = left),
            Problem::PlayerCount { players } => {
                t!("roster.player_count", players = players, limit = thousands(MAX_COINS))
            }
            Problem::TooManyCoins { line } => {
                t!("roster.too_many_coins", line = line, limit = thousands(MAX_COINS))
            }
            Problem::TooManyRows => t!("roster.too_many_rows", limit = thousands(MAX_COINS)),
            Problem::ChatTooLong => t!("roster.chat_too_long", limit = thousands(MAX_CHAT_LINES)),
            Problem::BadTickets { line, value } => {
                t!("roster.bad_tickets", line = line, value = excerpt(value))
            }
            Problem::NoName { line } => t!("roster.no_name", line = line),
            Problem::LongName { line } => t!("roster.long_name", line = line, limit = MAX_NAME_CHARACTERS),
            Problem::UnclosedQuote { line } => t!("roster.unclosed_quote", line = line),
            Problem::WhichColumn(columns) => t!("roster.which_column", columns = list(columns)),
            Problem::NoSuchColumn { wanted, columns } => {
                t!("roster.no_such_column", wanted = excerpt(wanted), columns = list(columns))
            }
            Problem::NoSuchBlock { wanted, tables } => {
                t!("roster.no_such_block", wanted = wanted, tables = list(tables))
            }
            Problem::NoSuchValue { column, wanted, values } => {
                t!(
                    "roster.no_such_value",
                    column = excerpt(column),
                    wanted = list(wanted),
                    values = list(values)
                )
            }
            Problem::NotAChat => t!("roster.not_a_chat"),
            Problem::NobodySaid { keyword, speakers } => {
                t!("roster.nobody_said", keyword = excerpt(keyword), speakers = speakers)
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
