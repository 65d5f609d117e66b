//! Tables with a column of scrambles, with or without headings.

use csv::StringRecord;

use super::list::{ListedSolve, SolveList};
use super::puzzle::Puzzle;
use super::time::SolveTime;
use crate::cube::input::error::{Cause, InputError};
use crate::cube::notation::{is_move, lines, parse_moves};

const DELIMITERS: [u8; 4] = *b";,\t|";
/// How far down a table's header may be, below a title.
const HEADER_LINES: usize = 10;
/// How many rows are looked at to tell the layout.
const SAMPLE_ROWS: usize = 50;
/// With no heading, a cell needs this many moves to show which column holds the scrambles.
const TELLING_MOVES: usize = 5;

const SCRAMBLE_HEADINGS: [&str; 3] = ["scramble", "scrambles", "스크램블"];
const SECONDS_HEADINGS: [&str; 6] = ["time", "times", "time(s)", "result", "시간", "기록"];
const MILLIS_HEADINGS: [&str; 3] = ["time(millis)", "time(ms)", "timems"];
const PUZZLE_HEADINGS: [&str; 5] = ["puzzle", "event", "cubetype", "퍼즐", "종목"];

/// Where the rows begin, and what is in which column.
#[derive(Default)]
struct Layout {
    from: usize,
    delimiter: u8,
    scramble: usize,
    clock: Option<usize>,
    millis: Option<usize>,
    penalty: Option<usize>,
    puzzle: Option<usize>,
}

pub(super) fn read(text: &str) -> Result<Option<SolveList>, InputError> {
    let Some(layout) = by_heading(text).or_else(|| by_cells(text)) else { return Ok(None) };
    let mut list = SolveList::default();
    for (start, row) in rows(text, layout.from, layout.delimiter) {
        let cell = |column: Option<usize>| column.and_then(|column| row.get(column)).map(str::trim);
        let scramble = row.get(layout.scramble).unwrap_or_default();
        let is_remark = ["```", "#", "//"].iter().any(|mark| row.as_slice().starts_with(mark));
        let is_blank = row.iter().all(|field| field.trim_matches([' ', '-', ':']).is_empty());
        // Twisty Timer keeps an empty category as a solve with this penalty.
        let is_placeholder = layout.millis.is_some() && cell(layout.penalty) == Some("10");
        if (is_remark && !is_sequence(scramble)) || is_blank || is_placeholder || is_heading(&row) {
            continue;
        }
        let time = layout.time_in(&row);
        if scramble.trim().is_empty() && (time.is_none() || row.len() <= layout.scramble) {
            let length = text[start..].find(['\r', '\n']).unwrap_or(text.len() - start);
            return Err(Cause::MissingScramble.at(start..start + length));
        }
        // Quotes can at most double a field's length, which bounds the search for it.
        let end = text.floor_char_boundary(start + 2 * row.as_slice().len() + 3 * row.len());
        let offset = text[start..end].find(scramble).map(|at| start + at);
        let unnamed = if time.is_some() { Puzzle::Unknown } else { Puzzle::Presumed };
        list.offer(
            ListedSolve::new(scramble, offset, time),
            cell(layout.puzzle).map_or(unnamed, Puzzle::named),
        );
    }
    Ok(Some(list))
}

impl Layout {
    fn time_in(&self, row: &StringRecord) -> Option<SolveTime> {
        let cell = |column: Option<usize>| column.and_then(|column| row.get(column)).map(str::trim);
        if row.iter().any(|cell| cell.trim() == "DNF") {
            return Some(SolveTime::Dnf);
        }
        // Twisty Timer's penalties: 1 is +2, which the time includes, and 2 is a DNF.
        let penalty = cell(self.penalty);
        match cell(self.millis) {
            Some(millis) => {
                SolveTime::from_millis(millis.parse().ok()?, penalty == Some("1"), penalty == Some("2"))
            }
            None => SolveTime::from_clock(cell(self.clock)?),
        }
    }
}

/// The rows from this byte on, each with the byte where it begins.
fn rows(text: &str, from: usize, delimiter: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true);
    reader.from_reader(&text.as_bytes()[from..]).into_records().filter_map(Result::ok).map(move |row| {
        let start = from + row.position().map_or(0, |position| position.byte() as usize);
        (text.len() - text[text.floor_char_boundary(start)..].trim_start_matches(['\r', '\n']).len(), row)
    })
}

