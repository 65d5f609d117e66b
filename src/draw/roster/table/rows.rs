//! A table's rows: which are people, and what was written for each.

use std::collections::{BTreeMap, HashSet};

use super::blocks::{contrasts, is_repeat, known_words};
use super::columns::{Columns, resolve};
use super::doubts::{self, Filtered};
use super::profile::Profiles;
use super::shape::Table;
use crate::draw::roster::cells::{is_email, is_error_value};
use crate::draw::roster::error::{Problem, RosterError};
use crate::draw::roster::findings::Findings;
use crate::draw::roster::grid::{Row, joined};
use crate::draw::roster::headings::{Heading, Sureness};
use crate::draw::roster::listings::{Listing, parse_tickets};
use crate::draw::roster::notice::Notice;
use crate::draw::roster::options::{Doubt, ListOptions, Remedy};
use crate::draw::roster::spelling::folded;
use crate::draw::roster::vocabulary::{NOBODY, TOTAL};

/// The rows that are people and that pass the user's filters.
pub(in crate::draw::roster) fn kept_rows<'a>(
    table: &Table<'a>,
    profiles: &Profiles,
    columns: &Columns,
    options: &ListOptions,
    findings: &mut Findings,
) -> Result<Vec<&'a Row>, RosterError> {
    say_what_is_read(table, columns, findings);
    let mut rows = people(table, columns, options, findings);
    if options.skip_hidden {
        findings.about(Notice::HiddenSkipped, rows.extract_if(.., |row| row.is_hidden).map(|row| row.line));
    }
    let by_column = |filters: &'_ [(String, String)]| {
        let mut values: BTreeMap<usize, Vec<String>> = BTreeMap::new();
        for (column, value) in filters {
            values.entry(resolve(table, profiles, column)?).or_default().push(value.clone());
        }
        Ok::<_, RosterError>(values)
    };
    let (kept, dropped) = (by_column(&options.filters)?, by_column(&options.filters_out)?);
    for (filters, keeps) in [(&kept, true), (&dropped, false)] {
        for (&column, values) in filters {
            filter(&mut rows, table, profiles, (column, values, keeps), findings)?;
        }
    }
    let hidden = rows.iter().filter(|row| row.is_hidden).map(|row| columns.name_in(row));
    findings.ask(Doubt::HiddenRows, hidden, [Remedy::SkipHidden]);
    if columns.messages.is_none() && !options.is_literal() {
        let filtered = Filtered {
            by_kept_values: kept.into_keys().collect(),
            by_dropped_values: dropped.into_keys().collect(),
        };
        doubts::ask(table, &rows, columns, options, &filtered, findings);
    }
    Ok(rows)
}

pub(in crate::draw::roster) fn listings(
    table: &Table,
    rows: &[&Row],
    columns: &Columns,
    findings: &mut Findings,
) -> Result<Vec<Listing>, Problem> {
    let (mut listings, mut without_tickets) = (Vec::new(), Vec::new());
    let bare = if table.is_wide() { doubts::bare_rows(rows, columns) } else { vec![false; rows.len()] };
    for (row, stands_out) in rows.iter().zip(bare) {
        let tickets = match columns.tickets.map(|column| row.cell(column)) {
            Some(Some(cell)) => Some(cell.count.map_or_else(|| parse_tickets(&cell.text, row.line), Ok)?),
            Some(None) => {
                without_tickets.push(row.line);
                Some(1)
            }
            None => None,
        };
        let address = columns.addresses.and_then(|column| row.text(column)).filter(|text| is_email(text));
        let address = address.map(str::to_lowercase);
        listings.push(Listing { line: row.line, name: columns.name_in(row), tickets, address, stands_out });
    }
    findings.about(Notice::NoTickets, without_tickets);
    Ok(listings)
}

fn say_what_is_read(table: &Table, columns: &Columns, findings: &mut Findings) {
    for row in table.titles() {
        findings.add(Notice::Title { line: row.line, text: joined(row.texts()) });
    }
    let names: Vec<String> = columns.names.iter().map(|&column| table.column_name(column)).collect();
    let first = table.body().iter().map(|row| columns.name_in(row)).find(|name| !name.is_empty());
    match (table.headings(), first) {
        (Some(headings), _) => {
            findings.add(Notice::Heading { line: headings.line, heading: names.join(" + ") })
        }
        (None, Some(first)) if table.body().iter().any(Row::is_wide) => {
            findings.add(Notice::NoHeading { column: names.join(" + "), first });
        }
        (None, _) => {}
    }
    if let Some(column) = columns.tickets {
        findings.add(Notice::TicketColumn(table.column_name(column)));
    }
}

