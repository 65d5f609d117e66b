//! Excel workbooks (xlsx).

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};

use super::MAX_NAME_CHARACTERS;
use super::entries::Entry;
use super::error::Problem;
use super::notice::{Notice, Notices};
use super::table::{self, MAX_ROWS, Row};

pub(super) const MAX_UNPACKED_BYTES: u64 = 100_000_000;
/// One long shared text can stand in any number of cells, so the file's size does not bound the memory.
const MAX_CELLS: usize = 500_000;

/// The entries of the first visible sheet that has a column of names, or else of the first that has anything.
pub(super) fn entries(
    bytes: &[u8],
    column: Option<&str>,
    notices: &mut Notices,
) -> Result<Vec<Entry>, Problem> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().iter();
    let sheets =
        sheets.filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible);
    let mut names: Vec<String> = sheets.map(|sheet| sheet.name.clone()).collect();

    let mut chosen = None;
    for (index, name) in names.iter().enumerate() {
        let rows = rows(&mut workbook, name)?;
        let has_headings = table::find_header(&rows, column).is_some();
        if has_headings || (chosen.is_none() && !rows.is_empty()) {
            chosen = Some((index, rows));
        }
        if has_headings {
            break;
        }
    }
    let (index, rows) = chosen.ok_or(Problem::Empty)?;
    let read = names.remove(index);
    if !names.is_empty() {
        notices.add(Notice::OtherSheets { read, others: names });
    }
    table::entries(&rows, column, notices)
}

fn check_unpacked_size(bytes: &[u8]) -> Result<(), Problem> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        // The stated size is quick to check, but only unpacking shows the true one.
        let size = match part.size() {
            stated if stated > room => stated,
            _ => io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?,
        };
        room = room.checked_sub(size).ok_or(Problem::WorkbookTooLarge)?;
    }
    Ok(())
}

/// Cell by cell, since a grid that reaches one stray cell in a far corner would fill the memory.
fn rows(workbook: &mut Xlsx<Cursor<&[u8]>>, sheet: &str) -> Result<Vec<Row>, Problem> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let mut cells = Vec::new();
    while let Some(cell) = reader.next_cell().map_err(damaged)? {
        let text = match cell.get_value() {
            calamine::DataRef::SharedString(text) => clipped(text),
            value => clipped(&Data::from(value.clone()).to_string()),
        };
        if !text.is_empty() {
            cells.push((cell.get_position(), text));
        }
        if cells.len() > MAX_CELLS {
            return Err(Problem::TooManyRows);
        }
    }
    let rows = cells.chunk_by(|((a, _), _), ((b, _), _)| a == b).map(|row| {
        let line = row[0].0.0 as usize + 1;
        Row::new(line, row.iter().map(|((_, column), text)| (*column as usize, text.as_str())))
    });
    let rows: Vec<Row> = rows.filter(|row| !row.cells.is_empty()).collect();
    if rows.len() > MAX_ROWS { Err(Problem::TooManyRows) } else { Ok(rows) }
}

/// Still too long for a name if it was before, even one whose letters are stored in pieces.
fn clipped(text: &str) -> String {
    text.trim().chars().take(4 * MAX_NAME_CHARACTERS).collect()
}

fn damaged(cause: impl Display) -> Problem {
    Problem::DamagedWorkbook { cause: cause.to_string() }
}
