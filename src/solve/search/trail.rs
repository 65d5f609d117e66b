//! The course of a score-guided solve: its decisions, and where its stages end.

use std::collections::VecDeque;

use super::backward::Meeting;
use super::lookahead::{DEPTHS, Line, Lookahead, Score, Sieve, TURN_COST};
use super::turns::{Turn, after_turns, merged, to_moves};
use crate::Cancel;
use crate::cube::cubies::Cubies;
use crate::cube::{Cube, Move};
use crate::solve::solution::Decision;
use crate::solve::{Options, Outcome, Solution, Stage, Step};

/// The turns made so far, after a first rotation of the cube.
pub(super) struct Trail<'a> {
    cancel: &'a Cancel,
    rotation: Vec<Move>,
    start: Cubies,
    turns: Vec<Turn>,
    decisions: Vec<Decision>,
    /// Each stage that has ended, and after how many turns.
    ends: Vec<(Stage, usize)>,
    /// This many turns are final. A later one may still merge with the next decision's first.
    settled: usize,
    /// The cube after all the turns.
    pub now: Cubies,
}

impl<'a> Trail<'a> {
    pub fn new(cube: &Cube, rotation: Vec<Move>, cancel: &'a Cancel) -> Trail<'a> {
        let start = cube.after(&rotation).cubies();
        let (turns, decisions, ends) = (Vec::new(), Vec::new(), Vec::new());
        Trail { cancel, rotation, start, turns, decisions, ends, settled: 0, now: start }
    }

    /// Repeats `advance` until the goal holds, and ends the stage at the turn where it first did.
    /// False if `advance` gave up before then.
    pub fn stage(
        &mut self,
        stage: Stage,
        goal: impl Fn(&Cubies) -> bool,
        mut advance: impl FnMut(&mut Self) -> bool,
    ) -> bool {
        while !goal(&self.now) && advance(self) {}
        let begun = self.ends.last().map_or(0, |&(_, end)| end);
        let holds_after = |&made: &usize| goal(&after_turns(&self.start, &self.turns[..made]));
        self.settled = self.turns.len();
        self.ends.push((stage, (begun..self.settled).find(holds_after).unwrap_or(self.settled)));
        goal(&self.now)
    }

    pub fn look_ahead<'s>(&self, score: &'s Score) -> Lookahead<'s>
    where
        'a: 's,
    {
        Lookahead::new(score, &self.now, Sieve::fastest(), self.cancel)
    }

    /// The best line, looking no further than it takes to gain; and how far that was.
    fn first_gain(&self, score: &Score) -> Option<(Line, usize)> {
        let mut lookahead = self.look_ahead(score);
        DEPTHS.into_iter().find_map(|depth| Some((lookahead.gain_within(depth)?, depth)))
    }

    /// Makes all the turns of the best line. False if nothing gains.
    pub fn climb(&mut self, score: &Score) -> bool {
        self.first_gain(score).map(|(line, depth)| self.decide(score, &line.turns, depth)).is_some()
    }

    /// Follows the best line, but looks ahead again after every turn and changes to any better line
    /// that has come into view. A decision ends wherever the score has risen. False if nothing gains.
    pub fn climb_watchfully(&mut self, score: &Score) -> bool {
        let Some((line, mut depth)) = self.first_gain(score) else { return false };
        let (mut plan, mut worth) = (VecDeque::from(line.turns), line.worth);
        let (mut made, mut cubies) = (Vec::new(), self.now);
        while let Some(turn) = plan.pop_front() {
            made.push(turn);
            cubies = cubies.then(turn.cubies());
            worth += TURN_COST;
            if score.of(&cubies) > score.of(&self.now) {
                self.decide(score, &std::mem::take(&mut made), depth);
                depth = *DEPTHS.start();
            }
            let mut lookahead = Lookahead::new(score, &cubies, Sieve::fastest(), self.cancel);
            if let Some(line) = lookahead.above(worth).gain_within(*DEPTHS.start()) {
                (plan, worth) = (line.turns.into(), line.worth);
            }
        }
        true
    }

    /// Makes turns that a search `depth` turns ahead chose. If they merge with the turns before them,
    /// the decisions become one.
    pub fn decide(&mut self, score: &Score, turns: &[Turn], depth: usize) {
        let after = after_turns(&self.now, turns);
        let mut decision = Decision {
            end: 0,
            score: (score.of(&self.now), score.of(&after)),
            depth: depth as u8,
            from_table: false,
            lines: Vec::new(),
        };
        let open = self.turns.split_off(self.settled);
        let joined = merged(open.iter().chain(turns).copied());
        let unchanged = open.iter().zip(&joined).take_while(|(old, new)| old == new).count();
        while let Some(earlier) =
            self.decisions.pop_if(|decision| decision.end > self.rotation.len() + self.settled + unchanged)
        {
            (decision.score.0, decision.depth) = (earlier.score.0, decision.depth.max(earlier.depth));
        }
        self.turns.extend(joined);
        self.decisions.push(Decision { end: self.rotation.len() + self.turns.len(), ..decision });
        self.now = after;
    }

    /// Makes the turns that end the solve.
    pub fn finish(&mut self, score: &Score, meeting: &Meeting) {
        self.settled = self.turns.len();
        self.decide(score, &meeting.turns, meeting.forward);
        self.decisions.last_mut().expect("a decision was just made").from_table = true;
    }

    pub fn into_solution(mut self, options: &Options) -> Solution {
        let mut start = 0;
        let steps = self.ends.iter().map(|&(stage, end)| {
            let turns = &self.turns[std::mem::replace(&mut start, end)..end];
            Step::new(stage, [std::mem::take(&mut self.rotation), to_moves(turns)].concat())
        });
        let outcome = match (self.cancel.is_cancelled(), self.now == Cubies::SOLVED) {
            (true, _) => Outcome::Cancelled,
            (false, true) => Outcome::Solved,
            (false, false) => Outcome::Stuck,
        };
        let steps = steps.collect();
        Solution { decisions: self.decisions, ..Solution::new(Some(options.method), outcome, steps) }
    }
}
