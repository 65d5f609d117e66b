//! The choices that a user can make about how a list is read.

use std::collections::BTreeSet;

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

/// How to read a list. The default reads what is plain without help, and asks about what is not.
///
/// A column is given by its heading, in any case, or by its place: `"2"` or `"B"`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct ListOptions {
    /// Uses the list as it was read, though a question is open.
    pub as_read: bool,
    /// Which table, from 1, in a file that holds several.
    pub block: Option<usize>,
    /// Whether the first row is a heading.
    #[serde(alias = "first_row_is_headings")]
    pub heading: HeadingRow,
    /// The columns that hold the names. Their cells are joined with a space.
    pub columns: Vec<String>,
    /// The column of tickets.
    pub tickets_column: Option<String>,
    /// Everyone has one ticket, whatever the list says.
    pub ignores_tickets: bool,
    /// Reads `Ada x3` and `Ada (3)` as tickets, and `Ada*3` even in a table's cell.
    pub tickets_in_names: bool,
    /// Columns and values: only rows with those values are kept, in any case. Several values for one column
    /// mean *or*; different columns mean *and*.
    pub filters: Vec<(String, String)>,
    /// Columns and values: rows with any of those values are left out, in any case.
    pub filters_out: Vec<(String, String)>,
    /// Leaves out the rows that a workbook hides.
    pub skip_hidden: bool,
    /// Keeps the rows that look like totals, labels, errors or repeated headings.
    pub keep_all_rows: bool,
    /// Quotation marks in a table in text are ordinary characters.
    pub ignore_quotes: bool,
    /// How the text separates its names. It is then not taken for a table.
    pub layout: Option<ListLayout>,
    /// In a chat log, only those whose message starts with this word, in any case.
    pub keyword: Option<String>,
    /// The column in which `keyword` is looked for.
    pub message_column: Option<String>,
    /// A repeated name enters once, with its largest number of tickets. Namesakes who have different e-mail
    /// addresses in a table stay apart.
    pub merge: bool,
    /// Names to leave out, in any case.
    pub exclude: Vec<String>,
    /// Names whose tickets are multiplied by `bonus_tickets`, in any case.
    pub bonus: Vec<String>,
    /// 2 by default. 0 counts as 1.
    pub bonus_tickets: u32,
    /// For a file that is not Unicode.
    #[serde(skip)]
    pub(crate) encoding: Option<&'static Encoding>,
    pub(crate) unticked: Vec<Person>,
    /// Those of the unticked who are out because they have just won.
    pub(crate) drawn: Vec<Person>,
    /// In, though `exclude` has their name: a winner's namesake.
    pub(crate) let_in: Vec<Person>,
    pub(crate) accepted: BTreeSet<Accepted>,
}

impl Default for ListOptions {
    fn default() -> ListOptions {
        ListOptions {
            as_read: false,
            block: None,
            heading: HeadingRow::Guess,
            columns: Vec::new(),
            tickets_column: None,
            ignores_tickets: false,
            tickets_in_names: false,
            filters: Vec::new(),
            filters_out: Vec::new(),
            skip_hidden: false,
            keep_all_rows: false,
            ignore_quotes: false,
            layout: None,
            keyword: None,
            message_column: None,
            merge: false,
            exclude: Vec::new(),
            bonus: Vec::new(),
            bonus_tickets: 2,
            encoding: None,
            unticked: Vec::new(),
            drawn: Vec::new(),
            let_in: Vec::new(),
            accepted: BTreeSet::new(),
        }
    }
}

impl ListOptions {
    /// With the remedy taken, if it needs no further choice.
    pub(crate) fn with(&self, remedy: &Remedy) -> Option<ListOptions> {
        let mut options = self.clone();
        match remedy.clone() {
            Remedy::Block
            | Remedy::Column
            | Remedy::MessageColumn
            | Remedy::Encoding
            | Remedy::Keyword(None) => return None,
            Remedy::Heading(is_one) => options.heading = HeadingRow::said(is_one),
            Remedy::TicketsColumn(column) => {
                (options.tickets_column, options.ignores_tickets) = (Some(column), false)
            }
            Remedy::NoTickets => (options.tickets_column, options.ignores_tickets) = (None, true),
            Remedy::TicketsInNames => options.tickets_in_names = true,
            Remedy::Filter { column, value } => options.filters.push((column, value)),
            Remedy::FilterOut { column, values } => {
                options.filters_out.extend(values.into_iter().map(|value| (column.clone(), value)))
            }
            Remedy::SkipHidden => options.skip_hidden = true,
            Remedy::KeepAllRows => options.keep_all_rows = true,
            Remedy::IgnoreQuotes => options.ignore_quotes = true,
            Remedy::Layout(layout) => options.layout = Some(layout),
            Remedy::Keyword(word) => options.keyword = word,
            Remedy::Merge => options.merge = true,
            Remedy::LeaveOut(people) => options.unticked.extend(people),
        }
        Some(options)
    }

    /// For another text or table, whose columns and doubts are not these. Who is in or out stays.
    pub(crate) fn for_another_table(&self) -> ListOptions {
        let (unticked, drawn, let_in) = (self.unticked.clone(), self.drawn.clone(), self.let_in.clone());
        ListOptions {
            merge: self.merge,
            encoding: self.encoding,
            unticked,
            drawn,
            let_in,
            ..ListOptions::default()
        }
    }

