//! What may matter to the draw, but is for the user to decide.

use super::columns::Columns;
use super::profile::{Profile, Profiles};
use super::shape::Table;
use crate::draw::roster::cells::{is_data, is_email, is_link};
use crate::draw::roster::grid::Row;
use crate::draw::roster::headings::Heading;
use crate::draw::roster::notice::{Notice, Notices};
use crate::draw::roster::options::ListOptions;
use crate::draw::roster::vocabulary::{ABSENT, MEASURES, NO, STATUS};

pub(super) fn note(
    table: &Table,
    rows: &[&Row],
    columns: &Columns,
    options: &ListOptions,
    filtered: &[usize],
    notices: &mut Notices,
) {
    const MAX_STATUS_NOTICES: usize = 3;
    let profiles = Profiles::of(rows.iter().copied());
    let is_used = |column: usize| {
        columns.names.contains(&column) || columns.tickets == Some(column) || filtered.contains(&column)
    };
    let others = || profiles.iter().filter(|(column, _)| !is_used(*column));
    let heading = |column: usize| Heading::of(table.heading(column).unwrap_or_default());

    if columns.tickets.is_none() && !options.ignores_tickets {
        let counts = others().filter(|(column, profile)| {
            let numbers_rows = profile.is_row_numbers() && *column < columns.names[0];
            profile.may_be_counts() && !numbers_rows && !heading(*column).has(MEASURES)
        });
        notices.naming(Notice::MayBeCounts, counts.map(|(column, _)| table.column_name(column)).collect());
    }
    let statuses = others().filter_map(|(column, profile)| {
        status(table.column_name(column), &heading(column), profile, rows.len())
    });
    statuses.take(MAX_STATUS_NOTICES).for_each(|notice| notices.add(notice));
    if table.is_wide() && options.columns.is_empty() {
        let emails = rows.iter().filter(|row| is_email(&columns.name_in(row)));
        notices.about(Notice::EmailsAsNames, emails.map(|row| row.line));
    }
    let odd = unlike_the_rest(rows, columns, &profiles);
    let (lines, texts) = odd.iter().map(|row| (row.line, columns.name_in(row))).unzip();
    notices.naming(|texts| Notice::UnlikeTheRest { lines, texts }, texts);
}

/// A notice if the column says that some of the people are in and some are not.
fn status(column: String, heading: &Heading, profile: &Profile, rows: usize) -> Option<Notice> {
    const MAX_VALUES: usize = 8;
    if profile.different() > MAX_VALUES || profile.is_data() && profile.different() > 2 {
        return None;
    }
    let values = profile.values();
    let says = |value: &str, words| Heading::of(value).is(words);
    let blanks = rows - profile.filled;
    let is_mixed = values.len() + usize::from(blanks > 0) > 1;
    if !is_mixed || !(heading.has(STATUS) || values.iter().any(|(value, _)| says(value, ABSENT))) {
        return None;
    }
    let likeliest = values.iter().find(|(value, _)| !says(value, ABSENT) && !says(value, NO));
    let likeliest = likeliest.map_or("", |(value, _)| value).to_owned();
    let mut values: Vec<String> = values.iter().map(|(value, count)| format!("{value} ({count})")).collect();
    values.extend((blanks > 0).then(|| format!("{} ({blanks})", t!("roster.blank"))));
    Some(Notice::MayBeStatus { column, values, likeliest })
}

/// A few rows that lack what all the others have, or whose name reads like a sentence, a date or a link.
fn unlike_the_rest<'a>(rows: &[&'a Row], columns: &Columns, profiles: &Profiles) -> Vec<&'a Row> {
    const SENTENCE_WORDS: usize = 7;
    let few = rows.len().div_ceil(10).min(rows.len().saturating_sub(1) / 2);
    let is_usual = |(column, profile): &(usize, &Profile)| {
        !columns.names.contains(column)
            && columns.tickets != Some(*column)
            && profile.filled + few >= rows.len()
    };
    let usual: Vec<usize> = profiles.iter().filter(is_usual).map(|(column, _)| column).collect();
    let is_bare = |row: &Row| {
        let filled = usual.iter().filter(|&&column| row.text(column).is_some()).count();
        (usual.len() > 1 && 2 * filled < usual.len())
            || (row.follows_blank && usual.len() == 1 && filled == 0)
    };
    let is_no_name = |row: &Row| {
        let name = columns.name_in(row);
        let is_date = is_data(&name) && name.matches(['/', '-', '.', ':']).count() > 1 && !is_email(&name);
        name.split_whitespace().nth(SENTENCE_WORDS - 1).is_some() || is_link(&name) || is_date
    };
    let odd: Vec<&Row> = rows.iter().copied().filter(|row| is_bare(row) || is_no_name(row)).collect();
    if odd.len() <= few { odd } else { Vec::new() }
}
