//! What a table says beside its names that may change the draw, and is for the host to decide.

use super::blocks::contrasts;
use super::columns::Columns;
use super::profile::{Profile, Profiles};
use super::shape::Table;
use crate::draw::roster::cells::{is_data, is_email};
use crate::draw::roster::findings::Findings;
use crate::draw::roster::grid::{Row, joined};
use crate::draw::roster::headings::Heading;
use crate::draw::roster::options::{Doubt, HeadingRow, ListLayout, ListOptions, Remedy};
use crate::draw::roster::vocabulary::{ABSENT, MEASURES, NO, ONE_TICKET, STATUS};

/// The columns that the host has filtered by.
pub(super) struct Filtered {
    pub by_kept_values: Vec<usize>,
    pub by_dropped_values: Vec<usize>,
}

/// Asks about the rows that were kept.
pub(super) fn ask(
    table: &Table,
    rows: &[&Row],
    columns: &Columns,
    options: &ListOptions,
    filtered: &Filtered,
    findings: &mut Findings,
) {
    const MAX_OFFERED: usize = 3;
    let profiles = Profiles::of(rows.iter().copied());
    let is_used = |column: usize| {
        columns.names.contains(&column)
            || columns.tickets == Some(column)
            || filtered.by_kept_values.contains(&column)
    };
    let others = || profiles.iter().filter(|(column, _)| !is_used(*column));
    let heading = |column: usize| Heading::of(table.heading(column).unwrap_or_default());

    ask_about_top(table, columns, options, findings);
    if table.is_wide() && options.columns.is_empty() {
        let emails = rows.iter().filter(|row| is_email(&columns.name_in(row)));
        let hidden = emails.filter_map(|row| row.text_with_address_hidden(columns.names[0]));
        findings.ask(Doubt::EmailsAsNames, hidden, [Remedy::Column]);
        // Without headings, nothing says that a comma in a line was meant to end the name.
        let is_cut_off = |(column, profile): (usize, &Profile)| {
            column > columns.names[0] && !profile.is_emails() && !profile.may_be_counts()
        };
        if !table.has_headings && table.sheet.is_none() && others().any(is_cut_off) {
            let names = rows.iter().take(1).map(|row| columns.name_in(row));
            let remedies = [Remedy::Layout(ListLayout::Lines), Remedy::Column];
            findings.ask_at(Doubt::DroppedCells, &table.column_name(columns.names[0]), names, remedies);
        }
    }
    let statuses = others().filter_map(|(column, profile)| {
        let is_filtered = filtered.by_dropped_values.contains(&column);
        status(table.column_name(column), heading(column).has(STATUS) && !is_filtered, profile, rows.len())
    });
    for Status { column, values, remedies } in statuses.take(MAX_OFFERED) {
        findings.ask_at(Doubt::Status, &column, values, remedies);
    }
    match columns.tickets.and_then(|column| Some((column, profiles.get(column)?))) {
        _ if options.ignores_tickets || options.tickets_column.is_some() => {}
        Some((column, profile)) => {
            let are_different = profile.filled > 1 && profile.different() == profile.filled;
            let values = || profile.values().into_iter().map(|(value, _)| value);
            let are_padded = values().any(|value| value.len() > 1 && value.starts_with('0'));
            if profile.may_be_serial_numbers()
                || (are_different && (heading(column).is(ONE_TICKET) || are_padded))
            {
                let name = table.column_name(column);
                findings.ask_at(Doubt::TicketNumbers, &name, values(), [Remedy::NoTickets]);
            }
        }
        None => {
            let counts = others().filter(|(column, profile)| {
                let numbers_rows = profile.is_row_numbers() && *column < columns.names[0];
                profile.may_be_counts() && !numbers_rows && !heading(*column).has(MEASURES)
            });
            let names: Vec<String> = counts.map(|(column, _)| table.column_name(column)).collect();
            let offered = names.iter().take(MAX_OFFERED).cloned().map(Remedy::TicketsColumn);
            findings.ask(Doubt::Counts, &names, offered.chain([Remedy::NoTickets]));
        }
    }
}

