//! Where one table ends and the next begins.

use super::shape::{Subject, Table};
use crate::draw::roster::cells::{is_data, is_email};
use crate::draw::roster::grid::Row;
use crate::draw::roster::headings::{self, Heading, Sureness};
use crate::draw::roster::limits::MAX_TITLE_ROWS;
use crate::draw::roster::options::ListOptions;

/// The tables among these rows, from the top.
pub(in crate::draw::roster) fn split<'a>(rows: &'a [Row], sheet: Option<&'a str>) -> Vec<Table<'a>> {
    let mut starts = vec![TableStart::at(0)];
    for index in 0..rows.len() {
        let last = starts.len() - 1;
        let current = &mut starts[last];
        if is_next_section(rows, current.first, index) {
            starts.push(TableStart::at(index));
        } else if rows[index].is_wide() {
            match current.take(rows, index) {
                Some(next) if next.first == current.first => *current = next,
                Some(next) => starts.push(next),
                None => current.wide_rows += 1,
            }
        }
    }
    let ends = starts.iter().skip(1).map(|start| start.first).chain([rows.len()]);
    let tables = starts.iter().zip(ends).filter(|(start, end)| start.first < *end).map(|(start, end)| {
        let rows = &rows[start.first..end];
        match start.headings {
            Some((index, _)) => Table { sheet, rows, title_rows: index - start.first, has_headings: true },
            None => without_row_of_headings(rows, sheet),
        }
    });
    tables.collect()
}

/// The most headings that any table here has, if they mark the names or a column that was asked for.
pub(in crate::draw::roster) fn widest_headings(rows: &[Row], options: &ListOptions) -> usize {
    let is_wanted = |cell: &str| options.wanted_columns().any(|wanted| headings::same(cell, wanted));
    let is_marked =
        |row: &&Row| sureness(row).is_some() || row.texts().any(is_wanted) || known_words(row) > 0;
    let headings = split(rows, None).into_iter().filter_map(|table| {
        // Headings show which delimiter a table has, even if they are to be read as a row.
        table.as_chosen(options).headings().or(table.headings())
    });
    headings.filter(is_marked).map(|row| row.cells.len()).max().unwrap_or(0)
}

pub(in crate::draw::roster) fn has_heading_for_names(rows: &[Row]) -> bool {
    split(rows, None).iter().filter_map(Table::headings).any(|row| sureness(row).is_some())
}

/// A table while its rows are being found.
struct TableStart {
    first: usize,
    headings: Option<(usize, Option<Sureness>)>,
    /// Under the headings, if there are any.
    wide_rows: usize,
}

impl TableStart {
    fn at(first: usize) -> TableStart {
        TableStart { first, headings: None, wide_rows: 0 }
    }

    /// The table that this wide row heads, if it heads one. It replaces this table if it starts where this does.
    fn take(&self, rows: &[Row], index: usize) -> Option<TableStart> {
        let row = &rows[index];
        let follows_break = row.follows_blank || (index > 0 && !rows[index - 1].is_wide());
        let is_near_top = index - self.first <= MAX_TITLE_ROWS;
        let starting = |first| TableStart { first, headings: Some((index, sureness(row))), wide_rows: 0 };
        let Some((current, current_sureness)) = self.headings else {
            let is_headings = match self.wide_rows {
                0 => is_first_headings(row, rows.get(index + 1)),
                _ if !is_near_top && !follows_break => false,
                _ => {
                    (sureness(row) == Some(Sureness::Certain) && is_near_top)
                        || (sureness(row).is_some() && is_later_headings(row, rows.get(index + 1), true))
                }
            };
            // One wide row above the headings is a title. More are a table of their own.
            let first = if self.wide_rows > 1 { title_start(rows, index) } else { self.first };
            return is_headings.then(|| starting(first));
        };
        if is_repeat(row, &rows[current]) {
            let title_above =
                |index: usize| index.checked_sub(1).map(|at| &rows[at]).filter(|row| !row.is_wide());
            let subjects = [current, index].map(|index| Subject::of(title_above(index)));
            let is_new_section = title_above(index).is_some() && subjects.contains(&Subject::Staff);
            return is_new_section.then(|| starting(index - 1));
        }
        let is_surer =
            || current_sureness != Some(Sureness::Certain) && sureness(row) == Some(Sureness::Certain);
        if index - current <= MAX_TITLE_ROWS && is_surer() {
            return Some(starting(if self.wide_rows == 0 { self.first } else { title_start(rows, index) }));
        }
        // Straight under the headings it is a second row of them.
        (index > current + 1 && is_later_headings(row, rows.get(index + 1), follows_break))
            .then(|| starting(title_start(rows, index)))
    }
}

