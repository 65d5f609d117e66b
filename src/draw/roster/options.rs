//! The choices that a user can make about how a list is read.

use serde::{Deserialize, Serialize};

/// How to read a list. The default reads what is plain without help, and says what is not.
///
/// A column is given by its heading, in any case, or by its place: `"2"` or `"B"`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct ListOptions {
    /// Which table, from 1, in a file that holds several.
    pub block: Option<usize>,
    /// The columns that hold the names. Their cells are joined with a space.
    pub columns: Vec<String>,
    /// The column of tickets.
    pub tickets_column: Option<String>,
    /// Columns and values: only rows with those values are kept, in any case. Several values for one column
    /// mean *or*; different columns mean *and*.
    pub filters: Vec<(String, String)>,
    /// Leaves out the rows that a workbook hides.
    pub skip_hidden: bool,
    /// How the text separates its names. It is then not taken for a table.
    pub layout: Option<ListLayout>,
    /// In a chat log, only those whose message starts with this, in any case.
    pub keyword: Option<String>,
    /// A repeated name enters once, with its largest number of tickets.
    pub merge: bool,
    /// Names to leave out, in any case.
    pub exclude: Vec<String>,
    /// Names whose tickets are multiplied by `bonus_tickets`, in any case.
    pub bonus: Vec<String>,
    /// 2 by default. 0 counts as 1.
    pub bonus_tickets: u32,
    /// For a table whose headings are not known as such.
    pub(crate) first_row_is_headings: bool,
    /// Reads no tickets, even from a column that is headed so.
    pub(crate) ignores_tickets: bool,
    pub(crate) unticked: Vec<Person>,
    /// In, though `exclude` has their name: a winner's namesake.
    pub(crate) let_in: Vec<Person>,
}

impl Default for ListOptions {
    fn default() -> ListOptions {
        ListOptions {
            block: None,
            columns: Vec::new(),
            tickets_column: None,
            filters: Vec::new(),
            skip_hidden: false,
            layout: None,
            keyword: None,
            merge: false,
            exclude: Vec::new(),
            bonus: Vec::new(),
            bonus_tickets: 2,
            first_row_is_headings: false,
            ignores_tickets: false,
            unticked: Vec::new(),
            let_in: Vec::new(),
        }
    }
}

impl ListOptions {
    /// With the remedy taken, if it needs no further choice.
    pub(crate) fn with(&self, remedy: &Remedy) -> Option<ListOptions> {
        let mut options = self.clone();
        match remedy.clone() {
            Remedy::TicketsColumn(column) => {
                (options.tickets_column, options.ignores_tickets) = (Some(column), false)
            }
            Remedy::Filter { column, value } => options.filters.push((column, value)),
            Remedy::SkipHidden => options.skip_hidden = true,
            Remedy::Layout(&[layout]) => options.layout = Some(layout),
            Remedy::Keyword(Some(word)) => options.keyword = Some(word),
            Remedy::Merge => options.merge = true,
            _ => return None,
        }
        Some(options)
    }

    /// For another text or table, whose columns are not these. Who is in or out stays.
    pub(crate) fn for_another_table(&self) -> ListOptions {
        let (unticked, let_in) = (self.unticked.clone(), self.let_in.clone());
        ListOptions { merge: self.merge, unticked, let_in, ..ListOptions::default() }
    }

    pub(crate) fn tick(&mut self, person: &Person, is_in: bool, is_excluded: bool) {
        self.unticked.retain(|other| other != person);
        self.let_in.retain(|other| other != person);
        match (is_in, is_excluded) {
            (true, true) => self.let_in.push(person.clone()),
            (false, false) => self.unticked.push(person.clone()),
            _ => {}
        }
    }

    /// Every column that was asked for.
    pub(super) fn wanted_columns(&self) -> impl Iterator<Item = &str> {
        let filtered = self.filters.iter().map(|(column, _)| column);
        self.columns.iter().chain(&self.tickets_column).chain(filtered).map(String::as_str)
    }

    pub(super) fn keyword(&self) -> Option<&str> {
        self.keyword.as_deref().map(str::trim).filter(|keyword| !keyword.is_empty())
    }
}

/// How a text that is no table separates its names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ListLayout {
    /// Each line is one name.
    Lines,
    /// Commas, semicolons and line ends all separate names.
    Flow,
    /// White space separates names.
    Words,
    /// It is a chat log, and the names are its speakers.
    Chat,
}

impl ListLayout {
    pub(crate) const ALL: [ListLayout; 4] =
        [ListLayout::Lines, ListLayout::Flow, ListLayout::Words, ListLayout::Chat];

    pub(crate) fn name(self) -> &'static str {
        match self {
            ListLayout::Lines => "lines",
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

/// The choice that settles a doubt. The commands name its flag, and the window shows its control.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    Block,
    Column,
    /// With the column that may hold them.
    TicketsColumn(String),
    Filter {
        column: String,
        value: String,
    },
    SkipHidden,
    Layout(&'static [ListLayout]),
    /// With the word that many said, if there is one.
    Keyword(Option<String>),
    Merge,
    LeaveOut,
}
