//! csTimer's three exports (text, table and backup), and other tables with a scramble column.

use serde_json::Value;

use super::{Cause, Entry, InputError};
use crate::cube::notation::{Page, lines, parse_moves};

/// How far down a table's header may be, below a title.
const HEADER_LINES: usize = 10;

/// How csTimer's scramble types begin for puzzles other than the 3×3×3.
const OTHER_PUZZLES: [&str; 13] =
    ["222", "444", "555", "666", "777", "888", "999", "mg", "pyr", "skb", "sq", "clk", "fto"];

/// The scrambles of an export, or `None` if the text is not one.
pub(super) fn entries(text: &str) -> Result<Option<Vec<Entry>>, InputError> {
    let start = text.trim_start_matches('\u{feff}').trim_start();
    if start.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"')) {
        return backup(text, start).map(Some);
    }
    table(text).transpose().or_else(|| time_list(text).map(Ok)).transpose()
}

/// The numbered lines under csTimer's summary, whose other words depend on the user's language.
fn time_list(text: &str) -> Option<Vec<Entry>> {
    let is_title = |line: &str| {
        let words = line.split("//").next().unwrap_or_default().trim().to_lowercase();
        (words.contains("cstimer") && !words.starts_with('#')) || words == "time list:"
    };
    let title = lines(text).find(|line| is_title(&text[line.clone()]))?;
    let listed = lines(text).filter(|line| line.start > title.start).filter_map(|line| {
        let written = &text[line.clone()];
        // A faulty line stays in, so that reading it gives the error.
        let Ok(page) = Page::new(written) else {
            return Some(Entry { text: written.to_owned(), offset: Some(line.start) });
        };
        let has_scramble = page.lines[0].listed && !page.notation(0..line.len()).is_empty();
        has_scramble.then(|| Entry { text: page.bare().to_owned(), offset: Some(line.start) })
    });
    Some(listed.collect::<Vec<_>>()).filter(|entries| !entries.is_empty())
}

fn table(text: &str) -> Result<Option<Vec<Entry>>, InputError> {
    let rows = |from: usize, delimiter: u8| {
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(delimiter).has_headers(false).flexible(true);
        reader.from_reader(&text.as_bytes()[from..]).into_records().filter_map(Result::ok)
    };
    let is_heading = |field: &str| matches!(field.trim().to_lowercase().as_str(), "scramble" | "스크램블");
    let header = lines(text).take(HEADER_LINES).find_map(|line| {
        let written = &text[line.clone()];
        b";,\t|".iter().filter(|&&delimiter| written.contains(delimiter as char)).find_map(|&delimiter| {
            let header = rows(line.start, delimiter).next()?;
            let column = header.iter().position(is_heading)?;
            // `Scramble⇥R U F` is a label and its moves.
            let is_notation = |field: &str| {
                parse_moves(field).is_ok_and(|moves| moves.len() > 1) && field.trim().contains(' ')
            };
            (!header.iter().any(is_notation)).then_some((line.start, delimiter, column))
        })
    });
    let Some((from, delimiter, column)) = header else { return Ok(None) };
    let mut entries = Vec::new();
    for row in rows(from, delimiter).skip(1) {
        let start = from + row.position().map_or(0, |position| position.byte() as usize);
        let start =
            text.len() - text[text.floor_char_boundary(start)..].trim_start_matches(['\r', '\n']).len();
        let scramble = row.get(column).unwrap_or_default();
        let is_fence = row.as_slice().starts_with("```");
        if is_fence || row.iter().all(|field| field.trim().is_empty()) || is_heading(scramble) {
            continue;
        }
        if scramble.trim().is_empty() {
            let length = text[start..].find(['\r', '\n']).unwrap_or(text.len() - start);
            return Err(Cause::MissingScramble.at(start..start + length));
        }
        // Quotes can at most double a field's length, which bounds the search for it.
        let end = text.floor_char_boundary(start + 2 * row.as_slice().len() + 3 * row.len());
        let offset = text[start..end].find(scramble).map(|at| start + at);
        entries.push(Entry { text: scramble.to_owned(), offset });
    }
    Ok(Some(entries))
}

/// The 3×3×3 sessions of a backup: `{"session1": [[[penalty, time], "scramble", …], …], "properties": …}`.
fn backup(text: &str, json: &str) -> Result<Vec<Entry>, InputError> {
    let backup: Value = serde_json::from_str(json).map_err(|error| Cause::BrokenExport(error.to_string()))?;
    let settings = embedded(&embedded(&backup["properties"])["sessionData"]);
    let sessions = backup.as_object().into_iter().flatten();
    let mut sessions: Vec<(usize, Value)> = sessions
        .filter_map(|(key, solves)| Some((key.strip_prefix("session")?.parse().ok()?, embedded(solves))))
        .collect();
    sessions.sort_by_key(|&(number, _)| number);
    sessions.retain(|(number, _)| {
        let kind = settings[number.to_string()]["opt"]["scrType"].as_str().unwrap_or_default();
        !OTHER_PUZZLES.iter().any(|other| kind.starts_with(other))
    });
    let solves = sessions.iter().filter_map(|(_, solves)| solves.as_array()).flatten();
    let scrambles =
        solves.filter_map(|solve| solve[1].as_str()).filter(|scramble| !scramble.trim().is_empty());
    let entry = |scramble: &str| {
        // Only a faulty scramble needs its place, and finding each one's would take quadratic time.
        let offset = super::read_cube(scramble).err().and_then(|_| text.find(scramble));
        Entry { text: scramble.to_owned(), offset }
    };
    Ok(scrambles.map(entry).collect())
}

/// csTimer stores some of its values as JSON inside a string.
fn embedded(value: &Value) -> Value {
    value.as_str().and_then(|json| serde_json::from_str(json).ok()).unwrap_or_else(|| value.clone())
}
