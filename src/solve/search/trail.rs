//! The record of a score-guided solve: its hops, and where its stages end.

use super::backward::Meeting;
use super::lookahead::{DEPTHS, Lookahead, Score, Sieve};
use super::turns::{Turn, after_turns, to_moves};
use crate::Cancel;
use crate::cube::cubies::Cubies;
use crate::cube::{Cube, Move};
use crate::solve::solution::Hop;
use crate::solve::{Options, Outcome, Solution, Stage, Step};

/// A stage, and the test of whether its goal holds.
pub(super) type Goal = (Stage, fn(&Cubies) -> bool);

/// The turns made so far, after a first rotation of the cube.
pub(super) struct Trail {
    rotation: Vec<Move>,
    start: Cubies,
    turns: Vec<Turn>,
    hops: Vec<Hop>,
    /// The cube after them.
    pub now: Cubies,
}

impl Trail {
    pub fn new(cube: &Cube, rotation: Vec<Move>) -> Trail {
        let start = cube.after(&rotation).cubies();
        Trail { rotation, start, turns: Vec::new(), hops: Vec::new(), now: start }
    }

    /// Makes the best turns within `depth`, if any gain and the search was not cancelled.
    pub fn climb(&mut self, lookahead: &mut Lookahead, depth: usize) -> bool {
        let (score, cancel) = (lookahead.score, lookahead.cancel);
        let turns = &lookahead.best_within(depth).turns;
        let gains = !turns.is_empty() && !cancel.is_cancelled();
        if gains {
            self.hop(score, turns, depth, false);
        }
        gains
    }

    /// Makes one hop, looking no further than it takes to gain. False if nothing does.
    pub fn climb_once(&mut self, score: &Score, cancel: &Cancel) -> bool {
        let mut lookahead = Lookahead::new(score, &self.now, Sieve::fastest(), cancel);
        DEPTHS.into_iter().any(|depth| self.climb(&mut lookahead, depth))
    }

    /// Makes the turns that end the solve.
    pub fn finish(&mut self, score: &Score, meeting: &Meeting) {
        if !meeting.turns.is_empty() {
            self.hop(score, &meeting.turns, meeting.forward, true);
        }
    }

    fn hop(&mut self, score: &Score, turns: &[Turn], depth: usize, from_table: bool) {
        let before = score.of(&self.now);
        self.now = after_turns(&self.now, turns);
        self.turns.extend(turns);
        let end = self.rotation.len() + self.turns.len();
        self.hops.push(Hop { end, score: (before, score.of(&self.now)), depth: depth as u8, from_table });
    }

    /// How many turns have been made.
    pub fn length(&self) -> usize {
        self.turns.len()
    }

    /// Where each stage ends: at the first turn after which its goal holds. The list stops after a
    /// stage whose goal is not reached, which gets the turns that are left.
    pub fn ends_of(&self, goals: &[Goal]) -> Vec<(Stage, usize)> {
        let (mut cubies, mut made, mut ends) = (self.start, 0, Vec::new());
        for &(stage, holds) in goals {
            while !holds(&cubies) && made < self.turns.len() {
                cubies = cubies.then(self.turns[made].cubies());
                made += 1;
            }
            ends.push((stage, made));
            if !holds(&cubies) {
                break;
            }
        }
        ends
    }

    pub fn into_solution(mut self, ends: &[(Stage, usize)], options: &Options) -> Solution {
        let mut start = 0;
        let steps = ends.iter().map(|&(stage, end)| {
            let turns = &self.turns[std::mem::replace(&mut start, end)..end];
            Step::new(stage, [std::mem::take(&mut self.rotation), to_moves(turns)].concat())
        });
        let outcome = match (options.cancel.is_cancelled(), self.now == Cubies::SOLVED) {
            (true, _) => Outcome::Cancelled,
            (false, true) => Outcome::Solved,
            (false, false) => Outcome::Stuck,
        };
        let steps = steps.collect();
        Solution { hops: self.hops, ..Solution::new(Some(options.method), outcome, steps) }
    }
}
