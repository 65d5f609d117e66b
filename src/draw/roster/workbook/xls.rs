//! Excel's old workbooks. One pass over the records before calamine's finds the hidden rows, and refuses a file
//! whose shared texts, once copied into each of their cells, would fill the memory.

use std::io::{Cursor, Read};

use calamine::{Xls, XlsError, XlsOptions};

use super::grids::{self, HiddenRows, MAX_GRID_CELLS};
use super::package::damaged;
use crate::draw::roster::error::Problem;
use crate::draw::roster::grid::Sheet;
use crate::draw::roster::limits::{MAX_FILE_BYTES, MAX_UNPACKED_BYTES};

// The kinds of record, from Microsoft's [MS-XLS].
const FORMULA: usize = 0x06;
const END: usize = 0x0a;
const PASSWORD: usize = 0x2f;
const CONTINUE: usize = 0x3c;
const SHEET: usize = 0x85;
const SHARED_TEXTS: usize = 0xfc;
const SHARED_TEXT_CELL: usize = 0xfd;
const ROW: usize = 0x208;
const ARRAY_FORMULA: usize = 0x221;
const SHARED_FORMULA: usize = 0x4bc;
const BEGIN: usize = 0x809;

pub(in crate::draw::roster) fn sheets(bytes: &[u8]) -> Result<Vec<Sheet>, Problem> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    // A Word document is such a file too, and so is an xlsx workbook with a password.
    let stream =
        file.open_stream("Workbook").or_else(|_| file.open_stream("Book")).map_err(|_| Problem::NotText)?;
    let mut records = Vec::new();
    stream.take(MAX_FILE_BYTES).read_to_end(&mut records).map_err(damaged)?;
    let hidden = survey(&records)?;
    let mut options = XlsOptions::default();
    options.max_cells = MAX_GRID_CELLS;
    match Xls::new_with_options(Cursor::new(bytes), options) {
        Ok(workbook) => grids::sheets(workbook, &hidden),
        Err(XlsError::CellLimitExceeded { .. }) => Err(Problem::WorkbookTooLarge),
        Err(cause) => Err(damaged(cause)),
    }
}

fn survey(stream: &[u8]) -> Result<Vec<HiddenRows>, Problem> {
    /// A formula's text is longer than its record.
    const FORMULA_GROWTH: usize = 8;
    let globals = || records(stream).take_while(|(kind, _)| *kind != END);
    if globals().any(|(kind, _)| kind == PASSWORD) {
        return Err(Problem::NotText);
    }
    let texts = globals().skip_while(|(kind, _)| *kind != SHARED_TEXTS).enumerate();
    let lengths =
        text_lengths(texts.take_while(|(at, (kind, _))| *at == 0 || *kind == CONTINUE).map(|(_, it)| it.1));
    let (mut hidden, mut bytes) = (Vec::new(), 0usize);
    for (_, sheet) in globals().filter(|(kind, _)| *kind == SHEET) {
        let (mut rows, mut depth, mut formulas, mut longest_shared) = (HiddenRows::new(), 0, 0usize, 0);
        for (kind, data) in records(stream.get(number(sheet, 0, 4)..).unwrap_or_default()) {
            bytes += 4 + data.len();
            match kind {
                BEGIN => depth += 1,
                END if depth <= 1 => break,
                END => depth -= 1,
                ROW if number(data, 12, 1) & 0x20 != 0 => {
                    rows.push(number(data, 0, 2) + 1..number(data, 0, 2) + 2)
                }
                SHARED_TEXT_CELL => bytes += 3 * lengths.get(number(data, 6, 4)).unwrap_or(&0),
                FORMULA => formulas += 1,
                SHARED_FORMULA | ARRAY_FORMULA => longest_shared = longest_shared.max(data.len()),
                _ => {}
            }
        }
        bytes = bytes.saturating_add(formulas.saturating_mul(longest_shared * FORMULA_GROWTH));
        if bytes as u64 > MAX_UNPACKED_BYTES {
            return Err(Problem::WorkbookTooLarge);
        }
        rows.sort_by_key(|row| row.start);
        hidden.push(rows);
    }
    Ok(hidden)
}

/// Each record's kind and data.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    std::iter::from_fn(move || {
        let (record, rest) = stream.split_at_checked(4 + number(stream, 2, 2))?;
        stream = rest;
        Some((number(record, 0, 2), &record[4..]))
    })
}

/// A little-endian number; 0 beyond the end.
fn number(data: &[u8], at: usize, bytes: usize) -> usize {
    data.get(at..at + bytes)
        .unwrap_or_default()
        .iter()
        .rev()
        .fold(0, |sum, &byte| sum << 8 | usize::from(byte))
}

/// How many characters each shared text has. A text may run on into the next record, and change its width there.
fn text_lengths<'a>(mut records: impl Iterator<Item = &'a [u8]>) -> Vec<usize> {
    let mut lengths = Vec::new();
    let mut data = records.next().and_then(|first| first.get(8..)).unwrap_or_default();
    loop {
        while data.is_empty() {
            let Some(next) = records.next() else { return lengths };
            data = next;
        }
        let (mut characters, flags) = (number(data, 0, 2), number(data, 2, 1));
        lengths.push(characters);
        let (runs_field, extra_field) =
            (if flags & 8 != 0 { 2 } else { 0 }, if flags & 4 != 0 { 4 } else { 0 });
        let mut trailing = 4 * number(data, 3, runs_field) + number(data, 3 + runs_field, extra_field);
        data = data.get(3 + runs_field + extra_field..).unwrap_or_default();
        let mut width = 1 + (flags & 1);
        while characters * width > data.len() {
            characters -= data.len() / width;
            let Some(next) = records.next() else { return lengths };
            (width, data) = (1 + (number(next, 0, 1) & 1), next.get(1..).unwrap_or_default());
        }
        data = &data[characters * width..];
        while trailing > data.len() {
            trailing -= data.len();
            let Some(next) = records.next() else { return lengths };
            data = next;
        }
        data = &data[trailing..];
    }
}
