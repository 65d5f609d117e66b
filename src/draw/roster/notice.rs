//! What the reader tells the user about the choices that it made.

use std::fmt;

use super::options::{ListLayout, Remedy};
use super::wording::{list, places};
use crate::text::excerpt;

/// Something that the reader left out, merged or had doubts about. It prints as a sentence for the user.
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
    EmailsAsNames(Vec<usize>),
    TicketColumn(String),
    TicketsInNames(Vec<usize>),
    MayBeCounts(Vec<String>),
    MayBeStatus { column: String, values: Vec<String>, likeliest: String },
    Filtered { column: String, rows: usize },
    UnusedValues { column: String, values: Vec<String> },
    HiddenKept(Vec<usize>),
    HiddenSkipped(Vec<usize>),
    RepeatedHeading(Vec<usize>),
    NotAPerson { lines: Vec<usize>, texts: Vec<String> },
    UnlikeTheRest { lines: Vec<usize>, texts: Vec<String> },
    ErrorCells(Vec<usize>),
    NoName(Vec<usize>),
    NoTickets(Vec<usize>),
    ExtraCells(Vec<usize>),
    SpansLines(Vec<usize>),
    KeptWhole(Vec<usize>),
    Split(Vec<usize>),
    FamilyCommaGiven(Vec<usize>),
    Addresses(Vec<usize>),
    Markers(Vec<usize>),
    Unmarked(Vec<usize>),
    MayBeTickets { lines: Vec<usize>, written: String, meant: String },
    MayBeChat,
    Chat { messages: usize, speakers: usize, likeliest: Option<String> },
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
    /// The choice to offer, if this is a doubt and not just a report.
    pub(crate) fn remedy(&self) -> Option<Remedy> {
        Some(match &self.0 {
            Notice::OtherTables { .. } => Remedy::Block,
            Notice::EmailsAsNames(_) => Remedy::Column,
            Notice::MayBeCounts(columns) => Remedy::TicketsColumn(columns[0].clone()),
            Notice::MayBeStatus { column, likeliest, .. } => {
                Remedy::Filter { column: column.clone(), value: likeliest.clone() }
            }
            Notice::HiddenKept(_) => Remedy::SkipHidden,
            Notice::UnlikeTheRest { .. } | Notice::Unmarked(_) => Remedy::LeaveOut,
            Notice::KeptWhole(_) | Notice::FamilyCommaGiven(_) => Remedy::Layout(&[ListLayout::Flow]),
            Notice::Split(_) => Remedy::Layout(&[ListLayout::Lines]),
            Notice::MayBeChat => Remedy::Layout(&[ListLayout::Chat]),
            Notice::Chat { likeliest, .. } => Remedy::Keyword(likeliest.clone()),
            Notice::Repeated(_) => Remedy::Merge,
            _ => return None,
        })
    }
}

/// The notices of one reading.
#[derive(Clone, Default)]
pub(super) struct Notices(pub Vec<ListNotice>);

impl Notices {
    pub fn add(&mut self, notice: Notice) {
        self.0.push(ListNotice(notice));
    }

    /// One notice for all these lines, if there are any.
    pub fn about(&mut self, notice: fn(Vec<usize>) -> Notice, lines: impl IntoIterator<Item = usize>) {
        let mut lines: Vec<usize> = lines.into_iter().collect();
        lines.dedup();
        if !lines.is_empty() {
            self.add(notice(lines));
        }
    }

    /// One notice for all these names, if there are any.
    pub fn naming(&mut self, notice: impl FnOnce(Vec<String>) -> Notice, names: Vec<String>) {
        if !names.is_empty() {
            self.add(notice(names));
        }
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
            EmailsAsNames(lines) => t!("roster.emails_as_names", lines = places(lines)),
            TicketColumn(heading) => t!("roster.ticket_column", heading = excerpt(heading)),
            TicketsInNames(lines) => t!("roster.tickets_in_names", lines = places(lines)),
            MayBeCounts(columns) => t!("roster.may_be_counts", columns = list(columns)),
            MayBeStatus { column, values, .. } => {
                t!("roster.may_be_status", column = excerpt(column), values = list(values))
            }
            Filtered { column, rows } => t!("roster.filtered", column = excerpt(column), rows = rows),
            UnusedValues { column, values } => {
                t!("roster.unused_values", column = excerpt(column), values = list(values))
            }
            HiddenKept(lines) => t!("roster.hidden_kept", lines = places(lines)),
            HiddenSkipped(lines) => t!("roster.hidden_skipped", lines = places(lines)),
            RepeatedHeading(lines) => t!("roster.repeated_heading", lines = places(lines)),
            NotAPerson { lines, texts } => {
                t!("roster.not_a_person", lines = places(lines), texts = list(texts))
            }
            UnlikeTheRest { lines, texts } => {
                t!("roster.unlike_the_rest", lines = places(lines), texts = list(texts))
            }
            ErrorCells(lines) => t!("roster.error_cells", lines = places(lines)),
            NoName(lines) => t!("roster.rows_without_name", lines = places(lines)),
            NoTickets(lines) => t!("roster.rows_without_tickets", lines = places(lines)),
            ExtraCells(lines) => t!("roster.extra_cells", lines = places(lines)),
            SpansLines(lines) => t!("roster.spans_lines", lines = places(lines)),
            KeptWhole(lines) => t!("roster.kept_whole", lines = places(lines)),
            Split(lines) => t!("roster.split", lines = places(lines)),
            FamilyCommaGiven(lines) => t!("roster.family_comma_given", lines = places(lines)),
            Addresses(lines) => t!("roster.addresses", lines = places(lines)),
            Markers(lines) => t!("roster.markers", lines = places(lines)),
            Unmarked(lines) => t!("roster.unmarked", lines = places(lines)),
            MayBeTickets { lines, written, meant } => {
                let (written, meant) = (excerpt(written), excerpt(meant));
                t!("roster.may_be_tickets", lines = places(lines), written = written, meant = meant)
            }
            MayBeChat => t!("roster.may_be_chat"),
            Chat { messages, speakers, .. } => t!("roster.chat", messages = messages, speakers = speakers),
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
