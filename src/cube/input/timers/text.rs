//! csTimer's text: numbered lines under a summary, whose other words depend on the user's language.

use std::ops::Range;

use super::list::{ListedSolve, SolveList};
use super::puzzle::Puzzle;
use super::time::SolveTime;
use crate::cube::notation::{Page, is_move, lines};

/// A line of the list, and the lines that go with it: the rest of a long scramble, or a reconstruction.
struct Item {
    range: Range<usize>,
    /// With all but its notation blanked.
    first_line: String,
    time: Option<SolveTime>,
    /// Words have come after it, so further moves are not its own.
    is_closed: bool,
}

pub(super) fn read(text: &str) -> Option<SolveList> {
    let is_title = |line: &str| {
        let words = line.split("//").next().unwrap_or_default().trim().to_lowercase();
        (words.contains("cstimer") && !words.starts_with('#')) || words == "time list:"
    };
    let title = lines(text).find(|line| is_title(&text[line.clone()]))?;
    let (mut list, mut last) = (None, None::<Item>);
    for range in lines(text).filter(|line| line.start > title.start) {
        let written = &text[range.clone()];
        // A faulty line stays in, so that reading it gives the error.
        let (bare, listed) = Page::new(written)
            .map_or((written.to_owned(), true), |page| (page.bare().to_owned(), page.lines[0].listed));
        let time = written.split_whitespace().take(2).find_map(time_in).filter(|_| listed);
        let moves = bare.split_whitespace().filter(|word| is_move(word)).count();
        match last.as_mut().filter(|item| !item.is_closed) {
            // A relay numbers its scrambles too, and a solution may number its steps.
            Some(item) if !listed || (time.is_none() && item.time.is_some()) => {
                item.is_closed = 2 * moves < bare.split_whitespace().count() && !written.contains("//");
                if !item.is_closed && !written.trim().is_empty() {
                    item.range.end = range.end;
                }
            }
            _ if listed => {
                add(&mut list, last.replace(Item { range, first_line: bare, time, is_closed: false }), text)
            }
            _ => {}
        }
    }
    add(&mut list, last, text);
    list
}

/// The first item that has anything on its line begins the list.
fn add(list: &mut Option<SolveList>, item: Option<Item>, text: &str) {
    let Some(item) = item.filter(|item| !item.first_line.trim().is_empty()) else { return };
    let scramble = item.first_line.trim();
    let whole = [&item.first_line, &text[item.range.start + item.first_line.len()..item.range.end]].concat();
    let is_relay = scramble.split(' ').next().is_some_and(|word| word.ends_with(')'));
    let puzzle = if is_relay { Puzzle::Other } else { Puzzle::Unknown };
    let solve = ListedSolve::new(&whole, Some(item.range.start), item.time);
    list.get_or_insert_default().offer_by(scramble, solve, puzzle);
}

/// A time, and not the `3.` that numbers the line.
fn time_in(word: &str) -> Option<SolveTime> {
    let has_decimals =
        word.split_once('.').is_some_and(|(_, rest)| rest.starts_with(|c: char| c.is_ascii_digit()));
    SolveTime::from_clock(word).filter(|&time| has_decimals || time == SolveTime::Dnf)
}
