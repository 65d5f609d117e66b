//! A solution cut into the pages that someone with a real cube goes through.

use std::ops::Range;

use crate::app::cube::lesson::state::Lesson;
use crate::cube::moves::Span;
use crate::cube::{Cube, Move};

#[derive(Clone, Debug, PartialEq)]
pub enum RoutePage {
    /// How to hold the cube, in place of the rotations that open the solution.
    Hold,
    /// One turn, or a run of rotations, which is one change of hold. They are places in the whole solution.
    Move {
        step: usize,
        moves: Range<usize>,
    },
    /// What the cube looks like after this step.
    Check {
        step: usize,
    },
    End,
}

#[derive(Clone)]
pub struct Route {
    start: Cube,
    moves: Vec<Move>,
    /// Each with the number of moves that are done when it is shown.
    pages: Vec<(RoutePage, usize)>,
    current: usize,
}

impl Route {
    pub fn new(lesson: &Lesson) -> Route {
        let moves = lesson.solution.moves();
        let rotations = |run: &[Move]| run.iter().take_while(|turn| turn.span() == Span::Whole).count();
        let mut place = rotations(&moves);
        let mut pages = Vec::from_iter((place < moves.len()).then_some((RoutePage::Hold, place)));
        for (step, span) in lesson.spans.iter().enumerate() {
            while place < span.end {
                let end = place + rotations(&moves[place..span.end]).max(1);
                pages.push((RoutePage::Move { step, moves: place..end }, place));
                place = end;
            }
            if rotations(&moves[span.clone()]) < span.len() {
                pages.push((RoutePage::Check { step }, place));
            }
        }
        pages.push((RoutePage::End, place));
        Route { start: lesson.start, moves, pages, current: 0 }
    }

    /// Whether it was left partway through this very lesson.
    pub fn can_resume(&self, lesson: &Lesson) -> bool {
        self.start == lesson.start && self.moves == lesson.solution.moves() && *self.page() != RoutePage::End
    }

    pub fn page(&self) -> &RoutePage {
        &self.pages[self.current].0
    }

    /// How many moves the cube in hand has had.
    pub fn place(&self) -> usize {
        self.pages[self.current].1
    }

    pub fn is_at_start(&self) -> bool {
        self.current == 0
    }

    pub fn turn_page(&mut self, forward: bool) {
        let wanted = if forward { self.current + 1 } else { self.current.saturating_sub(1) };
        self.current = wanted.min(self.pages.len() - 1);
    }

    /// The number of the step that is on, from 1, and how many there are. Skipped steps do not count.
    pub fn step_number(&self) -> (usize, usize) {
        let checks = |pages: &[(RoutePage, usize)]| {
            pages.iter().filter(|(page, _)| matches!(page, RoutePage::Check { .. })).count()
        };
        let total = checks(&self.pages);
        ((checks(&self.pages[..self.current]) + 1).min(total), total)
    }

    pub fn share_done(&self) -> f32 {
        self.current as f32 / (self.pages.len() - 1).max(1) as f32
    }
}
