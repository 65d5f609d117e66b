//! Reads a cube from whatever was pasted: notation, a reconstruction, a link, facelets or a timer's export.

mod error;
mod link;
mod pasted;
mod single;
mod split;
#[cfg(test)]
mod tests;
mod timers;

use std::io;
use std::str::FromStr;

use super::Cube;
use super::notation::{Page, lines};
use error::Cause;
pub use error::InputError;
pub(crate) use pasted::Pasted;
use single::read_cube;
use timers::ListedSolve;
pub(crate) use timers::SolveList;

pub(crate) const MAX_FILE_BYTES: u64 = 64 << 20;

/// Reads the one cube in this text.
pub(crate) fn read(text: &str) -> Result<Pasted, InputError> {
    let Some(list) = read_export(text)? else { return read_cube(text) };
    match list.get(0).filter(|_| list.len() == 1) {
        Some(only) => Ok(Pasted { left_out: list.left_out, ..only.read(text)? }),
        None => Err(Cause::Several(list.iter().map(ListedSolve::choice).collect()).into()),
    }
}

/// [`read`], for text that is said to be a solve: its first lines are the scramble, though nothing marks them.
pub(crate) fn read_solve(text: &str) -> Result<Pasted, InputError> {
    let read = read(text);
    let is_unsplit = match &read {
        Ok(pasted) => pasted.solution.is_empty() && !pasted.scramble.is_empty(),
        Err(error) => !error.choices().is_empty(),
    };
    let page = is_unsplit.then(|| Page::new(text).ok()).flatten();
    let page =
        page.filter(|page| page.lines.iter().filter(|line| line.listed).count() + page.headings.len() < 2);
    page.and_then(|page| split::after_first_lines(&page)).map_or(read, Ok)
}

/// The 3×3×3 solves of a timer's export or a table, at least one, or `None` if the text is neither.
pub(crate) fn read_export(text: &str) -> Result<Option<SolveList>, InputError> {
    match timers::read(text)? {
        Some(list) if list.is_empty() => Err(Cause::NoScrambles(list.left_out).into()),
        list => Ok(list),
    }
}

/// Reads a file of cubes: a timer's export, or one cube a line. Lines with no cube on them are passed over.
pub(crate) fn read_list(text: &str) -> Result<SolveList, InputError> {
    if let Some(list) = read_export(text)? {
        for solve in list.iter() {
            solve.read(text)?;
        }
        return Ok(list);
    }
    let mut list = SolveList::default();
    for line in lines(text).filter(|line| !is_empty(&text[line.clone()])) {
        ListedSolve::new(&text[line.clone()], Some(line.start), None).read(text)?;
        list.push_text(&text[line]);
    }
    if list.is_empty() { Err(Cause::NoScrambles(list.left_out).into()) } else { Ok(list) }
}

/// The text of a file that was read up to one byte past [`MAX_FILE_BYTES`].
pub(crate) fn text_of_file(bytes: &[u8]) -> io::Result<String> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(io::Error::other(t!("timers.too_large", limit = MAX_FILE_BYTES >> 20)));
    }
    // Notation is ASCII, so another code page can only garble comments, or give an error.
    Ok(encoding_rs::UTF_8.decode(bytes).0.into_owned())
}

/// Reads notation, a link (the state after its set-up and its moves) or a facelet string.
impl FromStr for Cube {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Cube, InputError> {
        Ok(read(text)?.end())
    }
}

fn is_empty(line: &str) -> bool {
    let is_filler = |found: char| found.is_whitespace() || ",;".contains(found);
    let has_no_notation = |page: Page| page.notation(0..line.len()).chars().all(is_filler);
    link::find(line).is_empty() && Page::new(line).is_ok_and(has_no_notation)
}
