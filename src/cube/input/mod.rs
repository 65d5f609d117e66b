//! Reads a cube from whatever was pasted: notation, a reconstruction, a link, facelets or a timer's export.

mod error;
mod link;
mod split;
#[cfg(test)]
mod tests;
mod timer;

use std::str::FromStr;

use super::notation::{Page, lines};
use super::{Cube, Move, facelets};
use error::Cause;
pub use error::InputError;

/// A run of this many letters is taken for a facelet string, even a faulty one.
const FACELET_RUN: usize = 30;

/// A cube, and any moves that came with it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pasted {
    /// The cube after the scramble.
    pub start: Cube,
    /// Empty for facelets.
    pub scramble: Vec<Move>,
    /// Somebody's moves from `start`, if the text had them.
    pub solution: Vec<Move>,
}

impl Pasted {
    fn new(scramble: Vec<Move>, solution: Vec<Move>) -> Pasted {
        Pasted { start: Cube::SOLVED.after(&scramble), scramble, solution }
    }

    /// The cube after all the moves.
    pub fn end(&self) -> Cube {
        self.start.after(&self.solution)
    }
}

/// Reads the one cube in this text.
pub(crate) fn read(text: &str) -> Result<Pasted, InputError> {
    match timer::entries(text)?.as_deref() {
        None => read_cube(text),
        Some([]) => Err(Cause::NoScrambles.into()),
        Some([only]) => only.read(),
        Some(entries) => Err(Cause::Several(entries.iter().map(Entry::choice).collect()).into()),
    }
}

/// Reads a file of cubes: a timer's export, or one cube a line. Lines with no cube on them are passed over.
pub(crate) fn read_list(text: &str) -> Result<Vec<Cube>, InputError> {
    let entries = timer::entries(text)?.unwrap_or_else(|| {
        let entries =
            lines(text).map(|line| Entry { text: text[line.clone()].to_owned(), offset: Some(line.start) });
        entries.filter(|entry| !is_empty(&entry.text)).collect()
    });
    if entries.is_empty() {
        return Err(Cause::NoScrambles.into());
    }
    entries.iter().map(|entry| Ok(entry.read()?.end())).collect()
}

/// Reads notation, a link (the state after its set-up and its moves) or a facelet string.
impl FromStr for Cube {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Cube, InputError> {
        Ok(read(text)?.end())
    }
}

/// One cube of several.
struct Entry {
    text: String,
    /// Where it lies in the whole text, unless escapes have changed it.
    offset: Option<usize>,
}

impl Entry {
    fn read(&self) -> Result<Pasted, InputError> {
        read_cube(&self.text).map_err(|error| match self.offset {
            Some(offset) => error.moved(|at| offset + at),
            None => error.cause.into(),
        })
    }

    fn choice(&self) -> String {
        self.text.trim().to_owned()
    }
}

fn is_empty(line: &str) -> bool {
    let is_filler = |found: char| found.is_whitespace() || ",;".contains(found);
    let has_no_notation = |page: Page| page.notation(0..line.len()).chars().all(is_filler);
    link::find(line).is_empty() && Page::new(line).is_ok_and(has_no_notation)
}

fn read_cube(text: &str) -> Result<Pasted, InputError> {
    match link::find(text).as_slice() {
        [] => read_page(text),
        [place] => {
            let linked = link::read(&text[place.clone()]).map_err(|error| error.moved(|at| place.start + at));
            let beside = [&text[..place.start], &text[place.end..]].join(" ");
            // A posted solve often ends with a link to itself, or to its video.
            match (read_page(&beside).ok().filter(|written| *written != Pasted::new(vec![], vec![])), linked)
            {
                (Some(written), Ok(linked)) if written.end().facelets() != linked.end().facelets() => {
                    Err(Cause::Several(vec![beside.trim().to_owned(), text[place.clone()].to_owned()]).into())
                }
                (Some(written), Err(InputError { cause: Cause::EmptyLink, .. })) => Ok(written),
                (_, linked) => linked,
            }
        }
        places => {
            Err(Cause::Several(places.iter().map(|place| text[place.clone()].to_owned()).collect()).into())
        }
    }
}

fn read_page(text: &str) -> Result<Pasted, InputError> {
    let page = Page::new(text)?;
    let words: Vec<_> = page.bare().split_whitespace().collect();
    let runs = page.bare().split(|found: char| !found.is_alphabetic());
    let long_runs: Vec<_> = runs.filter(|run| run.chars().count() >= FACELET_RUN).collect();
    let is_face = |word: &&str| word.len() == 9 && word.bytes().all(|byte| byte.is_ascii_alphabetic());
    if long_runs.len() > 1 && long_runs.iter().all(|run| run.len() == 54) {
        return Err(Cause::Several(long_runs.into_iter().map(str::to_owned).collect()).into());
    }
    if long_runs.is_empty() && words.iter().filter(|word| is_face(word)).count() < 4 {
        return split::read(&page);
    }
    let start =
        facelets::parse(page.bare()).map_err(|(error, place)| Cause::Facelets(Box::new(error)).at(place))?;
    Ok(Pasted { start, scramble: Vec::new(), solution: Vec::new() })
}
