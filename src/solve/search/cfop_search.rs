//! `cfop-search`: CFOP with no algorithms, found by climbing a score.

use std::array::from_fn;
use std::sync::{LazyLock, OnceLock};

use super::backward::{DOMINO_TABLE, meet_domino_table};
use super::coordinates::MoveTable;
use super::finish::LONGEST_FINISH;
use super::lookahead::{Score, Term};
use super::trail::Trail;
use super::turns::ALL_TURNS;
use crate::cube::Colour;
use crate::cube::Cube;
use crate::cube::cubies::Cubies;
use crate::solve::solution::PiecePoints;
use crate::solve::{Options, ScoreRules, Solution, Stage};

const CROSS_EDGE_POINTS: i32 = 100;
/// More than an edge by more than the turns of a decision cost, so that trading an edge for a corner gains.
const F2L_CORNER_POINTS: i32 = 50;
const F2L_EDGE_POINTS: i32 = 40;
const FLIPPED_EDGE_PENALTY: i32 = 20;
/// Two edges outweigh all four corners, so orienting edges gains whatever it does to the corners.
const OLL_EDGE_POINTS: i32 = 25;
const OLL_CORNER_POINTS: i32 = 10;

/// The first piece of each group of four. The top corners and edges are both 0 to 3.
const TOP: usize = 0;
const BOTTOM: usize = 4;
const MIDDLE: usize = 8;

pub(crate) fn solve(cube: &Cube, options: &Options) -> Solution {
    let cross = options.cross.unwrap_or(Colour::White);
    let (f2l, oll) = (f2l_score(options.score_rules), oll_score(options.score_rules));
    let meet = |trail: &mut Trail| {
        let meeting = meet_domino_table(&trail.now, LONGEST_FINISH - DOMINO_TABLE.depth, &options.cancel);
        meeting.map(|meeting| trail.finish(&oll, &meeting)).is_some()
    };
    let mut trail = Trail::new(cube, cube.rotation_to_bottom(cross), &options.cancel);
    // A watchful climb would put the cross off for as long as it sees more to gain on the way.
    let _ = trail.stage(Stage::Cross, cross_is_done, |trail| trail.climb(&f2l))
        && trail.stage(Stage::F2l, f2l_is_done, |trail| trail.climb_watchfully(&f2l))
        && trail.stage(Stage::Oll, oll_is_done, |trail| trail.climb_watchfully(&oll))
        && trail.stage(Stage::Pll, |cubies| *cubies == Cubies::SOLVED, meet);
    Solution { cross: Some(cross), ..trail.into_solution(options) }
}

fn cross_is_done(cubies: &Cubies) -> bool {
    (BOTTOM..MIDDLE).all(|place| cubies.edges[place] == place as u8 && cubies.flips[place] == 0)
}

fn f2l_is_done(cubies: &Cubies) -> bool {
    cubies.edges[BOTTOM..] == Cubies::SOLVED.edges[BOTTOM..]
        && cubies.corners[BOTTOM..] == Cubies::SOLVED.corners[BOTTOM..]
        && cubies.flips[BOTTOM..].iter().chain(&cubies.twists[BOTTOM..]).all(|&turned| turned == 0)
}

fn oll_is_done(cubies: &Cubies) -> bool {
    f2l_is_done(cubies) && cubies.flips == [0; 12] && cubies.twists == [0; 8]
}

