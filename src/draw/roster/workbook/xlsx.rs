//! Excel workbooks (xlsx), with each cell as Excel shows it.

use std::collections::HashSet;
use std::io::Cursor;

use calamine::{Reader, Xlsx};

use super::cell_texts::{CellTexts, count};
use super::grids::visible_sheets;
use super::package::{Package, damaged};
use crate::draw::roster::error::Problem;
use crate::draw::roster::findings::Findings;
use crate::draw::roster::grid::{Cell, Row, Sheet};
use crate::draw::roster::limits::{MAX_CELLS, MAX_COLUMNS, MAX_ROWS};
use crate::draw::roster::notice::Notice;
use crate::draw::roster::table;

/// The visible sheets that have anything. One that is over the limits is passed over if the names came before.
pub(super) fn sheets(
    bytes: &[u8],
    package: &Package,
    findings: &mut Findings,
) -> Result<Vec<Sheet>, Problem> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let names = visible_sheets(workbook.sheets_metadata()).map(|(_, name)| name).collect::<Vec<_>>();

    let mut texts = CellTexts::new(workbook.has_1904_epoch());
    let (mut sheets, mut unread) = (Vec::<Sheet>::new(), Vec::new());
    let (mut room, mut parts_read) = (MAX_CELLS, HashSet::new());
    let mut has_names = false;
    // A file that lists one part as a thousand sheets is not read a thousand times.
    for name in names.into_iter().filter(|name| parts_read.insert(package.part_of(name))) {
        match rows(&mut workbook, &name, package, &mut texts, room) {
            Ok(rows) if rows.is_empty() => {}
            Ok(rows) => {
                room -= rows.iter().map(|row| row.cells.len()).sum::<usize>();
                has_names = has_names || table::has_heading_for_names(&rows);
                sheets.push(Sheet { name: Some(name), rows });
            }
            Err(_) if has_names => unread.push(name),
            Err(problem) => return Err(problem),
        }
    }
    findings.naming(Notice::UnreadSheets, unread);
    Ok(sheets)
}

/// Cell by cell, since a grid that reaches one stray cell in a far corner would fill the memory.
fn rows(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    sheet: &str,
    package: &Package,
    texts: &mut CellTexts,
    mut room: usize,
) -> Result<Vec<Row>, Problem> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let hidden = package.hidden_rows(sheet);
    let mut rows: Vec<Row> = Vec::new();
    while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(damaged)? {
        let (line, column) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
        let text = texts.shown(cell.get_value(), style, reader.styles())?;
        let Some(text) = text.filter(|_| column < MAX_COLUMNS) else { continue };
        room = room.checked_sub(1).ok_or(Problem::TooManyRows)?;
        let last_line = rows.last().map(|row| row.line);
        if last_line != Some(line) {
            let follows_blank = last_line.is_some_and(|last| last + 1 < line);
            let is_hidden = hidden.binary_search(&line).is_ok();
            rows.push(Row { line, cells: Vec::new(), follows_blank, is_hidden });
        }
        if rows.len() > MAX_ROWS {
            return Err(Problem::TooManyRows);
        }
        let last = rows.len() - 1;
        rows[last].cells.push(Cell { column, text, count: count(cell.get_value()) });
    }
    for row in &mut rows {
        row.cells.sort_by_key(|cell| cell.column);
    }
    Ok(rows)
}
