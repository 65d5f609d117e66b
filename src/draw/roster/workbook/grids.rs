//! From the whole grids that calamine gives for xls and ods to rows.

use std::io::{Read, Seek};
use std::ops::Range;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible};

use super::cell_texts::{clipped, count};
use super::package::damaged;
use crate::draw::roster::error::Problem;
use crate::draw::roster::grid::{Cell, Row, Sheet};
use crate::draw::roster::limits::{MAX_CELLS, MAX_ROWS};

/// A grid has room for its empty cells too.
pub(super) const MAX_GRID_CELLS: usize = 4 * MAX_CELLS;

/// The numbers of a sheet's hidden rows, from 1, in order.
pub(super) type HiddenRows = Vec<Range<usize>>;

/// Each with its place among all the sheets.
pub(super) fn visible_sheets(sheets: &[calamine::Sheet]) -> impl Iterator<Item = (usize, String)> {
    let is_shown =
        |sheet: &calamine::Sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible;
    sheets
        .iter()
        .enumerate()
        .filter(move |(_, sheet)| is_shown(sheet))
        .map(|(at, sheet)| (at, sheet.name.clone()))
}

/// The visible sheets that have anything.
pub(super) fn sheets<File: Read + Seek, Workbook: Reader<File>>(
    mut workbook: Workbook,
    hidden: &[HiddenRows],
) -> Result<Vec<Sheet>, Problem>
where
    Workbook::Error: std::fmt::Display,
{
    let (mut sheets, mut room) = (Vec::new(), MAX_CELLS);
    for (index, name) in visible_sheets(workbook.sheets_metadata()).collect::<Vec<_>>() {
        let grid = workbook.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = grid.start().unwrap_or_default();
        let hidden = hidden.get(index).map_or(&[][..], Vec::as_slice);
        let mut rows: Vec<Row> = Vec::new();
        for (line, values) in (top as usize + 1..).zip(grid.rows()) {
            let cells: Vec<Cell> =
                (left as usize..).zip(values).filter_map(|(at, value)| cell(at, value)).collect();
            room = room
                .checked_sub(cells.len())
                .filter(|_| rows.len() <= MAX_ROWS)
                .ok_or(Problem::TooManyRows)?;
            if !cells.is_empty() {
                let follows_blank = rows.last().is_some_and(|last| last.line + 1 < line);
                let is_hidden = hidden
                    .get(hidden.partition_point(|it| it.end <= line))
                    .is_some_and(|it| it.contains(&line));
                rows.push(Row { line, cells, follows_blank, is_hidden });
            }
        }
        if !rows.is_empty() {
            sheets.push(Sheet { name: Some(name), rows });
        }
    }
    Ok(sheets)
}

fn cell(column: usize, value: &Data) -> Option<Cell> {
    let (text, count) = match value {
        Data::Empty => return None,
        Data::Int(number) => (number.to_string(), count(&DataRef::Int(*number))),
        Data::Float(number) => (number.to_string(), count(&DataRef::Float(*number))),
        Data::Bool(value) => (value.to_string().to_uppercase(), None),
        Data::DateTime(time) => {
            let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
            (format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}"), None)
        }
        // Its own spelling may be in any language.
        Data::Error(_) => ("#N/A".to_owned(), None),
        other => (other.to_string(), None),
    };
    Some(Cell { column, text: clipped(&text)?, count })
}