/// A first row may be headings in words that are not known, and an entry may be a word for "name".
fn ask_about_top(table: &Table, columns: &Columns, options: &ListOptions, findings: &mut Findings) {
    match (table.headings(), table.body()) {
        _ if options.heading != HeadingRow::Guess || !options.columns.is_empty() && table.has_headings => {}
        (Some(headings), _) if !table.is_wide() && !headings.follows_blank && table.sheet.is_none() => {
            let above = table.titles().iter().map(|row| joined(row.texts())).filter(|it| !it.ends_with(':'));
            let remedies = [Remedy::Heading(false), Remedy::Layout(ListLayout::Lines)];
            findings.ask_at(Doubt::AboveHeading, headings.first_text(), above, remedies);
        }
        (None, [first, second, ..])
            if first.is_wide() && !first.texts().any(is_data) && contrasts(first, Some(second)) > 0 =>
        {
            findings.ask(
                Doubt::FirstRow,
                [columns.name_in(first)],
                [Remedy::Heading(true), Remedy::Heading(false)],
            );
        }
        _ => {}
    }
}

struct Status {
    column: String,
    values: Vec<String>,
    remedies: Vec<Remedy>,
}

/// What to ask, if the column says that some of the people are in and some are not.
fn status(column: String, is_headed_so: bool, profile: &Profile, rows: usize) -> Option<Status> {
    const MAX_VALUES: usize = 8;
    let has_blanks = profile.filled < rows;
    let blank = has_blanks.then(|| t!("roster.blank").into_owned());
    if profile.different() > MAX_VALUES
        || (profile.is_data() && (profile.different() > 2 || !profile.is_numbers()))
    {
        // The time of checking in, which those who did not come lack.
        let remedies = vec![Remedy::FilterOut { column: column.clone(), values: vec![String::new()] }];
        return (is_headed_so && profile.is_data())
            .then_some(Status { column, values: Vec::from_iter(blank), remedies })
            .filter(|_| has_blanks);
    }
    let values: Vec<String> = profile.values().into_iter().map(|(value, _)| value.to_owned()).collect();
    let says = |value: &str, words| Heading::of(value).is(words);
    let is_mixed = values.len() + usize::from(has_blanks) > 1;
    if !is_mixed || !(is_headed_so || values.iter().any(|value| says(value, ABSENT))) {
        return None;
    }
    let (out, rest): (Vec<String>, Vec<String>) =
        values.iter().cloned().partition(|it| says(it, ABSENT) || says(it, NO));
    let keep = Remedy::Filter { column: column.clone(), value: rest.first().cloned().unwrap_or_default() };
    let is_other_choice = !out.is_empty() && rest.len() + usize::from(has_blanks) > 1;
    let drop = is_other_choice.then(|| Remedy::FilterOut { column: column.clone(), values: out });
    Some(Status {
        column,
        values: values.into_iter().chain(blank).collect(),
        remedies: [keep].into_iter().chain(drop).collect(),
    })
}

/// Whether the table has more than names, tickets and the rows' numbers.
pub(in crate::draw::roster) fn has_details(profiles: &Profiles, columns: &Columns) -> bool {
    let is_read = |column: usize| columns.names.contains(&column) || columns.tickets == Some(column);
    profiles.iter().any(|(column, profile)| !is_read(column) && !profile.is_row_numbers())
}

/// For each row, whether it is one of a few that lack what all the others have.
pub(super) fn bare_rows(rows: &[&Row], columns: &Columns) -> Vec<bool> {
    let few = rows.len().div_ceil(10).min(rows.len().saturating_sub(1) / 2);
    let profiles = Profiles::of(rows.iter().copied());
    let is_usual = |(column, profile): &(usize, &Profile)| {
        !columns.names.contains(column)
            && columns.tickets != Some(*column)
            && profile.filled + few >= rows.len()
    };
    let usual: Vec<usize> = profiles.iter().filter(is_usual).map(|(column, _)| column).collect();
    let is_bare = |row: &&Row| {
        let filled = usual.iter().filter(|&&column| row.text(column).is_some()).count();
        filled == 0 && (usual.len() > 1 || (row.follows_blank && usual.len() == 1))
    };
    let bare: Vec<bool> = rows.iter().map(is_bare).collect();
    if bare.iter().filter(|&&is_bare| is_bare).count() <= few { bare } else { vec![false; rows.len()] }
}