/// The score for the cross and the first two layers. Each term's tables are built when first needed.
pub(super) fn f2l_score(score_rules: ScoreRules) -> Score {
    static CROSS: OnceLock<Term> = OnceLock::new();
    static F2L_CORNERS: [OnceLock<Term>; 2] = [const { OnceLock::new() }; 2];
    static F2L_EDGES: [OnceLock<Term>; 2] = [const { OnceLock::new() }; 2];

    let cross = || Kind::Edge.term(BOTTOM, CROSS_EDGE_POINTS, |four| count(four, Piece::is_solved));
    let f2l_corners =
        || Kind::Corner.term(BOTTOM, f2l_corner_points(score_rules), |four| count(four, Piece::is_solved));
    let f2l_edges = || {
        let penalty = flipped_edge_penalty(score_rules);
        Kind::Edge.term(MIDDLE, 1, |four| {
            F2L_EDGE_POINTS * count(four, Piece::is_solved) - penalty * count(four, Piece::is_turned_at_home)
        })
    };
    let terms = vec![
        CROSS.get_or_init(cross),
        F2L_CORNERS[usize::from(score_rules.corner_above_edge)].get_or_init(f2l_corners),
        F2L_EDGES[usize::from(score_rules.flipped_edge_penalty)].get_or_init(f2l_edges),
    ];
    Score { terms, set: &ALL_TURNS, banked: 0 }
}

/// The score once the first two layers are done: the top layer's orientation counts too.
pub(super) fn oll_score(score_rules: ScoreRules) -> Score {
    static EDGES: OnceLock<Term> = OnceLock::new();
    static CORNERS: [OnceLock<Term>; 2] = [const { OnceLock::new() }; 2];

    let edges = || Kind::Edge.term(TOP, OLL_EDGE_POINTS, |four| count(four, Piece::faces_up));
    let corners = || {
        Kind::Corner
            .term(TOP, OLL_CORNER_POINTS, |four| counted_corners(count(four, Piece::faces_up), score_rules))
    };
    let mut score = f2l_score(score_rules);
    score.terms.push(EDGES.get_or_init(edges));
    score.terms.push(CORNERS[usize::from(score_rules.one_or_four_corners)].get_or_init(corners));
    score
}

/// The points of the piece at each place, corners first. They add up to the score.
pub(super) fn points(cubies: &Cubies, rules: ScoreRules, with_top: bool) -> [Option<PiecePoints>; 20] {
    let piece = |homes: &[u8], turned: &[u8], place: usize| Piece {
        home: homes[place].into(),
        place,
        turned: turned[place] != 0,
    };
    let corners: [Piece; 8] = from_fn(|place| piece(&cubies.corners, &cubies.twists, place));
    let up = corners.iter().filter(|corner| corner.home < BOTTOM && corner.faces_up()).count() as i32;
    let earns =
        |is_done: bool, points: i32| Some(PiecePoints { points: points * i32::from(is_done), is_done });
    from_fn(|place| match place.checked_sub(corners.len()) {
        None => match corners[place] {
            corner if corner.home >= BOTTOM => earns(corner.is_solved(), f2l_corner_points(rules)),
            _ if !with_top => None,
            corner => earns(corner.faces_up(), OLL_CORNER_POINTS * counted_corners(up, rules).min(1)),
        },
        Some(place) => match piece(&cubies.edges, &cubies.flips, place) {
            edge if edge.home >= MIDDLE && edge.is_turned_at_home() => {
                Some(PiecePoints { points: -flipped_edge_penalty(rules), is_done: false })
            }
            edge if edge.home >= MIDDLE => earns(edge.is_solved(), F2L_EDGE_POINTS),
            edge if edge.home >= BOTTOM => earns(edge.is_solved(), CROSS_EDGE_POINTS),
            _ if !with_top => None,
            edge => earns(edge.faces_up(), OLL_EDGE_POINTS),
        },
    })
}

fn f2l_corner_points(rules: ScoreRules) -> i32 {
    if rules.corner_above_edge { F2L_CORNER_POINTS } else { F2L_EDGE_POINTS }
}

fn flipped_edge_penalty(rules: ScoreRules) -> i32 {
    if rules.flipped_edge_penalty { FLIPPED_EDGE_PENALTY } else { 0 }
}

/// How many of the oriented top corners score.
fn counted_corners(oriented: i32, rules: ScoreRules) -> i32 {
    if rules.one_or_four_corners && matches!(oriented, 2 | 3) { 0 } else { oriented }
}

