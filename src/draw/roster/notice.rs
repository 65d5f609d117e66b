//! What the reader tells the user about the choices that it made.

use std::fmt;

use super::options::Remedy;
use super::wording::{list, places};
use crate::support::text::excerpt;

/// Something that the reader left out, merged or changed. It prints as a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListNotice(pub(super) Notice);

/// Lists of numbers are line numbers, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Notice {
    GuessedEncoding(&'static str),
    UnreadableCharacters(Vec<usize>),
    UnseenCharacters(Vec<usize>),
    UnreadSheets(Vec<String>),
    OtherTables { read: String, others: Vec<String> },
    Title { line: usize, text: String },
    Heading { line: usize, heading: String },
    NoHeading { column: String, first: String },
    TicketColumn(String),
    TicketsInNames(Vec<usize>),
    Filtered { column: String, rows: usize },
    UnusedValues { column: String, values: Vec<String> },
    HiddenSkipped(Vec<usize>),
    RepeatedHeading(Vec<usize>),
    NotAPerson { lines: Vec<usize>, texts: Vec<String> },
    ErrorCells(Vec<usize>),
    NoName(Vec<usize>),
    NoTickets(Vec<usize>),
    ExtraCells(Vec<usize>),
    SpansLines(Vec<usize>),
    SideBySide(usize),
    Namesakes(Vec<String>),
    Addresses(Vec<usize>),
    Markers(Vec<usize>),
    Chat { messages: usize, speakers: usize },
    Keyword { keyword: String, entered: usize, left_out: usize },
    NotMessages(Vec<usize>),
    Repeated(Vec<String>),
    Merged { repeats: usize, names: Vec<String> },
    LookAlike(Vec<String>),
    Excluded(Vec<String>),
    Unticked(Vec<String>),
    Bonus { factor: u32, names: Vec<String> },
    NoneExcluded,
    NoBonus,
}

impl ListNotice {
    /// The choice that would give another list, if there is a likely one.
    pub(crate) fn remedy(&self) -> Option<Remedy> {
        Some(match &self.0 {
            Notice::GuessedEncoding(_) => Remedy::Encoding,
            Notice::OtherTables { .. } => Remedy::Block,
            Notice::NotAPerson { .. } | Notice::RepeatedHeading(_) | Notice::ErrorCells(_) => {
                Remedy::KeepAllRows
            }
            Notice::TicketsInNames(_) => Remedy::TicketsInNames,
            Notice::SpansLines(_) => Remedy::IgnoreQuotes,
            Notice::Chat { .. } => Remedy::Keyword(None),
            Notice::Repeated(_) => Remedy::Merge,
            _ => return None,
        })
    }
}

impl fmt::Display for ListNotice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        use Notice::*;
        f.write_str(&match &self.0 {
            GuessedEncoding(encoding) => t!("roster.guessed_encoding", encoding = encoding),
            UnreadableCharacters(lines) => t!("roster.unreadable_characters", lines = places(lines)),
            UnseenCharacters(lines) => t!("roster.unseen_characters", lines = places(lines)),
            UnreadSheets(sheets) => t!("roster.unread_sheets", sheets = list(sheets)),
            OtherTables { read, others } => {
                t!(
                    "roster.other_tables",
                    total = others.len() + 1,
                    read = excerpt(read),
                    others = list(others)
                )
            }
            Title { line, text } => t!("roster.title", line = line, text = excerpt(text)),
            Heading { line, heading } => t!("roster.heading", line = line, heading = excerpt(heading)),
            NoHeading { column, first } => t!("roster.no_heading", column = column, first = excerpt(first)),
            TicketColumn(heading) => t!("roster.ticket_column", heading = excerpt(heading)),
            TicketsInNames(lines) => t!("roster.tickets_in_names", lines = places(lines)),
            Filtered { column, rows } => t!("roster.filtered", column = excerpt(column), rows = rows),
            UnusedValues { column, values } => {
                t!("roster.unused_values", column = excerpt(column), values = list(values))
            }
            HiddenSkipped(lines) => t!("roster.hidden_skipped", lines = places(lines)),
            RepeatedHeading(lines) => t!("roster.repeated_heading", lines = places(lines)),
            NotAPerson { lines, texts } => {
                t!("roster.not_a_person", lines = places(lines), texts = list(texts))
            }
            ErrorCells(lines) => t!("roster.error_cells", lines = places(lines)),
            NoName(lines) => t!("roster.rows_without_name", lines = places(lines)),
            NoTickets(lines) => t!("roster.rows_without_tickets", lines = places(lines)),
            ExtraCells(lines) => t!("roster.extra_cells", lines = places(lines)),
            SpansLines(lines) => t!("roster.spans_lines", lines = places(lines)),
            SideBySide(parts) => t!("roster.side_by_side", parts = parts),
            Namesakes(names) => t!("roster.namesakes", names = list(names)),
            Addresses(lines) => t!("roster.addresses", lines = places(lines)),
            Markers(lines) => t!("roster.markers", lines = places(lines)),
            Chat { messages, speakers } => t!("roster.chat", messages = messages, speakers = speakers),
            Keyword { keyword, entered, left_out } => {
                t!("roster.keyword", keyword = excerpt(keyword), entered = entered, left_out = left_out)
            }
            NotMessages(lines) => t!("roster.not_messages", lines = places(lines)),
            Repeated(names) => t!("roster.repeated", names = list(names)),
            Merged { repeats, names } => t!("roster.merged", repeats = repeats, names = list(names)),
            LookAlike(names) => t!("roster.look_alike", names = list(names)),
            Excluded(names) => t!("roster.excluded", total = names.len(), names = list(names)),
            Unticked(names) => t!("roster.unticked", total = names.len(), names = list(names)),
            Bonus { factor, names } => {
                t!("roster.bonus", factor = factor, total = names.len(), names = list(names))
            }
            NoneExcluded => t!("roster.none_excluded"),
            NoBonus => t!("roster.no_bonus"),
        })
    }
}
