//! The two-phase search: first phases in a fixed order, each followed by the shortest finish.
//!
//! The cube is tried with each axis upright, and so is its inverse. A first phase may also have
//! pre-moves, which are made before the scramble and so become the last turns of the solution. Both
//! supply more of the short first phases, and those leave the most room for a finish.

use super::super::coordinates::Placement;
use super::super::finish::{FINISHER, Finisher, Orders, worthwhile_finish};
use super::super::symmetry::{THIRDS, UPRIGHT};
use super::super::turns::{ALL_TURNS, Columns, DOMINO_TURNS, Turn, merged};
use super::reduction::{Coset, Pruner};
use crate::Cancel;
use crate::cube::cubies::Cubies;
use crate::solve::bounds::Bounds;

/// With fewer turns left for the first phase, too few choices of pre-moves have one.
const LEAST_TURNS_AFTER_PREMOVES: usize = 8;

/// When a search stops.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    /// At the first solution of at most `turns`, or empty-handed after `effort` first phases.
    Within { turns: usize, effort: u64 },
    /// After `effort` first phases, but not before it has a solution; or at one as short as `enough`.
    Improve { effort: u64, enough: usize },
    /// As `Within`, among the solutions whose finish comes last, where it can be watched.
    Forward { turns: usize, effort: u64 },
}

/// A solution, and what the search learned on its way there.
pub(in super::super) struct Found {
    pub turns: Vec<Turn>,
    pub bounds: Bounds,
}

/// One of the six problems that are as good as the cube itself.
struct View {
    cubies: Cubies,
    thirds: usize,
    inverted: bool,
    /// If the view is symmetric, one turn stands for all its images at the start of a search.
    first_turns: Columns,
}

impl View {
    /// Leaves out a view that is only a mirror or turned image of an earlier one.
    fn all(cubies: &Cubies) -> Vec<View> {
        let mut views: Vec<View> = Vec::new();
        for thirds in 0..3 {
            let turned = THIRDS[thirds].cubies(cubies);
            for (cubies, inverted) in [(turned, false), (turned.inverse(), true)] {
                let mut images = UPRIGHT.iter().map(|symmetry| symmetry.cubies(&cubies));
                if !images.any(|image| views.iter().any(|view| view.cubies == image)) {
                    views.push(View { cubies, thirds, inverted, first_turns: distinct_turns(&cubies) });
                }
            }
        }
        views
    }

    /// The solution of the cube that this solution of the view stands for.
    fn restore(&self, mut turns: Vec<Turn>) -> Vec<Turn> {
        if self.inverted {
            turns = turns.into_iter().rev().map(Turn::inverse).collect();
        }
        turns.into_iter().map(|turn| THIRDS[(3 - self.thirds) % 3].turn(turn)).collect()
    }
}

/// The turns that no symmetry of this cube maps to an earlier turn.
fn distinct_turns(cubies: &Cubies) -> Columns {
    let symmetries = UPRIGHT.iter().filter(|symmetry| symmetry.cubies(cubies) == *cubies);
    symmetries.fold(ALL_TURNS.after(None), |turns, symmetry| {
        turns.keep(|column| symmetry.turn(ALL_TURNS.turn(column)).index() >= column)
    })
}

pub(super) fn search(cubies: &Cubies, aim: Aim, pruner: Pruner, cancel: &Cancel) -> Option<Found> {
    let (mut views, is_forward) = (View::all(cubies), matches!(aim, Aim::Forward { .. }));
    views.retain(|view| !(is_forward && view.inverted));
    let mut search = Search {
        aim,
        pruner,
        finisher: &FINISHER,
        cancel,
        effects: Cubies::turns().each_ref().map(Placement::of),
        reducing_turns: ALL_TURNS.outside(&DOMINO_TURNS),
        view: &views[0],
        length: 0,
        premoves: Vec::new(),
        path: Vec::new(),
        tried: 0,
        too_long: match aim {
            Aim::Within { turns, .. } | Aim::Forward { turns, .. } => turns.saturating_add(1),
            Aim::Improve { .. } => usize::MAX,
        },
        best: None,
        found: Vec::new(),
    };
    while !search.is_over() {
        let most_premoves = search.length.saturating_sub(LEAST_TURNS_AFTER_PREMOVES);
        for premoves in 0..=if is_forward { 0 } else { most_premoves } {
            for view in &views {
                search.view = view;
                search.premove(&view.cubies, premoves);
            }
        }
        search.length += 1;
    }
    let bounds = Bounds { found: search.found, reductions: search.tried, ..Bounds::default() };
    Some(Found { turns: search.best?, bounds })
}