#[derive(Clone, Copy)]
struct Piece {
    home: usize,
    place: usize,
    turned: bool,
}

impl Piece {
    fn is_solved(self) -> bool {
        self.place == self.home && !self.turned
    }

    fn is_turned_at_home(self) -> bool {
        self.place == self.home && self.turned
    }

    fn faces_up(self) -> bool {
        self.place < BOTTOM && !self.turned
    }
}

fn count(pieces: [Piece; 4], test: fn(Piece) -> bool) -> i32 {
    pieces.into_iter().filter(|&piece| test(piece)).count() as i32
}

/// The ways that one piece can sit: 12 places by 2 flips, or 8 by 3 twists.
const POSES: usize = 24;

#[derive(Clone, Copy)]
enum Kind {
    Corner,
    Edge,
}

impl Kind {
    fn sides(self) -> usize {
        match self {
            Kind::Corner => 3,
            Kind::Edge => 2,
        }
    }

    /// The poses of the pieces `first` and `first + 1`, as one coordinate.
    fn poses(self, cubies: &Cubies, first: usize) -> u16 {
        let (pieces, turned): (&[u8], &[u8]) = match self {
            Kind::Corner => (&cubies.corners, &cubies.twists),
            Kind::Edge => (&cubies.edges, &cubies.flips),
        };
        let pose = |piece: usize| {
            let place = pieces.iter().position(|&other| usize::from(other) == piece);
            place.map(|place| place * self.sides() + usize::from(turned[place])).expect("no piece is missing")
        };
        (pose(first) * POSES + pose(first + 1)) as u16
    }

    /// What the turns do to the poses of two pieces.
    fn pair_moves(self) -> &'static MoveTable {
        static TABLES: LazyLock<[MoveTable; 2]> = LazyLock::new(|| {
            [Kind::Corner, Kind::Edge].map(|kind| {
                MoveTable::from_fn(POSES * POSES, &ALL_TURNS, |pair, effect| {
                    (kind.pose_after(pair / POSES, effect) * POSES + kind.pose_after(pair % POSES, effect))
                        as u16
                })
            })
        });
        &TABLES[self as usize]
    }

    fn pose_after(self, pose: usize, effect: &Cubies) -> usize {
        let (sources, turned): (&[u8], &[u8]) = match self {
            Kind::Corner => (&effect.corners, &effect.twists),
            Kind::Edge => (&effect.edges, &effect.flips),
        };
        let sides = self.sides();
        let place = sources.iter().position(|&source| usize::from(source) == pose / sides);
        place
            .map(|place| place * sides + (pose + usize::from(turned[place])) % sides)
            .expect("no place is lost")
    }

    /// A term for the four pieces from `first` on.
    fn term(self, first: usize, unit: i32, units: impl Fn([Piece; 4]) -> i32) -> Term {
        let read = move |cubies: &Cubies| (self.poses(cubies, first), self.poses(cubies, first + 2));
        let sits: [(usize, bool); POSES] = from_fn(|pose| (pose / self.sides(), pose % self.sides() != 0));
        Term::new((self.pair_moves(), self.pair_moves()), read, unit, |high, low| {
            let poses = [high / POSES, high % POSES, low / POSES, low % POSES];
            units(from_fn(|n| {
                let (place, turned) = sits[poses[n]];
                Piece { home: first + n, place, turned }
            }))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::super::distances::Distances;
    use super::*;

    #[test]
    fn the_move_tables_give_the_known_counts_of_cross_states() {
        let goal = (Kind::Edge.poses(&Cubies::SOLVED, BOTTOM), Kind::Edge.poses(&Cubies::SOLVED, BOTTOM + 2));
        let distances = Distances::new(Kind::Edge.pair_moves(), Kind::Edge.pair_moves(), goal);
        assert_eq!(distances.counts(), [1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102]);
    }
}
