//! Looking some turns ahead for the best score: branch and bound, one length at a time.

mod score;
mod sieve;

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicI32, Ordering};

use rayon::prelude::*;

use super::turns::{Columns, Turn};
use crate::Cancel;
use crate::cube::cubies::Cubies;
use score::Position;
pub(super) use score::{Score, Term};
pub(super) use sieve::Sieve;

/// How far to look: the first depth, and the further ones if that shows no gain.
pub(super) const DEPTHS: RangeInclusive<usize> = 6..=8;

/// The points that each turn costs, so that a shorter way to the same score wins.
pub(super) const TURN_COST: i32 = 1;

/// Shorter searches are over before another thread could help.
const LEAST_SHARED_LENGTH: usize = 6;

/// The best turns found so far from one cube.
pub(super) struct Lookahead<'a> {
    score: &'a Score,
    cancel: &'a Cancel,
    sieve: Sieve,
    start: Position,
    /// The turns that a line may begin with.
    firsts: Columns,
    searched: usize,
    best: Line,
}

/// Some turns, and the score that they reach less their cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub turns: Vec<Turn>,
    pub worth: i32,
}

impl<'a> Lookahead<'a> {
    pub fn new(score: &'a Score, cubies: &Cubies, sieve: Sieve, cancel: &'a Cancel) -> Lookahead<'a> {
        let start = score.position(cubies);
        let best = Line { turns: Vec::new(), worth: score.at(&start) };
        Lookahead { score, sieve, cancel, start, firsts: score.set.after(None), searched: 0, best }
    }

    /// Looks only for lines that are worth more than this, which prunes more.
    pub fn above(&mut self, worth: i32) -> &mut Self {
        self.best.worth = self.best.worth.max(worth);
        self
    }

    pub fn not_beginning_with(&mut self, turns: &[Turn]) -> &mut Self {
        self.firsts = self.firsts.keep(|column| !turns.contains(&self.score.set.turn(column)));
        self
    }

    /// The line of at most `depth` turns that is worth the most: of equals the shortest, then the
    /// first. `None` if nothing gains, or the search was cancelled.
    pub fn gain_within(&mut self, depth: usize) -> Option<Line> {
        while self.searched < depth {
            self.searched += 1;
            if let Some(line) = self.better_line(self.searched) {
                self.best = line;
            }
        }
        (!self.best.turns.is_empty() && !self.cancel.is_cancelled()).then(|| self.best.clone())
    }

    fn better_line(&self, length: usize) -> Option<Line> {
        let record = AtomicI32::new(standing(self.best.worth, 0));
        let branch = |first: usize| {
            let mut branch =
                Branch { search: self, record: &record, first, length, path: Vec::new(), found: None };
            branch.descend(&self.start, self.firsts.and(Columns(1 << first)));
            branch.found.map(|line| (standing(line.worth, first), line))
        };
        let firsts = 0..self.score.set.turns().len();
        let best = if length < LEAST_SHARED_LENGTH {
            firsts.filter_map(branch).max_by_key(|found| found.0)
        } else {
            firsts.into_par_iter().filter_map(branch).max_by_key(|found| found.0)
        };
        best.map(|(_, line)| line)
    }
}

/// More than there are first turns.
const STANDINGS_PER_POINT: i32 = 32;

/// Ranks lines by worth and then by first turn, so that it does not matter which thread gets there first.
fn standing(worth: i32, first: usize) -> i32 {
    worth * STANDINGS_PER_POINT - first as i32
}

/// The search through the lines of one length that begin with one turn.
struct Branch<'a> {
    search: &'a Lookahead<'a>,
    /// The best standing of any branch.
    record: &'a AtomicI32,
    first: usize,
    length: usize,
    path: Vec<Turn>,
    found: Option<Line>,
}

impl Branch<'_> {
    fn descend(&mut self, at: &Position, open: Columns) {
        let Lookahead { score, sieve, cancel, .. } = *self.search;
        let cost = TURN_COST * self.length as i32;
        let lead = standing(score.most() - cost, self.first) - self.record.load(Ordering::Relaxed);
        if lead <= 0 || cancel.is_cancelled() {
            return;
        }
        let rest = self.length - self.path.len() - 1;
        for column in sieve.sift(score, at, open, rest, (lead - 1) / STANDINGS_PER_POINT) {
            let (turn, next) = (score.set.turn(column), score.after(at, column));
            self.path.push(turn);
            if rest > 0 {
                self.descend(&next, score.set.after(Some(turn)));
            } else {
                self.offer(score.at(&next) - cost);
            }
            self.path.pop();
        }
    }

    fn offer(&mut self, worth: i32) {
        let standing = standing(worth, self.first);
        if self.record.fetch_max(standing, Ordering::Relaxed) < standing {
            self.found = Some(Line { turns: self.path.clone(), worth });
        }
    }
}
