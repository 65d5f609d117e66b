//! `cfop-search`: CFOP with no algorithms, found by climbing a score.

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
use crate::solve::{Options, ScoreRules, Solution, Stage};

const CROSS_EDGE_POINTS: i32 = 100;
/// More than an edge by more than the turns of a hop cost, so that trading an edge for a corner gains.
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
    let f2l_corners = || {
        let points = if score_rules.corner_above_edge { F2L_CORNER_POINTS } else { F2L_EDGE_POINTS };
        Kind::Corner.term(BOTTOM, points, |four| count(four, Piece::is_solved))
    };
    let f2l_edges = || {
        let penalty = if score_rules.flipped_edge_penalty { FLIPPED_EDGE_PENALTY } else { 0 };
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
        Kind::Corner.term(TOP, OLL_CORNER_POINTS, |four| match count(four, Piece::faces_up) {
            2 | 3 if score_rules.one_or_four_corners => 0,
            oriented => oriented,
        })
    };
    let mut score = f2l_score(score_rules);
    score.terms.push(EDGES.get_or_init(edges));
    score.terms.push(CORNERS[usize::from(score_rules.one_or_four_corners)].get_or_init(corners));
    score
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
        let sits: [(usize, bool); POSES] =
            std::array::from_fn(|pose| (pose / self.sides(), pose % self.sides() != 0));
        Term::new((self.pair_moves(), self.pair_moves()), read, unit, |high, low| {
            let poses = [high / POSES, high % POSES, low / POSES, low % POSES];
            units(std::array::from_fn(|n| {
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
