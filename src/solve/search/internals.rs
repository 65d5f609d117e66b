//! What the benchmarks and integration tests need from inside the searches. Not a stable interface.

use std::path::Path;

use super::lookahead::{Lookahead, Sieve};
use super::turns::to_moves;
use super::{cfop_search, greedy, two_phase};
use crate::Cancel;
use crate::cube::{Cube, Move};
pub use crate::solve::random_cube;
use crate::solve::{ScoreRules, Solution, Stage};

/// A score that a lookahead climbs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    /// That of `cfop-search` for the cross and the first two layers.
    F2l,
    /// That of `cfop-search` from then on.
    Oll,
    /// The first of `greedy`.
    Orient,
    /// The second of `greedy`, for cubes in the domino group.
    Place,
}

/// The best moves within `depth`, and the score they reach less their cost.
pub fn look_ahead(cube: &Cube, scoring: Scoring, depth: usize, portable: bool) -> (Vec<Move>, i32) {
    let score = match scoring {
        Scoring::F2l => &cfop_search::f2l_score(ScoreRules::ALL),
        Scoring::Oll => &cfop_search::oll_score(ScoreRules::ALL),
        Scoring::Orient => &*greedy::ORIENTING,
        Scoring::Place => &*greedy::PLACING,
    };
    let (sieve, cancel) = (if portable { Sieve::PORTABLE } else { Sieve::fastest() }, Cancel::default());
    let cubies = cube.cubies();
    let line = Lookahead::new(score, &cubies, sieve, &cancel).gain_within(depth);
    line.map_or((Vec::new(), score.of(&cubies)), |line| (to_moves(&line.turns), line.worth))
}

/// The cubes from which the hops of this solve set out, each with the score that was climbed there.
pub fn decisions(cube: &Cube, solution: &Solution) -> Vec<(Cube, Scoring)> {
    let moves = solution.moves();
    let stages: Vec<Stage> =
        solution.steps.iter().flat_map(|step| step.moves.iter().map(|_| step.stage)).collect();
    let rotations = moves.iter().take_while(|turn| turn.cost() == 0).count();
    let starts = [rotations].into_iter().chain(solution.hops.iter().map(|hop| hop.end));
    let decision = |start: usize| {
        let scoring = match stages.get(start)? {
            Stage::Cross | Stage::F2l => Scoring::F2l,
            Stage::Oll => Scoring::Oll,
            Stage::Orient => Scoring::Orient,
            Stage::Place | Stage::Finish => Scoring::Place,
            _ => return None,
        };
        Some((cube.after(&moves[..start]), scoring))
    };
    starts.filter_map(decision).collect()
}

/// The piece and orientation at each place in Kociemba's order: 8 corners, then 12 edges.
pub fn pieces(cube: &Cube) -> [(u8, u8); 20] {
    let cubies = cube.cubies();
    std::array::from_fn(|place| match place.checked_sub(8) {
        None => (cubies.corners[place], cubies.twists[place]),
        Some(place) => (cubies.edges[place], cubies.flips[place]),
    })
}

/// The 18 face turns: `U U2 U' R R2 R' F …`.
pub fn face_turns() -> [Move; 18] {
    std::array::from_fn(Move::from_index)
}

/// Brings the tables of `two-phase` to full depth, with this cache folder or none. Gives their bytes.
pub fn prepare_two_phase(cache: Option<&Path>) -> usize {
    two_phase::prepare_in(cache, &Cancel::default());
    two_phase::table_bytes()
}
