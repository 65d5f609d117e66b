//! A table: its titles, its headings and its body.

use crate::draw::roster::grid::Row;
use crate::draw::roster::headings::{self, Heading};
use crate::draw::roster::limits::MAX_TITLE_ROWS;
use crate::draw::roster::options::{HeadingRow, ListOptions};
use crate::draw::roster::vocabulary::{AUDIENCE, STAFF};
use crate::support::text::shortened;

#[derive(Clone, Copy)]
pub(in crate::draw::roster) struct Table<'a> {
    pub sheet: Option<&'a str>,
    /// Never empty.
    pub rows: &'a [Row],
    /// How many of the rows are titles.
    pub title_rows: usize,
    /// Whether the row after the titles is the headings.
    pub has_headings: bool,
}

/// Whom a report's section is about, by its title. The greater is the likelier to hold the entrants.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Subject {
    Staff,
    Unknown,
    Audience,
}

impl Subject {
    pub fn of(title: Option<&Row>) -> Subject {
        match title.map(|row| Heading::of(row.first_text())) {
            Some(title) if title.has(STAFF) => Subject::Staff,
            Some(title) if title.has(AUDIENCE) => Subject::Audience,
            _ => Subject::Unknown,
        }
    }
}

impl<'a> Table<'a> {
    pub fn without_headings(rows: &'a [Row], sheet: Option<&'a str>) -> Table<'a> {
        Table { sheet, rows, title_rows: 0, has_headings: false }
    }

    pub fn titles(&self) -> &'a [Row] {
        &self.rows[..self.title_rows]
    }

    pub fn headings(&self) -> Option<&'a Row> {
        self.has_headings.then(|| &self.rows[self.title_rows])
    }

    pub fn body(&self) -> &'a [Row] {
        &self.rows[self.title_rows + usize::from(self.has_headings)..]
    }

    pub fn heading(&self, column: usize) -> Option<&'a str> {
        self.headings()?.text(column)
    }

    /// What a user would call the column: its heading, or else its number.
    pub fn column_name(&self, column: usize) -> String {
        self.heading(column).map_or_else(|| (column + 1).to_string(), str::to_owned)
    }

    /// Whether it is more than a list with a note here and there.
    pub fn is_wide(&self) -> bool {
        let wide_rows = self.body().iter().filter(|row| row.is_wide()).count();
        self.headings().is_some_and(Row::is_wide) || 3 * wide_rows > self.body().len()
    }

    /// Its sheet and title, or else how it starts.
    pub fn name(&self) -> String {
        const MAX_CHARACTERS: usize = 40;
        let title = self.titles().last().filter(|row| !row.is_wide()).map(Row::first_text);
        let start =
            || self.headings().unwrap_or(&self.rows[0]).texts().take(4).collect::<Vec<_>>().join(" · ");
        let name = match (self.sheet, title) {
            (Some(sheet), Some(title)) => format!("{sheet}: {title}"),
            (Some(name), None) | (None, Some(name)) => name.to_owned(),
            (None, None) => start(),
        };
        shortened(&name, MAX_CHARACTERS)
    }

    /// The table with the headings that the user's choices imply, if those are not the ones that were found.
    pub fn as_chosen(self, options: &ListOptions) -> Table<'a> {
        let with_headings_at = |title_rows| Table { title_rows, has_headings: true, ..self };
        let first_wide = self.rows.iter().position(Row::is_wide).unwrap_or(self.title_rows);
        let first_wide = first_wide.max(self.title_rows).min(self.rows.len() - 1);
        match options.heading {
            HeadingRow::Yes if !self.has_headings => {
                return with_headings_at(if self.is_wide() { first_wide } else { 0 });
            }
            HeadingRow::No => {
                let title_rows = if self.is_wide() { self.title_rows } else { 0 };
                return Table { title_rows, has_headings: false, ..self };
            }
            _ => {}
        }
        // A number means a column's place, even where the rows are numbered.
        let is_place =
            |wanted: &&str| wanted.trim().trim_end_matches(':').bytes().all(|b| b.is_ascii_digit());
        let Some(wanted) = options.wanted_columns().find(|wanted| !is_place(wanted)) else { return self };
        let has_wanted = |row: &Row| row.texts().any(|cell| headings::same(cell.trim_matches('"'), wanted));
        let is_letter = wanted.trim().len() == 1;
        let found = match self.headings() {
            Some(headings) if is_letter || has_wanted(headings) => None,
            None if is_letter => has_wanted(&self.rows[first_wide]).then_some(first_wide),
            _ => {
                let top = self.rows.iter().enumerate().take(MAX_TITLE_ROWS + 1);
                top.filter(|(_, row)| has_wanted(row)).min_by_key(|(_, row)| !row.is_wide()).map(|(at, _)| at)
            }
        };
        found.map_or(self, with_headings_at)
    }
}