/// Why a row of the body is no entrant.
#[derive(Clone, Copy, PartialEq)]
enum SkipReason {
    Headings,
    /// A total, a gradebook's row of points, or a title above repeated headings.
    Label,
    Error,
    NoName,
}

fn people<'a>(
    table: &Table<'a>,
    columns: &Columns,
    options: &ListOptions,
    findings: &mut Findings,
) -> Vec<&'a Row> {
    let is_wide = table.is_wide();
    let body = table.body();
    let verdict = |at: usize| match options.keep_all_rows || options.is_literal() {
        true => columns.name_in(&body[at]).is_empty().then_some(SkipReason::NoName),
        false => skip_reason(table, is_wide, columns, at),
    };
    let verdicts: Vec<Option<SkipReason>> = (0..body.len()).map(verdict).collect();
    let rows = |verdict| body.iter().zip(&verdicts).filter(move |(_, v)| **v == verdict).map(|(row, _)| row);
    let lines = |reason| rows(Some(reason)).map(|row| row.line);
    findings.about(Notice::RepeatedHeading, lines(SkipReason::Headings));
    let labels = rows(Some(SkipReason::Label)).map(|row| row.first_text().to_owned()).collect();
    findings.naming(|texts| Notice::NotAPerson { lines: lines(SkipReason::Label).collect(), texts }, labels);
    findings.about(Notice::ErrorCells, lines(SkipReason::Error));
    findings.about(Notice::NoName, lines(SkipReason::NoName));
    // A row with an address is somebody, though it has no name.
    let address = |row: &Row| Some(row.text_with_address_hidden(columns.addresses?)?.into_owned());
    let nameless = rows(Some(SkipReason::NoName)).filter_map(address).filter(|text| text.contains('@'));
    findings.ask_at(Doubt::NamelessRows, &table.column_name(columns.names[0]), nameless, [Remedy::Column]);
    let last_column = |row: &Row| row.cells.last().map(|cell| cell.column);
    let overflowing =
        rows(None).filter(|row| table.headings().is_some_and(|h| last_column(row) > last_column(h)));
    findings.about(Notice::ExtraCells, overflowing.map(|row| row.line));
    rows(None).collect()
}

fn skip_reason(table: &Table, is_wide: bool, columns: &Columns, index: usize) -> Option<SkipReason> {
    let (row, next) = (&table.body()[index], table.body().get(index + 1));
    let repeats = |row: &Row| table.headings().is_some_and(|headings| is_repeat(row, headings));
    let name = columns.name_in(row);
    if repeats(row) {
        return Some(SkipReason::Headings);
    } else if columns.names.iter().filter_map(|&column| row.text(column)).any(is_error_value) {
        return Some(SkipReason::Error);
    } else if !is_wide && !row.is_wide() {
        return name.is_empty().then_some(SkipReason::NoName);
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
        Some(SkipReason::Label)
    } else if name.is_empty() {
        Some(SkipReason::NoName)
    } else {
        (table.has_headings && is_second_headings()).then_some(SkipReason::Headings)
    }
}

/// Keeps, or else leaves out, the rows that have one of these values in this column.
fn filter(
    rows: &mut Vec<&Row>,
    table: &Table,
    profiles: &Profiles,
    (column, values, keeps): (usize, &[String], bool),
    findings: &mut Findings,
) -> Result<(), Problem> {
    let value_in = |row: &Row| folded(row.text(column).unwrap_or_default());
    let quoted = |value: &str| format!("\"{value}\"");
    let present: HashSet<String> = table.body().iter().map(value_in).collect();
    let unused = values.iter().filter(|value| !present.contains(&folded(value)));
    let (unused, column_name): (Vec<String>, _) =
        (unused.map(|value| quoted(value)).collect(), table.column_name(column));
    if keeps && unused.len() == values.len() {
        let values = profiles.get(column).into_iter().flat_map(|profile| profile.values());
        let values = values.map(|(value, _)| quoted(value)).collect();
        return Err(Problem::NoSuchValue { column: column_name, wanted: unused, values });
    }
    findings.naming(|values| Notice::UnusedValues { column: column_name.clone(), values }, unused);
    let (wanted, before): (HashSet<String>, _) =
        (values.iter().map(|value| folded(value)).collect(), rows.len());
    rows.retain(|row| wanted.contains(&value_in(row)) == keeps);
    findings.add(Notice::Filtered { column: column_name, rows: before - rows.len() });
    Ok(())
}
