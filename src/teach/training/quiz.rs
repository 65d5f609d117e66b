//! A question of the recognition quiz.

use rand_core::Rng;

use super::drill::{DealtCube, Drill};
use crate::cube::face::facelet_normal;
use crate::cube::{Colour, Cube, Face};
use crate::solve::cfop::{Case, CaseSet, OwnAlgorithms, Slot};
use crate::support::seed;

const MOST_CHOICES: usize = 8;

#[derive(Clone)]
pub(crate) struct Question {
    pub round: DealtCube,
    /// The case and others of its set, in the order of the set.
    pub choices: Vec<&'static Case>,
}

impl Question {
    /// The wrong choices are first of all those that are being `drilled` too.
    pub fn new(
        case: &'static Case,
        drilled: &[Drill],
        cross: Colour,
        own: &OwnAlgorithms,
        rng: &mut impl Rng,
    ) -> Question {
        let mut rounds = std::iter::repeat_with(|| Drill::Case(case).deal(cross, false, own, rng));
        let round = rounds.find(|round| case.set != CaseSet::F2l || shows_its_pair(&round.start));
        let mut others: Vec<_> = case.set.cases().iter().collect();
        seed::shuffle(rng, &mut others);
        others.sort_by_key(|&other| (other != case, !drilled.contains(&Drill::Case(other))));
        others.truncate(MOST_CHOICES);
        let choices = case.set.cases().iter().filter(|case| others.contains(case)).collect();
        Question { round: round.expect("the rounds never run out"), choices }
    }
}

/// Two stickers tell a piece. The last layer's cases are all told by the top and two sides.
fn shows_its_pair(cube: &Cube) -> bool {
    let is_seen = |&&sticker: &&usize| facelet_normal(cube.facelet_of(sticker)).contains(&1);
    let pieces = Slot::FrontRight.pair(cube).pieces(cube.centre(Face::D));
    pieces.iter().all(|piece| piece.stickers.iter().filter(is_seen).count() >= 2)
}
