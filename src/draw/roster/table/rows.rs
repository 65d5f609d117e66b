//! A table's rows: which are people, and what was written for each.

use std::collections::{BTreeMap, HashSet};

use super::blocks::{contrasts, is_repeat, known_words};
use super::columns::{Columns, resolve};
use super::doubts;
use super::profile::Profiles;
use super::shape::Table;
use crate::draw::roster::cells::is_error_value;
use crate::draw::roster::entries::{Entry, parse_tickets, written_tickets};
use crate::draw::roster::error::{Problem, RosterError};
use crate::draw::roster::grid::{Row, joined};
use crate::draw::roster::headings::{Heading, Sureness};
use crate::draw::roster::notice::{Notice, Notices};
use crate::draw::roster::options::ListOptions;
use crate::draw::roster::spelling::folded;
use crate::draw::roster::vocabulary::{NOBODY, TOTAL};

/// The rows that are people and that pass the user's filters.
pub(in crate::draw::roster) fn kept_rows<'a>(
    table: &Table<'a>,
    profiles: &Profiles,
    columns: &Columns,
    options: &ListOptions,
    notices: &mut Notices,
) -> Result<Vec<&'a Row>, RosterError> {
    say_what_is_read(table, columns, options, notices);
    let mut rows = people(table, columns, notices);
    let hidden = rows.iter().filter(|row| row.is_hidden).map(|row| row.line);
    if options.skip_hidden {
        notices.about(Notice::HiddenSkipped, hidden);
        rows.retain(|row| !row.is_hidden);
    } else {
        notices.about(Notice::HiddenKept, hidden);
    }
    let mut filters: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
    for (column, value) in &options.filters {
        filters.entry(resolve(table, profiles, column)?).or_default().push(value);
    }
    for (&column, values) in &filters {
        filter(&mut rows, table, profiles, column, values, notices)?;
    }
    if columns.messages.is_none() {
        doubts::note(table, &rows, columns, options, &filters.into_keys().collect::<Vec<_>>(), notices);
    }
    Ok(rows)
}

pub(in crate::draw::roster) fn entries(
    table: &Table,
    rows: &[&Row],
    columns: &Columns,
    notices: &mut Notices,
) -> Result<Vec<Entry>, Problem> {
    let (mut entries, mut without_tickets) = (Vec::new(), Vec::new());
    for row in rows {
        let tickets = match columns.tickets.map(|column| row.cell(column)) {
            Some(Some(cell)) => Some(cell.count.map_or_else(|| parse_tickets(&cell.text, row.line), Ok)?),
            Some(None) => {
                without_tickets.push(row.line);
                Some(1)
            }
            None => None,
        };
        entries.push(Entry { line: row.line, text: columns.name_in(row), tickets });
    }
    notices.about(Notice::NoTickets, without_tickets);
    // In a form's answers, it is the entrants who wrote these.
    if table.is_wide() && columns.tickets.is_none() {
        let counted = entries.iter().filter(|entry| written_tickets(&entry.text).is_some());
        notices.about(Notice::TicketsInNames, counted.map(|entry| entry.line));
    }
    Ok(entries)
}

fn say_what_is_read(table: &Table, columns: &Columns, options: &ListOptions, notices: &mut Notices) {
    table
        .titles()
        .iter()
        .for_each(|row| notices.add(Notice::Title { line: row.line, text: joined(row.texts()) }));
    let names: Vec<String> = columns.names.iter().map(|&column| table.column_name(column)).collect();
    let first = table.body().iter().map(|row| columns.name_in(row)).find(|name| !name.is_empty());
    match (table.headings(), first) {
        (Some(headings), _) => {
            notices.add(Notice::Heading { line: headings.line, heading: names.join(" + ") })
        }
        (None, Some(first)) if table.body().iter().any(Row::is_wide) && !options.first_row_is_headings => {
            notices.add(Notice::NoHeading { column: names.join(" + "), first });
        }
        (None, _) => {}
    }
    if let Some(column) = columns.tickets {
        notices.add(Notice::TicketColumn(table.column_name(column)));
    }
}

/// Why a row of the body is no entrant.
#[derive(Clone, Copy, PartialEq)]
enum Nobody {
    Headings,
    /// A total, a gradebook's row of points, or a title above repeated headings.
    Label,
    Error,
    NoName,
}

