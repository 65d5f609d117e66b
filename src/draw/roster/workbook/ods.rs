//! OpenDocument spreadsheets. One pass before calamine's finds the hidden rows, and refuses a file whose repeated
//! rows and cells would fill the memory.

use std::io::{BufRead, BufReader, Cursor};

use calamine::{Ods, Reader};
use quick_xml::events::{BytesStart, Event};

use super::grids::{self, HiddenRows, MAX_GRID_CELLS};
use super::package::{attribute, damaged};
use crate::draw::roster::error::Problem;
use crate::draw::roster::grid::Sheet;
use crate::draw::roster::limits::{MAX_COLUMNS, MAX_UNPACKED_BYTES};

/// The zip file's unpacked size must have been checked.
pub(super) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Problem> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let hidden = survey(BufReader::new(archive.by_name("content.xml").map_err(|_| Problem::Archive)?))?;
    grids::sheets(Ods::new(Cursor::new(bytes)).map_err(damaged)?, &hidden)
}

/// How far the pass has come in a sheet.
#[derive(Default)]
struct Extent {
    /// Up to the end of the row that is being read.
    rows: usize,
    row_repeats: usize,
    /// Up to the end of the cell that is being read.
    columns: usize,
    /// How many cells the cell that is being read stands for.
    copies: usize,
    /// The furthest column that has anything.
    width: usize,
    /// Of the grid that reaches all that is filled.
    cells: usize,
}

fn survey(content: impl BufRead) -> Result<Vec<HiddenRows>, Problem> {
    let mut reader = quick_xml::Reader::from_reader(content);
    (reader.config_mut().expand_empty_elements, reader.config_mut().check_end_names) = (true, false);
    let (mut hidden, mut buffer) = (Vec::<HiddenRows>::new(), Vec::new());
    let (mut sheet, mut earlier_cells, mut bytes, mut rows_seen) = (Extent::default(), 0usize, 0usize, 0);
    let number =
        |tag: &BytesStart, name| attribute(tag, name).and_then(|it| it.parse().ok()).unwrap_or(1usize);
    loop {
        buffer.clear();
        let made = match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(hidden),
            Event::Start(tag) => match tag.local_name().as_ref() {
                "table" => {
                    earlier_cells += std::mem::take(&mut sheet).cells + 100;
                    hidden.push(Vec::new());
                    0
                }
                "table-row" => {
                    let first = sheet.rows.saturating_add(1);
                    sheet.row_repeats = number(&tag, "number-rows-repeated").max(1);
                    (sheet.rows, sheet.columns) = (sheet.rows.saturating_add(sheet.row_repeats), 0);
                    rows_seen += 1;
                    let is_hidden = attribute(&tag, "visibility").is_some_and(|it| it != "visible");
                    if let Some(rows) = hidden.last_mut().filter(|_| is_hidden) {
                        rows.push(first..sheet.rows.saturating_add(1));
                    }
                    0
                }
                "table-cell" | "covered-table-cell" => {
                    let repeats = number(&tag, "number-columns-repeated").min(MAX_COLUMNS);
                    // calamine fills in the empty cells before each cell, even before another empty one.
                    bytes += sheet.columns.min(1)
                        * (sheet.copies / sheet.row_repeats.max(1))
                        * size_of::<[String; 2]>();
                    sheet.columns = (sheet.columns + repeats).min(MAX_COLUMNS);
                    sheet.copies = repeats.saturating_mul(sheet.row_repeats);
                    let is_value = |name: &str| {
                        name.ends_with("value") || name.ends_with("value-type") || name == "formula"
                    };
                    let is_filled = tag
                        .attributes()
                        .with_checks(false)
                        .map_while(Result::ok)
                        .any(|it| is_value(it.key.local_name().as_ref()));
                    if is_filled {
                        sheet.width = sheet.width.max(sheet.columns);
                        sheet.cells = sheet.width.saturating_mul(sheet.rows);
                    }
                    if is_filled { tag.len() } else { 0 }
                }
                "s" => number(&tag, "c"),
                _ => 1,
            },
            Event::Text(text) => text.len(),
            Event::GeneralRef(_) => size_of::<char>(),
            Event::End(tag) if tag.local_name().as_ref() == "table-row" => {
                sheet.copies = 0;
                0
            }
            _ => 0,
        };
        // Text between the cells is copied nowhere, but is too little to matter.
        bytes = bytes.saturating_add(made.saturating_mul(sheet.copies.min(sheet.cells).max(1)));
        if earlier_cells.saturating_add(sheet.cells).max(rows_seen) > MAX_GRID_CELLS
            || bytes as u64 > MAX_UNPACKED_BYTES
        {
            return Err(Problem::WorkbookTooLarge);
        }
    }
}
