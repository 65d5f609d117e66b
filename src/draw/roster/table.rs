//! Tables, from text or a workbook: finding the headings, the names and the tickets.

use super::entries::{Entry, parse_tickets};
use super::error::{Columns, Problem};
use super::headings::{self, Sureness};
use super::notice::{Notice, Notices};
use super::{is_blank, tidy};
use crate::text::excerpt;

/// Far more than a list within the limit on coins can have. Reading stops here.
pub(super) const MAX_ROWS: usize = 20_000;
/// Excel's own limit.
const MAX_COLUMNS: usize = 16_384;
/// How many rows may stand above a table's headings.
const MAX_TITLE_ROWS: usize = 20;
/// The same for a single column, where a title cannot be told from a name by its shape.
pub(super) const MAX_TITLE_LINES: usize = 3;

pub(super) struct Row {
    pub line: usize,
    /// Those that are not empty, each with its column from 0.
    pub cells: Vec<(usize, String)>,
}

impl Row {
    pub fn new<'a>(line: usize, cells: impl Iterator<Item = (usize, &'a str)>) -> Row {
        let filled = cells.take(MAX_COLUMNS).filter(|(_, text)| !is_blank(text));
        Row { line, cells: filled.map(|(column, text)| (column, text.trim().to_owned())).collect() }
    }

    fn cell(&self, column: usize) -> Option<&str> {
        self.cells.iter().find(|cell| cell.0 == column).map(|cell| cell.1.as_str())
    }

    fn columns_where(&self, holds: impl Fn(&str) -> bool) -> impl Iterator<Item = usize> {
        self.cells.iter().filter(move |cell| holds(&cell.1)).map(|cell| cell.0)
    }

    fn sureness(&self) -> Option<Sureness> {
        self.cells.iter().filter_map(|cell| headings::names(&cell.1)).min()
    }

    fn as_title(&self) -> Notice {
        let texts: Vec<&str> = self.cells.iter().map(|cell| cell.1.as_str()).collect();
        Notice::Title { line: self.line, text: texts.join(" ") }
    }
}

/// The index of the row of headings: the one with the chosen heading, or else with a heading for names.
pub(super) fn find_header(rows: &[Row], column: Option<&str>) -> Option<usize> {
    let top = || rows.iter().enumerate().take(MAX_TITLE_ROWS + 1);
    let first_wide = first_wide(rows);
    // Further down, only a plain "Name" is taken for a heading: anything less may be somebody's cell.
    let known = top().filter_map(|(index, row)| Some((row.cells.len() == 1, row.sureness()?, index)));
    let known = known.filter(|&(_, sureness, index)| sureness == Sureness::Certain || index == first_wide);
    let known = known.min().map(|(.., index)| index);
    let Some(wanted) = column else { return known };
    let has_wanted = |row: &Row| row.columns_where(|cell| headings::same(cell, wanted)).next().is_some();
    let chosen = top().filter(|(_, row)| has_wanted(row)).min_by_key(|(_, row)| row.cells.len() == 1);
    // A number means a column's place, even where the rows are numbered.
    chosen
        .map(|(index, _)| index)
        .filter(|_| !wanted.trim().bytes().all(|byte| byte.is_ascii_digit()))
        .or(known)
}