    /// For another day, when those who were unticked for winning are in again.
    pub(crate) fn with_winners_back(&self) -> ListOptions {
        let unticked = self.unticked.iter().filter(|person| !self.drawn.contains(person)).cloned().collect();
        ListOptions { unticked, drawn: Vec::new(), ..self.clone() }
    }

    pub(crate) fn tick(&mut self, person: &Person, is_in: bool, is_excluded: bool) {
        for people in [&mut self.unticked, &mut self.drawn, &mut self.let_in] {
            people.retain(|other| other != person);
        }
        match (is_in, is_excluded) {
            (true, true) => self.let_in.push(person.clone()),
            (false, false) => self.unticked.push(person.clone()),
            _ => {}
        }
    }

    /// Every column that was asked for.
    pub(super) fn wanted_columns(&self) -> impl Iterator<Item = &str> {
        let filtered = self.filters.iter().chain(&self.filters_out).map(|(column, _)| column);
        let single = self.tickets_column.iter().chain(&self.message_column);
        self.columns.iter().chain(single).chain(filtered).map(String::as_str)
    }

    pub(super) fn keyword(&self) -> Option<&str> {
        self.keyword.as_deref().map(str::trim).filter(|keyword| !keyword.is_empty())
    }

    pub(super) fn is_literal(&self) -> bool {
        self.layout == Some(ListLayout::Lines)
    }
}

/// Whether the first row of a list is a heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", from = "StoredHeadingRow")]
pub enum HeadingRow {
    /// The reader decides by what the row says.
    Guess,
    /// It is a heading.
    Yes,
    /// It is an entrant.
    No,
}

impl HeadingRow {
    pub(crate) fn said(is_heading: bool) -> HeadingRow {
        if is_heading { HeadingRow::Yes } else { HeadingRow::No }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredHeadingRow {
    Guess,
    Yes,
    No,
    /// Version 1 of `list-choices.json` could only say yes.
    #[serde(untagged)]
    IsChosen(bool),
}

impl From<StoredHeadingRow> for HeadingRow {
    fn from(stored: StoredHeadingRow) -> HeadingRow {
        match stored {
            StoredHeadingRow::Guess | StoredHeadingRow::IsChosen(false) => HeadingRow::Guess,
            StoredHeadingRow::Yes | StoredHeadingRow::IsChosen(true) => HeadingRow::Yes,
            StoredHeadingRow::No => HeadingRow::No,
        }
    }
}

/// How a text that is no table separates its names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ListLayout {
    /// Each line that is not empty is one name with one ticket, just as it is written.
    #[serde(rename = "literal")]
    Lines,
    /// Each line is one entrant. Headings, numbering, quotes and `*3` are read as usual.
    // What version 1 of `list-choices.json` meant by "lines".
    #[serde(alias = "lines")]
    OnePerLine,
    /// Commas, semicolons and line ends all separate names.
    Flow,
    /// White space separates names.
    Words,
    /// It is a chat log, and the names are its speakers.
    Chat,
}

impl ListLayout {
    pub(crate) const ALL: [ListLayout; 5] =
        [ListLayout::Lines, ListLayout::OnePerLine, ListLayout::Flow, ListLayout::Words, ListLayout::Chat];

    pub(crate) fn name(self) -> &'static str {
        match self {
            ListLayout::Lines => "lines",
            ListLayout::OnePerLine => "one-per-line",
            ListLayout::Flow => "flow",
            ListLayout::Words => "words",
            ListLayout::Chat => "chat",
        }
    }
}

/// One entry of a list, told from its namesakes in a way that outlasts changes to the other lines.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Person {
    pub name: String,
    pub namesakes_before: usize,
}

/// What a question is about. The names are stored with the host's answers, so they must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Doubt {
    OtherTables,
    FirstRow,
    AboveHeading,
    DroppedCells,
    SwallowedRows,
    EmailsAsNames,
    NamelessRows,
    HiddenRows,
    Status,
    Counts,
    TicketNumbers,
    CountsInNames,
    StarredTickets,
    MostCoins,
    WholeLines,
    SplitLines,
    SpacedNames,
    MayBeChat,
    Timestamps,
    NamesInChat,
    LongSpeakers,
    Keyword,
    Bots,
    Repeats,
    LookAlike,
    OddEntries,
}

/// Something in doubt that the host has chosen to use as it was read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Accepted {
    pub(super) doubt: Doubt,
    pub(super) about: String,
}

/// A choice that answers a question or undoes a guess. The commands name its flag, and the window has a button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    Block,
    Column,
    MessageColumn,
    Encoding,
    Heading(bool),
    /// With the column that may hold them.
    TicketsColumn(String),
    NoTickets,
    TicketsInNames,
    Filter {
        column: String,
        value: String,
    },
    FilterOut {
        column: String,
        values: Vec<String>,
    },
    SkipHidden,
    KeepAllRows,
    IgnoreQuotes,
    Layout(ListLayout),
    /// With the word that many said, if there is one.
    Keyword(Option<String>),
    Merge,
    LeaveOut(Vec<Person>),
}
