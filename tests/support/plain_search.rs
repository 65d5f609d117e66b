//! A plain exhaustive lookahead, with its own cube and its own reading of the scores, against which
//! the real one is tested and timed. It skips only sequences that repeat another.

use std::array::from_fn;
use std::ops::Range;

use twistfall::bench::{Scoring, face_turns, pieces};
use twistfall::cube::{Cube, Move};

/// For each place, the piece in the low four bits and its twist or flip in the high four.
#[derive(Clone, Copy)]
struct State {
    corners: [u8; 8],
    edges: [u8; 12],
}

const TURNED: u8 = 0x10;

impl State {
    fn of(cube: &Cube) -> State {
        let places = pieces(cube).map(|(piece, turned)| piece + turned * TURNED);
        State { corners: from_fn(|place| places[place]), edges: from_fn(|place| places[8 + place]) }
    }

    fn then(&self, turn: &State) -> State {
        let corner = |from: u8| {
            let corner = self.corners[usize::from(from % 8)] + (from & 0xf0);
            corner.min(corner.wrapping_sub(3 * TURNED))
        };
        let edge = |from: u8| self.edges[usize::from(from % TURNED)] ^ (from & TURNED);
        State { corners: turn.corners.map(corner), edges: turn.edges.map(edge) }
    }

    fn score(&self, scoring: Scoring) -> i32 {
        let State { corners, edges } = self;
        let solved = |piece: u8, place: u8| piece == place;
        let faces_up = |piece: u8, _| piece < 4;
        let unturned = |piece: u8, _| piece < TURNED;
        match scoring {
            Scoring::F2l => {
                100 * count(edges, 4..8, solved)
                    + 50 * count(corners, 4..8, solved)
                    + 40 * count(edges, 8..12, solved)
                    - 20 * count(edges, 8..12, |piece, place| piece == place + TURNED)
            }
            Scoring::Oll => {
                let corner_points = [0, 10, 0, 0, 40][count(corners, 0..4, faces_up) as usize];
                self.score(Scoring::F2l) + 25 * count(edges, 0..4, faces_up) + corner_points
            }
            Scoring::Orient => {
                let in_middle = count(edges, 8..12, |piece, _| piece % TURNED >= 8);
                10 * (count(corners, 0..8, unturned) + count(edges, 0..12, unturned) + in_middle)
            }
            Scoring::Place => 240 + 10 * (count(corners, 0..8, solved) + count(edges, 0..12, solved)),
        }
    }
}

fn count(pieces: &[u8], places: Range<u8>, test: impl Fn(u8, u8) -> bool) -> i32 {
    places.map(|place| i32::from(test(pieces[usize::from(place)], place))).sum()
}

struct Search {
    scoring: Scoring,
    depth: usize,
    /// Each allowed turn's index and effect.
    turns: Vec<(usize, State)>,
    path: Vec<usize>,
    best: Vec<usize>,
    best_worth: i32,
}

impl Search {
    fn visit(&mut self, state: &State) {
        let worth = state.score(self.scoring) - self.path.len() as i32;
        if worth > self.best_worth || (worth == self.best_worth && self.path.len() < self.best.len()) {
            (self.best, self.best_worth) = (self.path.clone(), worth);
        }
        if self.path.len() == self.depth {
            return;
        }
        let last_face = self.path.last().map(|turn| turn / 3);
        for choice in 0..self.turns.len() {
            let (turn, effect) = &self.turns[choice];
            if last_face.is_some_and(|last| last == turn / 3 || last == turn / 3 + 3) {
                continue;
            }
            let next = state.then(effect);
            self.path.push(*turn);
            self.visit(&next);
            self.path.pop();
        }
    }
}

/// The best moves within `depth` (of equals the shortest, then the first), and the score that they
/// reach less a point for each.
pub fn look_ahead(cube: &Cube, scoring: Scoring, depth: usize) -> (Vec<Move>, i32) {
    let moves = face_turns();
    let allowed = |turn: &usize| scoring != Scoring::Place || turn % 9 < 3 || turn % 3 == 1;
    let turns = (0..18).filter(allowed).map(|turn| (turn, State::of(&Cube::SOLVED.after(&[moves[turn]]))));
    let mut search = Search {
        scoring,
        depth,
        turns: turns.collect(),
        path: Vec::new(),
        best: Vec::new(),
        best_worth: i32::MIN,
    };
    search.visit(&State::of(cube));
    (search.best.iter().map(|&turn| moves[turn]).collect(), search.best_worth)
}