fn people<'a>(table: &Table<'a>, columns: &Columns, notices: &mut Notices) -> Vec<&'a Row> {
    let is_wide = table.is_wide();
    let body = table.body();
    let verdicts: Vec<Option<Nobody>> =
        (0..body.len()).map(|at| nobody(table, is_wide, columns, at)).collect();
    let rows = |verdict| body.iter().zip(&verdicts).filter(move |(_, v)| **v == verdict).map(|(row, _)| row);
    let lines = |reason| rows(Some(reason)).map(|row| row.line);
    notices.about(Notice::RepeatedHeading, lines(Nobody::Headings));
    let labels = rows(Some(Nobody::Label)).map(|row| row.first_text().to_owned()).collect();
    notices.naming(|texts| Notice::NotAPerson { lines: lines(Nobody::Label).collect(), texts }, labels);
    notices.about(Notice::ErrorCells, lines(Nobody::Error));
    notices.about(Notice::NoName, lines(Nobody::NoName));
    let last_column = |row: &Row| row.cells.last().map(|cell| cell.column);
    let overflowing =
        rows(None).filter(|row| table.headings().is_some_and(|h| last_column(row) > last_column(h)));
    notices.about(Notice::ExtraCells, overflowing.map(|row| row.line));
    rows(None).collect()
}

fn nobody(table: &Table, is_wide: bool, columns: &Columns, index: usize) -> Option<Nobody> {
    let (row, next) = (&table.body()[index], table.body().get(index + 1));
    let repeats = |row: &Row| table.headings().is_some_and(|headings| is_repeat(row, headings));
    let name = columns.name_in(row);
    if repeats(row) {
        return Some(Nobody::Headings);
    } else if columns.names.iter().filter_map(|&column| row.text(column)).any(is_error_value) {
        return Some(Nobody::Error);
    } else if !is_wide && !row.is_wide() {
        return name.is_empty().then_some(Nobody::NoName);
    }
    let heading = Heading::of(&name);
    let ends_part = next.is_none_or(|next| next.follows_blank || repeats(next));
    let is_title = !row.is_wide()
        && next.is_some_and(|next| repeats(next) && !next.follows_blank)
        && (row.follows_blank || table.title_rows > 0);
    // Survey tools put the questions, and then their IDs, under a row of short headings.
    let is_second_headings = || {
        let is_worded = known_words(row) > 1 || contrasts(row, next) > 0;
        let names_a_name = heading.sureness().is_some_and(|sureness| {
            sureness == Sureness::Certain
                || (index == 0 && sureness != Sureness::Likely && heading.is_known())
        });
        (names_a_name && is_worded) || name.starts_with("{\"ImportId\"")
    };
    if is_title || heading.is(NOBODY) || (ends_part && Heading::of(row.first_text()).is(TOTAL)) {
        Some(Nobody::Label)
    } else if name.is_empty() {
        Some(Nobody::NoName)
    } else {
        (table.has_headings && is_second_headings()).then_some(Nobody::Headings)
    }
}

/// Keeps the rows that have one of these values in this column.
fn filter(
    rows: &mut Vec<&Row>,
    table: &Table,
    profiles: &Profiles,
    column: usize,
    values: &[&str],
    notices: &mut Notices,
) -> Result<(), Problem> {
    let value_in = |row: &Row| folded(row.text(column).unwrap_or_default());
    let quoted = |value: &str| format!("\"{value}\"");
    let present: HashSet<String> = table.body().iter().map(value_in).collect();
    let unused = values.iter().filter(|value| !present.contains(&folded(value)));
    let (unused, column_name): (Vec<String>, _) =
        (unused.map(|value| quoted(value)).collect(), table.column_name(column));
    if unused.len() == values.len() {
        let values = profiles.get(column).into_iter().flat_map(|profile| profile.values());
        let values = values.map(|(value, _)| quoted(value)).collect();
        return Err(Problem::NoSuchValue { column: column_name, wanted: unused, values });
    }
    notices.naming(|values| Notice::UnusedValues { column: column_name.clone(), values }, unused);
    let (wanted, before): (HashSet<String>, _) =
        (values.iter().map(|value| folded(value)).collect(), rows.len());
    rows.retain(|row| wanted.contains(&value_in(row)));
    notices.add(Notice::Filtered { column: column_name, rows: before - rows.len() });
    Ok(())
}