pub(super) fn entries(
    rows: &[Row],
    column: Option<&str>,
    notices: &mut Notices,
) -> Result<Vec<Entry>, Problem> {
    if rows.iter().all(|row| row.cells.len() == 1) {
        let entry = |row: &Row| Entry { line: row.line, text: row.cells[0].1.clone(), tickets: None };
        return single_column(rows.iter().map(entry).collect(), column, notices);
    }
    let Some(header) = find_header(rows, column) else { return without_headings(rows, column, notices) };
    let (titles, header, body) = (&rows[..header], &rows[header], &rows[header + 1..]);
    let columns = || describe(std::iter::once(header).chain(body));
    let names = match column {
        None => name_columns(header).ok_or_else(|| Problem::WhichColumn(columns()))?,
        Some(wanted) => {
            let by_heading = header.columns_where(|cell| headings::same(cell, wanted)).next();
            let found = by_heading.or_else(|| by_place(wanted, rows));
            vec![found.ok_or_else(|| Problem::NoSuchColumn { wanted: wanted.into(), columns: columns() })?]
        }
    };
    let tickets = header.columns_where(headings::is_tickets).find(|column| !names.contains(column));

    titles.iter().for_each(|row| notices.add(row.as_title()));
    let heading = names.iter().filter_map(|&column| header.cell(column)).collect::<Vec<_>>().join(" + ");
    notices.add(Notice::Heading { line: header.line, heading });
    if let Some(heading) = tickets.and_then(|column| header.cell(column)) {
        notices.add(Notice::TicketColumn(heading.to_owned()));
    }
    let (repeats, body): (Vec<&Row>, Vec<&Row>) = body.iter().partition(|row| row.cells == header.cells);
    notices.about(Notice::RepeatedHeading, repeats.iter().map(|row| row.line));
    let last_column = |row: &Row| row.cells.last().map(|cell| cell.0);
    let overflowing = body.iter().filter(|row| last_column(row) > last_column(header));
    notices.about(Notice::ExtraCells, overflowing.map(|row| row.line));
    read_rows(body, &names, tickets, notices)
}

/// A plain list, less its title and heading if it has them.
pub(super) fn single_column(
    mut entries: Vec<Entry>,
    column: Option<&str>,
    notices: &mut Notices,
) -> Result<Vec<Entry>, Problem> {
    let is_heading = |(index, entry): (usize, &Entry)| match headings::names(&entry.text) {
        _ if column
            .is_some_and(|wanted| wanted != "1" && headings::same(entry.text.trim_matches('"'), wanted)) =>
        {
            true
        }
        Some(Sureness::Certain) => true,
        Some(Sureness::Likely) => index == 0,
        _ => false,
    };
    let heading = entries.iter().enumerate().take(MAX_TITLE_LINES + 1).position(is_heading);
    if let (Some(wanted), Some(first)) = (column, entries.get(heading.unwrap_or(0)))
        && place(wanted) != Some(0)
        && !headings::same(first.text.trim_matches('"'), wanted)
    {
        let top = Row { line: first.line, cells: vec![(0, first.text.clone())] };
        return Err(Problem::NoSuchColumn { wanted: wanted.into(), columns: describe([&top].into_iter()) });
    }
    let introduces_list = entries.first().is_some_and(|entry| entry.text.ends_with([':', '：']));
    for (index, Entry { line, text, .. }) in
        entries.drain(..heading.map_or(introduces_list.into(), |at| at + 1)).enumerate()
    {
        notices.add(if Some(index) == heading {
            Notice::Heading { line, heading: text }
        } else {
            Notice::Title { line, text }
        });
    }
    Ok(entries)
}

fn without_headings(
    rows: &[Row],
    column: Option<&str>,
    notices: &mut Notices,
) -> Result<Vec<Entry>, Problem> {
    let wide = &rows[first_wide(rows)..];
    let names = match column {
        Some(wanted) => {
            let no_such = || Problem::NoSuchColumn { wanted: wanted.into(), columns: describe(wide.iter()) };
            by_place(wanted, rows).ok_or_else(no_such)?
        }
        None => beside_row_numbers(wide).ok_or_else(|| Problem::WhichColumn(describe(wide.iter())))?,
    };
    let first = rows.iter().find_map(|row| row.cell(names)).unwrap_or_default();
    notices.add(Notice::NoHeading { column: names + 1, first: first.to_owned() });
    read_rows(rows.iter().collect(), &[names], None, notices)
}

