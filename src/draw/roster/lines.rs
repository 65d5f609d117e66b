//! Text: a name on each line, several on a line, or a table with separators.

use super::entries::{Entry, may_have_marker};
use super::error::Problem;
use super::notice::{Notice, Notices};
use super::table::{self, MAX_ROWS, Row};
use super::{Entrant, headings, is_blank};

const DELIMITERS: [u8; 4] = *b"\t;,|";
const SEPARATORS: [char; 6] = [',', ';', '\t', '，', '、', '；'];
/// Enough to tell which delimiter a table has.
const SAMPLE_ROWS: usize = 60;

pub(super) fn entries(
    text: &str,
    column: Option<&str>,
    notices: &mut Notices,
) -> Result<Vec<Entry>, Problem> {
    let text = &without_framing(text);
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.chars().all(is_padding));
    let lines: Vec<(usize, &str)> = lines.take(MAX_ROWS + 1).collect();
    if lines.len() > MAX_ROWS {
        return Err(Problem::TooManyRows);
    }
    let delimiter = table_delimiter(text, column).filter(|_| lines.len() > 1);
    let Some(delimiter) = delimiter else {
        return table::single_column(split_lines(&lines, notices)?, column, notices);
    };
    let records: Vec<Record> = records(text, delimiter).collect();
    let spanning = || records.iter().filter(|record| record.source.trim().contains('\n'));
    // A stray quote swallows the rows after it, and the people in them.
    if let Some(record) = spanning().find(|record| record.source.matches('"').count() % 2 == 1) {
        return Err(Problem::UnclosedQuote { line: record.row.line });
    }
    notices.about(Notice::SpansLines, spanning().map(|record| record.row.line));
    table::entries(&records.into_iter().map(|record| record.row).collect::<Vec<_>>(), column, notices)
}

/// Text that [`entries`] reads back as these entrants.
pub(super) fn write(entrants: &[Entrant]) -> String {
    let has_lookalike =
        entrants.iter().take(table::MAX_TITLE_LINES + 1).any(|e| headings::names(&e.name).is_some());
    let mut text = String::from(if has_lookalike { "Name\n" } else { "" });
    for Entrant { name, tickets } in entrants {
        let is_plain =
            name.chars().all(|c| c.is_alphanumeric() || " .'-()".contains(c)) && !may_have_marker(name);
        text += &if is_plain { name.clone() } else { format!("\"{}\"", name.replace('"', "\"\"")) };
        text += &if *tickets == 1 { "\n".to_owned() } else { format!("*{tickets}\n") };
    }
    text
}

/// The text with one kind of line break, and with the lines that only frame a list made blank.
fn without_framing(text: &str) -> String {
    let line_breaks = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace(line_breaks, "\n");
    // A chat's code fence, and Excel's way of naming the delimiter.
    let is_frame = |line: &str| match (line.strip_prefix("```"), line.strip_prefix("sep=")) {
        (Some(language), _) => ["", "csv", "tsv", "text", "txt"].contains(&language.trim()),
        (_, Some(delimiter)) => delimiter.len() == 1,
        _ => false,
    };
    text.lines().flat_map(|line| [if is_frame(line) { "" } else { line }, "\n"]).collect()
}

fn is_padding(character: char) -> bool {
    character.is_whitespace() || SEPARATORS.contains(&character)
}

/// A row of a table in text.
struct Record<'a> {
    row: Row,
    /// How many cells it has, the empty ones included.
    width: usize,
    source: &'a str,
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Record<'_>> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut cells = csv::StringRecord::new();
    let all = std::iter::from_fn(move || {
        let start = reader.position().clone();
        // Text in memory with rows of any length leaves the reader nothing to fail on.
        reader.read_record(&mut cells).ok().filter(|&found| found)?;
        let source = text.get(start.byte() as usize..reader.position().byte() as usize)?;
        let blank_lines = source.len() - source.trim_start_matches('\n').len();
        let row = Row::new(start.line() as usize + blank_lines, cells.iter().enumerate());
        Some(Record { row, width: cells.len(), source })
    });
    all.filter(|record| !record.row.cells.is_empty())
}

/// The delimiter that makes the text a table, if one does: by giving it headings, or else rows of one width.
fn table_delimiter(text: &str, column: Option<&str>) -> Option<u8> {
    let evidence = |delimiter: u8| {
        let sample: Vec<Record> = records(text, delimiter).take(SAMPLE_ROWS).collect();
        let wide: Vec<&Record> = sample.iter().filter(|record| record.row.cells.len() > 1).collect();
        let width = wide.first()?.width;
        let is_regular = wide.len() > 1 && wide.iter().all(|record| record.width == width);
        // Tabs come from spreadsheets, never from typing.
        let has_columns = (is_regular || delimiter == b'\t') && 2 * wide.len() > sample.len();
        let rows: Vec<Row> = sample.into_iter().map(|record| record.row).collect();
        let header = table::find_header(&rows, column).filter(|&header| rows[header].cells.len() > 1);
        let has_headings = header.is_some();
        (has_headings || has_columns).then_some((has_headings, header.map_or(0, |at| rows[at].cells.len())))
    };
    // The last of equals wins, and a comma is likelier than a tab to be part of a name.
    let candidates =
        DELIMITERS.into_iter().rev().filter_map(|delimiter| Some((evidence(delimiter)?, delimiter)));
    candidates
        .max_by_key(|&((has_headings, width), delimiter)| (has_headings, width, delimiter != b'|'))
        .map(|(_, d)| d)
}

/// The entries of a text that is no table.
fn split_lines(lines: &[(usize, &str)], notices: &mut Notices) -> Result<Vec<Entry>, Problem> {
    let split: Vec<Vec<&str>> = lines.iter().map(|(_, line)| split_outside_quotes(line)).collect();
    if split.iter().map(Vec::len).sum::<usize>() > MAX_ROWS {
        return Err(Problem::TooManyRows);
    }
    let crowded =
        || lines.iter().zip(&split).filter(|(_, parts)| parts.len() > 1).map(|((line, _), _)| *line);
    // Among lines of one name each, "Kim, Minji" is one more.
    let keep_whole = split.iter().all(|parts| parts.len() <= 2) && 2 * crowded().count() <= lines.len();
    if lines.len() > 1 {
        notices.about(if keep_whole { Notice::KeptWhole } else { Notice::Split }, crowded());
    }
    let mut entries = Vec::new();
    for (&(line, whole), mut parts) in lines.iter().zip(split) {
        if keep_whole && parts.len() > 1 {
            parts = vec![whole.trim_matches(is_padding)];
        }
        entries.extend(parts.into_iter().map(|text| Entry { line, text: text.to_owned(), tickets: None }));
    }
    Ok(entries)
}

fn split_outside_quotes(line: &str) -> Vec<&str> {
    let quotes_pair_up = line.matches('"').count().is_multiple_of(2);
    let mut is_quoted = false;
    let parts = line.split(|character| {
        is_quoted ^= quotes_pair_up && character == '"';
        !is_quoted && SEPARATORS.contains(&character)
    });
    parts.map(str::trim).filter(|part| *part != "\"\"" && !is_blank(part)).take(MAX_ROWS + 1).collect()
}