fn column_of(header: &StringRecord, headings: &[&str]) -> Option<usize> {
    let simplified =
        |cell: &str| cell.to_lowercase().replace(|c: char| c.is_whitespace() || "_\"".contains(c), "");
    header.iter().position(|cell| cell.len() < 32 && headings.contains(&simplified(cell).as_str()))
}

/// Files that were joined repeat their headings.
fn is_heading(row: &StringRecord) -> bool {
    let is_twistys = row.len() == 1 && row[0].contains(",Scramble,");
    is_twistys || column_of(row, &SCRAMBLE_HEADINGS).is_some() && !row.iter().any(is_sequence)
}

fn is_sequence(cell: &str) -> bool {
    cell.split_whitespace().all(is_move) && cell.split_whitespace().count() >= TELLING_MOVES
}

fn is_notation(cell: &str) -> bool {
    parse_moves(cell).is_ok_and(|moves| !moves.is_empty())
}

fn by_heading(text: &str) -> Option<Layout> {
    lines(text).take(HEADER_LINES).find_map(|line| {
        let written = &text[line.clone()];
        DELIMITERS.into_iter().filter(|&delimiter| written.contains(delimiter as char)).find_map(
            |delimiter| {
                let (_, header) = rows(written, 0, delimiter).next()?;
                let scramble = column_of(&header, &SCRAMBLE_HEADINGS)?;
                // `Scramble⇥R U F` is a label and its moves.
                if header.iter().any(|cell| cell.trim().contains(' ') && is_notation(cell)) {
                    return None;
                }
                // Twisty Timer has commas in its heading and semicolons in its rows.
                let fitting = |delimiter: &u8| {
                    let sample = rows(text, line.end, *delimiter).take(SAMPLE_ROWS);
                    sample.filter(|(_, row)| row.len() == header.len()).count()
                };
                Some(Layout {
                    from: line.end,
                    delimiter: DELIMITERS.into_iter().chain([delimiter]).max_by_key(fitting)?,
                    scramble,
                    clock: column_of(&header, &SECONDS_HEADINGS),
                    millis: column_of(&header, &MILLIS_HEADINGS),
                    penalty: column_of(&header, &["penalty"]),
                    puzzle: column_of(&header, &PUZZLE_HEADINGS),
                })
            },
        )
    })
}

/// A table with no heading that we know. Commas and semicolons may also part moves, so no other cell may hold any.
fn by_cells(text: &str) -> Option<Layout> {
    let is_figure =
        |cell: &str| cell.trim().trim_start_matches(['(', '#']).starts_with(|c: char| c.is_ascii_digit());
    let is_name = |cell: &str| {
        let cell = cell.trim();
        cell.starts_with(char::is_alphabetic) && !cell.ends_with(':') && !cell.split(' ').any(is_move)
    };
    DELIMITERS.into_iter().filter(|&delimiter| text.contains(delimiter as char)).find_map(|delimiter| {
        let sample: Vec<_> = rows(text, 0, delimiter).take(SAMPLE_ROWS).collect();
        let (model, scramble) = sample
            .iter()
            .enumerate()
            .find_map(|(index, (_, row))| Some((index, row.iter().position(is_sequence)?)))?;
        let model_row = &sample[model].1;
        let beside = |row: &StringRecord, wanted: &dyn Fn(&str) -> bool| {
            row.iter().enumerate().any(|(column, cell)| column != scramble && wanted(cell))
        };
        let has_moves = |cell: &str| cell.trim().contains(' ') && is_notation(cell);
        let is_row = |row: &StringRecord| row.get(scramble).is_some_and(|cell| !cell.trim().is_empty());
        let named = sample.iter().filter(|(_, row)| is_row(row) && beside(row, &is_name)).count();
        let is_table = (beside(model_row, &|cell| is_figure(cell) && !is_notation(cell)) || named > 1)
            && !sample
                .iter()
                .any(|(_, row)| beside(row, &has_moves) || row.len() == 1 && is_notation(&row[0]));
        // Above the first row of figures are only titles and headings.
        let first = sample[..model].iter().position(|(_, row)| is_row(row) && beside(row, &is_figure));
        let is_clock = |cell: &str| cell.contains(['.', ',', 'D']) && SolveTime::from_clock(cell).is_some();
        let (from, clock) = (sample[first.unwrap_or(model)].0, model_row.iter().position(is_clock));
        is_table.then(|| Layout { from, delimiter, scramble, clock, ..Layout::default() })
    })
}
