//! A solution as it is played: which step is on at which move.

use std::ops::Range;
use std::sync::Arc;

use super::player::CubePlayer;
use crate::cube::Cube;
use crate::solve::review::Review;
use crate::solve::solution::Hop;
use crate::solve::teaching::{Group, explain};
use crate::solve::{Solution, Stage, Step};

/// The waits in playback: to look at the next case, and to read what the next moves are for.
const LOOKING_SECONDS: f32 = 1.3;
const READING_SECONDS: f32 = 0.45;

#[derive(Clone)]
pub(in crate::app) struct Lesson {
    pub start: Cube,
    pub solution: Solution,
    /// Each step's moves, as places in the whole solution.
    pub spans: Vec<Range<usize>>,
    /// Each step's groups of moves, with their purposes.
    pub groups: Vec<Vec<Group>>,
    /// Of a person's solve.
    pub review: Option<Arc<Review>>,
}

impl Lesson {
    pub fn new(start: Cube, solution: Solution) -> Lesson {
        let span = |start: &mut usize, step: &Step| {
            *start += step.moves.len();
            Some(*start - step.moves.len()..*start)
        };
        let groups = |cube: &mut Cube, step: &Step| {
            let before = std::mem::replace(cube, cube.after(&step.moves));
            Some(solution.cross.map_or(Vec::new(), |cross| explain(&before, cross, step)))
        };
        let groups = solution.steps.iter().scan(start, groups).collect();
        Lesson { start, spans: solution.steps.iter().scan(0, span).collect(), groups, solution, review: None }
    }

    pub fn load_into(&self, player: &mut CubePlayer) {
        player.load(self.start, &self.solution.moves());
        let mut rests: Vec<_> = self.spans.iter().map(|span| (span.end, LOOKING_SECONDS)).collect();
        for ((step, span), groups) in self.solution.steps.iter().zip(&self.spans).zip(&self.groups) {
            let wait = |group: &Group| {
                let shows_case = matches!(step.stage, Stage::Oll | Stage::Pll) && group.moves.len() > 1;
                if shows_case { LOOKING_SECONDS } else { READING_SECONDS }
            };
            rests.extend(groups.iter().skip(1).map(|group| (span.start + group.moves.start, wait(group))));
        }
        player.set_rests(rests);
    }

    /// The step that the turning or next move belongs to; none once all are played.
    pub fn current(&self, player: &CubePlayer) -> Option<usize> {
        let cursor = player.repeating().map_or(player.cursor(), |span| span.start);
        self.spans.iter().position(|span| span.contains(&cursor))
    }

    /// The stage that is on, or else the last one that had moves.
    pub fn stage_at(&self, player: &CubePlayer) -> Option<Stage> {
        let last = self.spans.iter().rposition(|span| !span.is_empty());
        self.current(player).or(last).map(|index| self.solution.steps[index].stage)
    }

    /// The start of the next step, or of this or the one before.
    pub fn boundary_from(&self, index: usize, forward: bool) -> usize {
        let mut boundaries = self.spans.iter().flat_map(|span| [span.start, span.end]);
        let found = if forward { boundaries.find(|&b| b > index) } else { boundaries.rfind(|&b| b < index) };
        found.unwrap_or(index)
    }

    /// The decision of a score-guided search that this move belongs to, and where its moves begin.
    pub fn hop_at(&self, cursor: usize) -> Option<(usize, Hop)> {
        let hops = &self.solution.hops;
        let index = hops.iter().position(|hop| cursor < hop.end)?;
        Some((index.checked_sub(1).map_or(0, |before| hops[before].end), hops[index]))
    }
}
