//! Text that is a table: CSV with any of the usual delimiters.

use super::error::{Problem, RosterError};
use super::findings::Findings;
use super::grid::Row;
use super::headings::{self, Heading};
use super::notice::Notice;
use super::options::{Doubt, ListOptions, Remedy};
use super::table;
use super::wording::places;

const DELIMITERS: [u8; 4] = *b"\t;,|";
/// Enough to tell which delimiter a table has.
const SAMPLE_ROWS: usize = 60;

/// A row of a table in text.
struct CsvRecord<'a> {
    row: Row,
    /// How many cells it has, the empty ones included.
    width: usize,
    source: &'a str,
}

/// What shows that a delimiter makes a table of a text. The greater is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Evidence {
    /// How many headings it gives.
    headings: usize,
    is_usual: bool,
}

impl Evidence {
    pub fn has_headings(self) -> bool {
        self.headings > 0
    }
}

pub(super) fn rows(
    text: &str,
    delimiter: u8,
    options: &ListOptions,
    findings: &mut Findings,
) -> Result<Vec<Row>, RosterError> {
    let records: Vec<CsvRecord> = records(text, delimiter, options).collect();
    let spanning = || records.iter().filter(|record| record.source.trim().contains('\n'));
    // A stray quote swallows the rows after it, and the people in them.
    if let Some(record) = spanning().find(|record| record.source.matches('"').count() % 2 == 1) {
        return Err(Problem::UnclosedQuote { line: record.row.line }.with([Remedy::IgnoreQuotes]));
    }
    // So do two, and then each line that they swallow is as wide as a row.
    let widest = records.iter().map(|record| record.width).max().unwrap_or(0);
    let is_row = |line: &str| line.split(char::from(delimiter)).count() == widest;
    let swallowing =
        spanning().filter(|record| widest > 1 && record.source.trim_matches('\n').lines().all(is_row));
    let (lines, starts): (Vec<usize>, Vec<&str>) = swallowing
        .map(|it| (it.row.line, it.source.trim().split(char::from(delimiter)).next().unwrap_or_default()))
        .unzip();
    if !lines.is_empty() {
        findings.ask_at(Doubt::SwallowedRows, &places(&lines), starts, [Remedy::IgnoreQuotes]);
    }
    findings.about(Notice::SpansLines, spanning().map(|record| record.row.line));
    Ok(records.into_iter().map(|record| record.row).collect())
}

/// The delimiter that makes the text a table, if one does: by giving it headings, or else rows of one width.
pub(super) fn delimiter(text: &str, options: &ListOptions) -> Option<(u8, Evidence)> {
    // The last of equals wins, and a comma is likelier than a tab to be part of a name.
    let candidates = DELIMITERS.into_iter().rev().filter(|&delimiter| text.as_bytes().contains(&delimiter));
    candidates
        .filter_map(|delimiter| Some((delimiter, evidence(text, delimiter, options)?)))
        .max_by_key(|&(_, evidence)| evidence)
}

fn evidence(text: &str, delimiter: u8, options: &ListOptions) -> Option<Evidence> {
    let sample: Vec<CsvRecord> = records(text, delimiter, options).take(SAMPLE_ROWS).collect();
    let with = |headings| Evidence { headings, is_usual: delimiter != b'|' };
    if let [CsvRecord { row, .. }] = &sample[..] {
        return is_all_headings(row).then(|| with(row.cells.len()));
    }
    let has_columns = has_columns(&sample, delimiter);
    let rows: Vec<Row> = sample.into_iter().map(|record| record.row).collect();
    let headings = table::widest_headings(&rows, options);
    (headings > 1 || has_columns).then(|| with(if headings > 1 { headings } else { 0 }))
}

/// One line is a list of names, unless it is the headings of a table with no rows.
fn is_all_headings(row: &Row) -> bool {
    let headings: Vec<Heading> = row.texts().take(SAMPLE_ROWS).map(Heading::of).collect();
    let known = headings.iter().filter(|heading| heading.is_known() || heading.sureness().is_some()).count();
    known >= 2 && 2 * known >= headings.len() && headings.iter().any(|heading| heading.sureness().is_some())
}

fn has_columns(sample: &[CsvRecord], delimiter: u8) -> bool {
    let wide: Vec<&CsvRecord> = sample.iter().filter(|record| record.row.is_wide()).collect();
    let is_regular = wide.len() > 1 && wide.iter().all(|record| record.width == wide[0].width);
    // Tabs come from spreadsheets, never from typing.
    let is_full = (is_regular || delimiter == b'\t') && 2 * wide.len() > sample.len();
    // A spreadsheet pads every row to one width, which shows a note at the side for what it is.
    let is_padded = sample.len() > 1 && sample.iter().all(|record| record.width == sample[0].width);
    let has_note = || {
        let has_heading = headings::in_single_column(sample.iter().map(|r| r.row.first_text())).is_some();
        let stands_apart = |row: &Row| row.cells[row.cells.len() - 1].column >= row.cells.len();
        sample.iter().any(|CsvRecord { row, .. }| stands_apart(row) || (has_heading && row.is_wide()))
    };
    is_full || (is_padded && has_note())
}

fn records<'a>(
    text: &'a str,
    delimiter: u8,
    options: &ListOptions,
) -> impl Iterator<Item = CsvRecord<'a>> + use<'a> {
    let mut builder = csv::ReaderBuilder::new();
    builder.quoting(!options.ignore_quotes);
    let mut reader =
        builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let mut cells = csv::StringRecord::new();
    std::iter::from_fn(move || {
        let mut follows_blank = false;
        loop {
            let start = reader.position().clone();
            // Text in memory with rows of any length leaves the reader nothing to fail on.
            reader.read_record(&mut cells).ok().filter(|&found| found)?;
            let source = text.get(start.byte() as usize..reader.position().byte() as usize)?;
            let blank_lines = source.len() - source.trim_start_matches('\n').len();
            if let Some(mut row) = Row::new(start.line() as usize + blank_lines, &cells) {
                row.follows_blank = follows_blank || blank_lines > 0;
                return Some(CsvRecord { row, width: cells.len(), source });
            }
            follows_blank = true;
        }
    })
}
