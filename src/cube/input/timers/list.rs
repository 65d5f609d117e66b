//! The solves that an export holds.

use super::puzzle::Puzzle;
use super::time::SolveTime;
use crate::cube::Cube;
use crate::cube::input::error::InputError;
use crate::cube::input::pasted::{LeftOut, Pasted};
use crate::cube::input::single::read_cube;

/// A file may hold millions of short lines, so their texts share one string and no cube is kept.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SolveList {
    texts: String,
    /// Where each solve's text ends.
    ends: Vec<usize>,
    /// One for each solve of an export, and none for a file of lines.
    details: Vec<Details>,
    pub left_out: LeftOut,
}

#[derive(Clone, Debug, PartialEq)]
struct Details {
    offset: Option<usize>,
    time: Option<SolveTime>,
    recorded: Option<Box<str>>,
}

impl SolveList {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub fn get(&self, index: usize) -> Option<ListedSolve<'_>> {
        let end = *self.ends.get(index)?;
        let text = &self.texts[index.checked_sub(1).map_or(0, |before| self.ends[before])..end];
        Some(match self.details.get(index) {
            Some(Details { offset, time, recorded }) => {
                ListedSolve { text, offset: *offset, time: *time, recorded: recorded.as_deref() }
            }
            None => ListedSolve::new(text, None, None),
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = ListedSolve<'_>> {
        (0..self.len()).filter_map(|index| self.get(index))
    }

    /// The cubes of a list that [`read_list`](crate::cube::input::read_list) gave, each read again in its turn.
    pub fn cubes(&self) -> impl Iterator<Item = Cube> {
        self.iter().map(|solve| read_cube(solve.text).expect("it has been read once").end())
    }

    pub(in crate::cube::input) fn push_text(&mut self, text: &str) {
        self.texts.push_str(text);
        self.ends.push(self.texts.len());
    }

    /// Keeps the solve if it is for the 3×3×3, and counts it otherwise.
    pub(super) fn offer(&mut self, solve: ListedSolve, puzzle: Puzzle) {
        self.offer_by(solve.scramble(), solve, puzzle);
    }

    /// [`offer`](Self::offer), for a solve that holds more than its scramble.
    pub(super) fn offer_by(&mut self, scramble: &str, solve: ListedSolve, puzzle: Puzzle) {
        if !puzzle.allows(scramble) {
            self.left_out.other_puzzles += 1;
        } else if scramble.is_empty() {
            self.left_out.without_scramble += 1;
        } else {
            let ListedSolve { text, offset, time, recorded } = solve;
            self.push_text(text);
            self.details.push(Details { offset, time, recorded: recorded.map(Box::from) });
        }
    }
}

/// One cube of several.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ListedSolve<'a> {
    text: &'a str,
    /// Where it lies in the whole text, if that is known.
    offset: Option<usize>,
    pub time: Option<SolveTime>,
    /// The turns that a smart cube recorded.
    pub(super) recorded: Option<&'a str>,
}

impl<'a> ListedSolve<'a> {
    pub(in crate::cube::input) fn new(text: &'a str, offset: Option<usize>, time: Option<SolveTime>) -> Self {
        ListedSolve { text, offset, time, recorded: None }
    }

    /// An error points into `whole`, the text that the solve came from.
    pub(in crate::cube::input) fn read(self, whole: &str) -> Result<Pasted, InputError> {
        // Reading ends at the first error, so this searches once.
        read_cube(self.text).map_err(|error| match self.offset.or_else(|| whole.find(self.text)) {
            Some(offset) => error.moved(|at| offset + at),
            None => error.cause.into(),
        })
    }

    pub fn scramble(self) -> &'a str {
        self.text.trim()
    }

    /// The solve as a text of its own, with its turns if they were recorded.
    pub fn choice(self) -> String {
        match self.recorded {
            Some(turns) => format!("Scramble: {}\nSolution: {turns}", self.scramble()),
            None => self.scramble().to_owned(),
        }
    }
}
