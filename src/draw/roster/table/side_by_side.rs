//! A long list that was printed in parts side by side, to fit a page.

use super::shape::Table;
use crate::draw::roster::findings::Findings;
use crate::draw::roster::grid::{Cell, Row};
use crate::draw::roster::headings::{self, Heading, Sureness};
use crate::draw::roster::limits::MAX_ROWS;
use crate::draw::roster::notice::Notice;
use crate::draw::roster::options::ListOptions;

const MAX_PARTS: usize = 8;

/// The table's rows with each part under the one before, if its headings repeat from left to right.
pub(in crate::draw::roster) fn stacked(
    table: &Table,
    options: &ListOptions,
    findings: &mut Findings,
) -> Option<Vec<Row>> {
    let top = table.headings()?;
    let cells = &top.cells;
    let repeats_after = |width: &usize| {
        let step = cells[*width].column - cells[0].column;
        let is_repeat =
            |(a, b): (&Cell, &Cell)| a.column + step == b.column && headings::same(&a.text, &b.text);
        cells.iter().zip(&cells[*width..]).all(is_repeat)
    };
    let widths =
        (2..=MAX_PARTS).rev().filter(|parts| cells.len() % parts == 0).map(|parts| cells.len() / parts);
    let width = widths.filter(|&width| width > 1).find(repeats_after)?;
    let (first, step, parts) = (cells[0].column, cells[width].column - cells[0].column, cells.len() / width);
    let has_names =
        cells[..width].iter().any(|it| Heading::of(&it.text).sureness() == Some(Sureness::Certain));
    let is_in_later_part = |column: &String| column.parse().is_ok_and(|place: usize| place > first + step);
    let wants_later_part = !options.columns.is_empty() && options.columns.iter().all(is_in_later_part);
    if !has_names || wants_later_part || table.body().len() * parts > 2 * MAX_ROWS {
        return None;
    }
    let part_of = |row: &Row, part: usize| {
        let within =
            row.cells.iter().filter(|cell| cell.column >= first && (cell.column - first) / step == part);
        let cells: Vec<Cell> =
            within.map(|cell| Cell { column: cell.column - part * step, ..cell.clone() }).collect();
        (!cells.is_empty()).then_some(Row { cells, ..*row })
    };
    findings.add(Notice::SideBySide(parts));
    let body = (0..parts).flat_map(|part| table.body().iter().filter_map(move |row| part_of(row, part)));
    Some(table.titles().iter().cloned().chain(part_of(top, 0)).chain(body).collect())
}