/// Whether the first row of several cells is headings.
fn is_first_headings(row: &Row, next: Option<&Row>) -> bool {
    // "Student" under "Role" is a cell.
    let recurs = |column: usize| next.is_some_and(|next| next.text(column) == row.text(column));
    let marks_names = || row.columns_where(|cell| Heading::of(cell).sureness().is_some()).any(|c| !recurs(c));
    sureness(row) == Some(Sureness::Certain)
        || (marks_names() && !row.texts().any(is_email))
        || (!row.texts().any(is_data) && known_words(row) > 0 && known_words(row) + contrasts(row, next) > 1)
}

/// The same further down, where more is needed: a mistake would cut people off the table above.
fn is_later_headings(row: &Row, next: Option<&Row>, follows_break: bool) -> bool {
    if !follows_break {
        // Most rows come this way, so the quick tests are first.
        let is_worded = || known_words(row) > 1 && 2 * known_words(row) > row.cells.len();
        return !row.texts().any(is_data)
            && contrasts(row, next) > 0
            && is_worded()
            && sureness(row).is_some();
    }
    if row.texts().any(is_data) {
        // A register has dates for headings.
        return !row.texts().any(is_email) && sureness(row) == Some(Sureness::Certain);
    }
    let (known, contrasts) = (known_words(row), contrasts(row, next));
    match sureness(row) {
        Some(Sureness::Certain) => true,
        Some(Sureness::Likely) | None => 2 * known > row.cells.len().max(2) || (known > 0 && contrasts > 0),
        Some(_) => known > 1 || contrasts > 0,
    }
}

/// "3. In-Meeting Activities", in a table that began with "2. Participants".
fn is_next_section(rows: &[Row], first: usize, index: usize) -> bool {
    let number = |row: &Row| -> Option<usize> {
        row.first_text().split_once(". ").filter(|_| !row.is_wide())?.0.parse().ok()
    };
    let is_above_table = |index: usize| rows.get(index + 1).is_some_and(Row::is_wide);
    index > first + 1
        && number(&rows[index]).is_some_and(|next| number(&rows[first]).is_some_and(|last| last < next))
        && is_above_table(first)
        && (is_above_table(index) || rows[index].follows_blank)
}

/// The row of the title above these headings, or their own. Above a blank row, a lone cell may be a name.
fn title_start(rows: &[Row], headings: usize) -> usize {
    let above = &rows[headings - 1];
    let is_title = !above.is_wide() && (above.follows_blank || !rows[headings].follows_blank);
    headings - usize::from(is_title)
}

/// A table whose heading, if it has one, is a lone cell.
fn without_row_of_headings<'a>(rows: &'a [Row], sheet: Option<&'a str>) -> Table<'a> {
    let mut table = Table::without_headings(rows, sheet);
    let heading = if table.is_wide() {
        let is_heading = |row: &Row| !row.is_wide() && sureness(row) == Some(Sureness::Certain);
        rows.iter().take(MAX_TITLE_ROWS + 1).position(is_heading)
    } else {
        headings::in_single_column(rows.iter().map(Row::first_text))
    };
    let is_title = !rows[0].is_wide() && (rows[0].first_text().ends_with([':', '：']) || is_section(rows));
    (table.title_rows, table.has_headings) = (heading.unwrap_or(is_title.into()), heading.is_some());
    table
}

fn is_section(rows: &[Row]) -> bool {
    let number = rows[0].first_text().split_once(". ").and_then(|(number, _)| number.parse::<u8>().ok());
    number.is_some() && rows.len() > 2 && rows[1..].iter().all(Row::is_wide)
}

pub(super) fn is_repeat(row: &Row, headings: &Row) -> bool {
    row.cells.len() == headings.cells.len()
        && row.texts().zip(headings.texts()).all(|(a, b)| headings::same(a, b))
}

pub(super) fn sureness(row: &Row) -> Option<Sureness> {
    row.texts().filter_map(|cell| Heading::of(cell).sureness()).min()
}

pub(super) fn known_words(row: &Row) -> usize {
    row.texts().filter(|cell| Heading::of(cell).is_known()).count()
}

/// How many of the row's cells are words above a number, a date or an address.
pub(super) fn contrasts(row: &Row, next: Option<&Row>) -> usize {
    let is_above_data = |column: &usize| next.and_then(|next| next.text(*column)).is_some_and(is_data);
    row.columns_where(|cell| !is_data(cell)).filter(is_above_data).count()
}