fn read_rows(
    mut rows: Vec<&Row>,
    names: &[usize],
    tickets: Option<usize>,
    notices: &mut Notices,
) -> Result<Vec<Entry>, Problem> {
    if let Some(total) = rows.pop_if(|row| headings::is_total(&row.cells[0].1)) {
        notices.add(Notice::Total { line: total.line, text: total.cells[0].1.clone() });
    }
    let (mut entries, mut without_tickets) = (Vec::new(), Vec::new());
    for row in rows {
        let text = full_name(names.iter().filter_map(|&column| row.cell(column)).collect());
        let tickets = match tickets.filter(|_| !text.is_empty()).map(|column| row.cell(column)) {
            Some(Some(cell)) => Some(parse_tickets(cell, row.line)?),
            Some(None) => {
                without_tickets.push(row.line);
                Some(1)
            }
            None => None,
        };
        entries.push(Entry { line: row.line, text, tickets });
    }
    notices.about(Notice::NoTickets, without_tickets);
    Ok(entries)
}

/// The one column of names, or the given and the family name's. `None` if several are as likely.
fn name_columns(header: &Row) -> Option<Vec<usize>> {
    let sureness = header.sureness();
    let surest: Vec<usize> = header.columns_where(|cell| headings::names(cell) == sureness).collect();
    let given = header.columns_where(headings::is_given_name).next();
    let family = header.columns_where(headings::is_family_name).next();
    // Beside one half of a name, "Name" is the other half.
    let plain = surest.first().copied().filter(|_| sureness == Some(Sureness::Certain));
    match (given, family, plain) {
        (Some(given), Some(family), None)
        | (Some(given), None, Some(family))
        | (None, Some(family), Some(given)) => Some(vec![given, family]),
        _ => (surest.len() == 1).then_some(surest),
    }
}

/// Korean, Chinese and Japanese names put the family name first, with no space.
fn full_name(given_then_family: Vec<&str>) -> String {
    match given_then_family[..] {
        [given, family] if tidy(family).starts_with(|c| ('\u{3040}'..='힣').contains(&c)) => {
            format!("{family}{given}")
        }
        _ => given_then_family.join(" "),
    }
}

/// In a table of just row numbers and one more column, that column.
fn beside_row_numbers(rows: &[Row]) -> Option<usize> {
    let [(numbers, _), (names, _)] = rows.first()?.cells[..] else { return None };
    let number = |row: &Row| row.cell(numbers)?.trim_end_matches(['.', ')']).parse::<usize>().ok();
    (1..).zip(rows).all(|(count, row)| row.cells.len() <= 2 && number(row) == Some(count)).then_some(names)
}

/// The column meant by "2", "B", or a choice from [`describe`].
fn place(wanted: &str) -> Option<usize> {
    match wanted.trim().as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter.to_ascii_uppercase() - b'A')),
        _ => wanted.split(':').next()?.trim().parse::<usize>().ok()?.checked_sub(1),
    }
}

fn by_place(wanted: &str, rows: &[Row]) -> Option<usize> {
    place(wanted).filter(|&column| rows.iter().any(|row| row.cell(column).is_some()))
}

fn first_wide(rows: &[Row]) -> usize {
    rows.iter().position(|row| row.cells.len() > 1).unwrap_or(0)
}

fn describe<'a>(rows: impl Iterator<Item = &'a Row>) -> Columns {
    const MAX_CHOICES: usize = 40;
    const SAMPLE_ROWS: usize = 3;
    let sample: Vec<&Row> = rows.take(SAMPLE_ROWS).collect();
    let top = || sample.iter().take(1).flat_map(|row| &row.cells).take(MAX_CHOICES);
    let by_number = top().map(|&(column, _)| {
        let cells: Vec<&str> = sample.iter().filter_map(|row| row.cell(column)).collect();
        format!("{}: {}", column + 1, excerpt(&cells.join(", ")))
    });
    let by_heading = top().map(|(_, text)| text.clone()).filter(|text| text.parse::<usize>().is_err());
    Columns {
        summary: top().map(|(column, text)| format!("{} \"{text}\"", column + 1)).collect(),
        choices: by_heading.chain(by_number).collect(),
    }
}