struct Search<'a> {
    aim: Aim,
    pruner: Pruner,
    finisher: &'a Finisher,
    cancel: &'a Cancel,
    effects: [Placement; 18],
    /// The turns that can enter or leave the domino group.
    reducing_turns: Columns,
    view: &'a View,
    /// The turns of the first phases now being tried, pre-moves included.
    length: usize,
    /// The solution's last turn comes first.
    premoves: Vec<Turn>,
    path: Vec<Turn>,
    tried: u64,
    /// Solutions of this length are no longer of interest.
    too_long: usize,
    best: Option<Vec<Turn>>,
    /// The length of each solution that was the best.
    found: Vec<usize>,
}

impl Search<'_> {
    #[inline]
    fn is_over(&self) -> bool {
        let done = match self.aim {
            Aim::Within { effort, .. } | Aim::Forward { effort, .. } => {
                self.best.is_some() || self.tried >= effort
            }
            Aim::Improve { effort, enough } => {
                self.best.is_some() && self.tried >= effort || self.too_long <= enough
            }
        };
        done || self.length >= self.too_long || self.cancel.is_cancelled()
    }

    /// Tries each way to make `count` more pre-moves.
    fn premove(&mut self, cubies: &Cubies, count: usize) {
        let Some(rest) = count.checked_sub(1) else {
            let (coset, turns) = (Coset::of(cubies), self.length - self.premoves.len());
            if self.pruner.may_reduce(coset, turns) {
                self.reduce(coset, &Placement::of(cubies), turns);
            }
            return;
        };
        let mut open =
            self.premoves.last().map_or(self.view.first_turns, |&last| ALL_TURNS.after(Some(last)));
        if rest == 0 {
            // A domino turn here would belong to the finish. The anticlockwise turn has the same first
            // phases as the clockwise one, so `finish` tries it with them.
            open = open.and(self.reducing_turns).keep(|column| ALL_TURNS.turn(column).quarters() == 1);
        }
        for turn in open.map(|column| ALL_TURNS.turn(column)) {
            if self.is_over() {
                return;
            }
            self.premoves.push(turn);
            self.premove(&turn.cubies().then(cubies), rest);
            self.premoves.pop();
        }
    }

    /// Tries each way to reach the domino group in `length` more turns.
    fn reduce(&mut self, at: Coset, pieces: &Placement, length: usize) {
        if self.is_over() {
            return;
        }
        let Some(rest) = length.checked_sub(1) else { return self.finish(pieces) };
        let open = match self.path.last() {
            None if self.premoves.is_empty() => self.view.first_turns,
            last => ALL_TURNS.after(last.copied()),
        };
        let open = if rest == 0 { open.and(self.reducing_turns) } else { open };
        let children = self.pruner.children(at);
        for column in self.pruner.sift(&children, open, rest) {
            self.path.push(ALL_TURNS.turn(column));
            self.reduce(children.get(column), &pieces.then(&self.effects[column]), rest);
            self.path.pop();
        }
    }

    fn finish(&mut self, pieces: &Placement) {
        self.try_finish(pieces, self.premoves.last().copied());
        if let Some(&clockwise) = self.premoves.last()
            && !self.is_over()
        {
            let half_turn = &self.effects[Turn::new(clockwise.face(), 2).index()];
            self.try_finish(&half_turn.then(pieces), Some(clockwise.inverse()));
        }
    }

    /// `joint` is the pre-move that comes right after the finish, in place of the last one chosen.
    fn try_finish(&mut self, pieces: &Placement, joint: Option<Turn>) {
        self.tried += 1;
        let limit = (self.too_long - 1 - self.length).min(worthwhile_finish(self.length));
        let last = self.path.last().copied();
        if let Some(finish) = self.finisher.shortest(Orders::of(pieces), last, limit, self.cancel) {
            let ending = joint.into_iter().chain(self.premoves.iter().rev().skip(1).copied());
            let turns = merged(self.path.iter().copied().chain(finish).chain(ending));
            self.too_long = turns.len();
            self.found.push(turns.len());
            self.best = Some(self.view.restore(turns));
        }
    }
}
