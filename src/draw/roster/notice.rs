//! What the reader tells the user about the choices that it made.

use std::fmt;

use crate::text::excerpt;

/// Something in the input that was not simply a name on a line. Numbers are line numbers, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    GuessedEncoding(&'static str),
    UnreadableCharacters(Vec<usize>),
    ControlCharacters(Vec<usize>),
    OtherSheets { read: String, others: Vec<String> },
    Title { line: usize, text: String },
    Heading { line: usize, heading: String },
    NoHeading { column: usize, first: String },
    TicketColumn(String),
    RepeatedHeading(Vec<usize>),
    Total { line: usize, text: String },
    NoName(Vec<usize>),
    NoTickets(Vec<usize>),
    ExtraCells(Vec<usize>),
    SpansLines(Vec<usize>),
    KeptWhole(Vec<usize>),
    Split(Vec<usize>),
    Markers(Vec<usize>),
    Unmarked(Vec<usize>),
    Repeated(Vec<String>),
}

/// The notices of one reading.
#[derive(Default)]
pub(super) struct Notices(pub Vec<Notice>);

impl Notices {
    pub fn add(&mut self, notice: Notice) {
        self.0.push(notice);
    }

    /// One notice for all these lines, if there are any.
    pub fn about(&mut self, notice: fn(Vec<usize>) -> Notice, lines: impl IntoIterator<Item = usize>) {
        let mut lines: Vec<usize> = lines.into_iter().collect();
        lines.dedup();
        if !lines.is_empty() {
            self.add(notice(lines));
        }
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::GuessedEncoding(encoding) => t!("roster.guessed_encoding", encoding = encoding),
            Self::UnreadableCharacters(lines) => t!("roster.unreadable_characters", lines = places(lines)),
            Self::ControlCharacters(lines) => t!("roster.control_characters", lines = places(lines)),
            Self::OtherSheets { read, others } => {
                t!("roster.other_sheets", read = excerpt(read), others = list(others))
            }
            Self::Title { line, text } => t!("roster.title", line = line, text = excerpt(text)),
            Self::Heading { line, heading } => t!("roster.heading", line = line, heading = excerpt(heading)),
            Self::NoHeading { column, first } => {
                t!("roster.no_heading", column = column, first = excerpt(first))
            }
            Self::TicketColumn(heading) => t!("roster.ticket_column", heading = excerpt(heading)),
            Self::RepeatedHeading(lines) => t!("roster.repeated_heading", lines = places(lines)),
            Self::Total { line, text } => t!("roster.total", line = line, text = excerpt(text)),
            Self::NoName(lines) => t!("roster.rows_without_name", lines = places(lines)),
            Self::NoTickets(lines) => t!("roster.rows_without_tickets", lines = places(lines)),
            Self::ExtraCells(lines) => t!("roster.extra_cells", lines = places(lines)),
            Self::SpansLines(lines) => t!("roster.spans_lines", lines = places(lines)),
            Self::KeptWhole(lines) => t!("roster.kept_whole", lines = places(lines)),
            Self::Split(lines) => t!("roster.split", lines = places(lines)),
            Self::Markers(lines) => t!("roster.markers", lines = places(lines)),
            Self::Unmarked(lines) => t!("roster.unmarked", lines = places(lines)),
            Self::Repeated(names) => t!("roster.repeated", names = list(names)),
        })
    }
}

/// "line 3", or "lines 1–4, 9".
fn places(lines: &[usize]) -> String {
    let run = |run: &[usize]| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    };
    match lines {
        [line] => t!("roster.line", line = line),
        _ => {
            t!("roster.lines", lines = list(&lines.chunk_by(|a, b| a + 1 == *b).map(run).collect::<Vec<_>>()))
        }
    }
    .into_owned()
}

/// The first few items, and how many more there are.
pub(super) fn list(items: &[String]) -> String {
    const MAX_SHOWN: usize = 12;
    let shown = items.iter().take(MAX_SHOWN).map(|item| excerpt(item)).collect::<Vec<_>>().join(", ");
    match items.len().saturating_sub(MAX_SHOWN) {
        0 => shown,
        more => t!("roster.and_more", shown = shown, more = more).into_owned(),
    }
}
