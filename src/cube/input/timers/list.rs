//! The solves that an export holds.

use super::puzzle::Puzzle;
use super::time::SolveTime;
use crate::cube::input::error::InputError;
use crate::cube::input::pasted::{LeftOut, Pasted};
use crate::cube::input::single::read_cube;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SolveList {
    pub entries: Vec<Entry>,
    pub left_out: LeftOut,
}

impl SolveList {
    /// Keeps the entry if it is for the 3×3×3, and counts it otherwise.
    pub(super) fn offer(&mut self, entry: Entry, puzzle: Puzzle) {
        let scramble = entry.scramble().to_owned();
        self.offer_by(&scramble, entry, puzzle);
    }

    /// [`offer`](Self::offer), for an entry that holds more than its scramble.
    pub(super) fn offer_by(&mut self, scramble: &str, entry: Entry, puzzle: Puzzle) {
        if !puzzle.allows(scramble) {
            self.left_out.other_puzzles += 1;
        } else if scramble.is_empty() {
            self.left_out.without_scramble += 1;
        } else {
            self.entries.push(entry);
        }
    }
}

/// One cube of several.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    text: String,
    /// Where it lies in the whole text, if that is known.
    offset: Option<usize>,
    pub time: Option<SolveTime>,
    /// The turns that a smart cube recorded.
    pub(super) recorded: Option<String>,
}

impl Entry {
    pub(in crate::cube::input) fn new(text: &str, offset: Option<usize>, time: Option<SolveTime>) -> Entry {
        Entry { text: text.to_owned(), offset, time, recorded: None }
    }

    /// An error points into `whole`, the text that the entry came from.
    pub(in crate::cube::input) fn read(&self, whole: &str) -> Result<Pasted, InputError> {
        // Reading ends at the first error, so this searches once.
        read_cube(&self.text).map_err(|error| match self.offset.or_else(|| whole.find(&self.text)) {
            Some(offset) => error.moved(|at| offset + at),
            None => error.cause.into(),
        })
    }

    pub fn scramble(&self) -> &str {
        self.text.trim()
    }

    /// The entry as a text of its own, with its turns if they were recorded.
    pub fn choice(&self) -> String {
        match &self.recorded {
            Some(turns) => format!("Scramble: {}\nSolution: {turns}", self.scramble()),
            None => self.scramble().to_owned(),
        }
    }
}
