//! `greedy`: climb a score for orienting all pieces, then one for placing them. It can get stuck.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::backward::{Meeting, meet_domino_table};
use super::coordinates::{
    CORNER_ORDER_MOVES, EDGE_ORDER_MOVES, FIRST_MIDDLE_EDGE, FLIP_MOVES, MoveTable, ORDERS_OF_EIGHT,
    ORDERS_OF_FOUR, SLICE_MOVES, SLICE_ORDER_MOVES, SLICES, TWIST_MOVES, TWISTS, edge_order, flip,
    in_domino_group, rank, slice, slice_order, twist, with_corner_order, with_edge_order, with_flip,
    with_slice, with_slice_order, with_twist,
};
use super::lookahead::{DEPTHS, Score, Term};
use super::trail::Trail;
use super::turns::{ALL_TURNS, DOMINO_TURNS};
use crate::Cancel;
use crate::cube::Cube;
use crate::cube::cubies::Cubies;
use crate::solve::solution::PiecePoints;
use crate::solve::{Options, Solution, Stage};

const ORIENTED_EDGE_POINTS: i32 = 10;
const ORIENTED_CORNER_POINTS: i32 = 10;
/// For a middle-layer edge in the middle layer: no turn that keeps the orientation can bring it there.
const MIDDLE_LAYER_POINTS: i32 = 10;
const PLACED_PIECE_POINTS: i32 = 10;

/// With 10 turns to choose from in place of 18, the same work sees at least one turn further.
const PLACING_DEPTHS: RangeInclusive<usize> = *DEPTHS.start() + 1..=*DEPTHS.end() + 1;

pub(crate) fn solve(cube: &Cube, options: &Options) -> Solution {
    let mut trail = Trail::new(cube, Vec::new(), &options.cancel);
    if trail.stage(Stage::Orient, in_domino_group, |trail| trail.climb(&ORIENTING)) {
        let mut meeting = None;
        let is_solved = |cubies: &Cubies| *cubies == Cubies::SOLVED;
        let solved =
            trail.stage(Stage::Place, is_solved, |trail| place(trail, &mut meeting, &options.cancel));
        if solved || meeting.is_some() {
            let finish = |trail: &mut Trail| meeting.take().map(|met| trail.finish(&PLACING, &met)).is_some();
            trail.stage(Stage::Finish, is_solved, finish);
        }
    }
    trail.into_solution(options)
}

/// Makes one decision. False if nothing gains, or if the backward table is in sight, which sets `meeting`.
fn place(trail: &mut Trail, meeting: &mut Option<Meeting>, cancel: &Cancel) -> bool {
    let mut lookahead = trail.look_ahead(&PLACING);
    for depth in PLACING_DEPTHS {
        *meeting = meet_domino_table(&trail.now, depth, cancel);
        if meeting.is_some() {
            break;
        }
        if let Some(line) = lookahead.gain_within(depth) {
            trail.decide(&PLACING, &line.turns, depth);
            return true;
        }
    }
    false
}

pub(super) static ORIENTING: LazyLock<Score> = LazyLock::new(|| {
    static CONSTANT: LazyLock<MoveTable> = LazyLock::new(|| MoveTable::constant(&ALL_TURNS));
    static CORNERS_AND_MIDDLE: LazyLock<Term> = LazyLock::new(|| {
        let corners = tabulate(TWISTS, |value| unturned(&with_twist(value).twists));
        let middle = tabulate(SLICES, |value| {
            let edges = with_slice(value).edges.map(usize::from);
            edges[FIRST_MIDDLE_EDGE..].iter().filter(|&&edge| edge >= FIRST_MIDDLE_EDGE).count() as i32
        });
        let points = |twist: usize, slice: usize| {
            ORIENTED_CORNER_POINTS * corners[twist] + MIDDLE_LAYER_POINTS * middle[slice]
        };
        Term::new((&TWIST_MOVES, &SLICE_MOVES), |cubies| (twist(cubies), slice(cubies)), 1, points)
    });
    static EDGES: LazyLock<Term> = LazyLock::new(|| {
        let oriented = |_, flip| unturned(&with_flip(flip).flips);
        Term::new((&CONSTANT, &FLIP_MOVES), |cubies| (0, flip(cubies)), ORIENTED_EDGE_POINTS, oriented)
    });
    Score { terms: vec![&CORNERS_AND_MIDDLE, &EDGES], set: &ALL_TURNS, banked: 0 }
});

pub(super) static PLACING: LazyLock<Score> = LazyLock::new(|| {
    static CONSTANT: LazyLock<MoveTable> = LazyLock::new(|| MoveTable::constant(&DOMINO_TURNS));
    static EDGES: LazyLock<Term> = LazyLock::new(|| {
        let outer = tabulate(ORDERS_OF_EIGHT, |order| at_home(&with_edge_order(order).edges, 0));
        let middle =
            tabulate(ORDERS_OF_FOUR, |order| at_home(&with_slice_order(order).edges, FIRST_MIDDLE_EDGE));
        let read = |cubies: &Cubies| (slice_order(&cubies.edges), edge_order(&cubies.edges));
        let placed = |slice: usize, edges: usize| middle[slice] + outer[edges];
        Term::new((&SLICE_ORDER_MOVES, &EDGE_ORDER_MOVES), read, PLACED_PIECE_POINTS, placed)
    });
    static CORNERS: LazyLock<Term> = LazyLock::new(|| {
        let placed = |_, order| at_home(&with_corner_order(order).corners, 0);
        let read = |cubies: &Cubies| (0, rank(&cubies.corners));
        Term::new((&CONSTANT, &CORNER_ORDER_MOVES), read, PLACED_PIECE_POINTS, placed)
    });
    Score { terms: vec![&EDGES, &CORNERS], set: &DOMINO_TURNS, banked: ORIENTING.most() }
});

/// The points of the piece at each place, corners first. They add up to the score.
pub(super) fn points(cubies: &Cubies, with_places: bool) -> [Option<PiecePoints>; 20] {
    std::array::from_fn(|place| {
        let (mut goals, is_home) = match place.checked_sub(cubies.corners.len()) {
            None => (
                vec![(cubies.twists[place] == 0, ORIENTED_CORNER_POINTS)],
                usize::from(cubies.corners[place]) == place,
            ),
            Some(place) => {
                let home = usize::from(cubies.edges[place]);
                let mut goals = vec![(cubies.flips[place] == 0, ORIENTED_EDGE_POINTS)];
                goals.extend(
                    (home >= FIRST_MIDDLE_EDGE).then_some((place >= FIRST_MIDDLE_EDGE, MIDDLE_LAYER_POINTS)),
                );
                (goals, home == place)
            }
        };
        goals.extend(with_places.then_some((is_home, PLACED_PIECE_POINTS)));
        let points = goals.iter().filter(|(is_met, _)| *is_met).map(|(_, points)| points).sum();
        Some(PiecePoints { points, is_done: goals.iter().all(|&(is_met, _)| is_met) })
    })
}

fn tabulate(size: usize, count: impl Fn(usize) -> i32) -> Vec<i32> {
    (0..size).map(count).collect()
}

fn unturned(orientations: &[u8]) -> i32 {
    orientations.iter().filter(|&&turned| turned == 0).count() as i32
}

/// How many of up to eight places, from `first` on, hold their own piece.
fn at_home(pieces: &[u8], first: usize) -> i32 {
    pieces
        .iter()
        .enumerate()
        .skip(first)
        .take(8)
        .filter(|&(place, &piece)| usize::from(piece) == place)
        .count() as i32
}
