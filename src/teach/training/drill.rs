//! Practice rounds: a cube dealt for one case or for the cross.

use rand_core::Rng;

use crate::cube::cubies::Cubies;
use crate::cube::{Colour, Cube};
use crate::solve::cfop::solved_parts::SolvedParts;
use crate::solve::cfop::solver::steps;
use crate::solve::cfop::{Case, CaseSet, OwnAlgorithms, cross};
use crate::solve::scramble::random_cubies;
use crate::solve::{Method, Outcome, Solution, Stage, Step};

pub(crate) const LONGEST_CROSS: u8 = 8;

/// What to practise.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Drill {
    /// With its fewest moves, from 1 to [`LONGEST_CROSS`], or any.
    Cross(Option<u8>),
    Case(&'static Case),
}

#[derive(Clone, Debug)]
pub(crate) struct DealtCube {
    pub drill: Drill,
    pub start: Cube,
    pub stage: Stage,
    pub cross: Colour,
    /// The solver's steps for this stage only.
    pub model: Solution,
    pub(super) own: OwnAlgorithms,
    two_look: bool,
}

impl Drill {
    pub fn case(self) -> Option<&'static Case> {
        if let Drill::Case(case) = self { Some(case) } else { None }
    }

    /// A cube for it, with the cross colour on the bottom. With `two_look`, a whole OLL or PLL takes two.
    pub fn deal(self, cross: Colour, two_look: bool, own: &OwnAlgorithms, rng: &mut impl Rng) -> DealtCube {
        let set = self.case().map(|case| case.set);
        let two_look = two_look || set.is_some_and(CaseSet::is_two_look);
        let solved = Cube::SOLVED.after(&Cube::SOLVED.rotation_to_bottom(cross));
        let is_wanted = |cube: &Cube| match self {
            Drill::Cross(None) => !SolvedParts::on(cube, cross).cross,
            Drill::Cross(Some(length)) => cross::length(cube, cross) == length.clamp(1, LONGEST_CROSS),
            Drill::Case(case) => case.set.recognise(cube).is_some_and(|(found, _)| found == case),
        };
        let mut cubes = std::iter::repeat_with(|| solved.with_cubies(&random_state(rng, set)));
        let start = cubes.find(is_wanted).expect("the cubes never run out");
        let method = if two_look { Method::CfopTwoLook } else { Method::Cfop };
        let model =
            Solution { cross: Some(cross), ..Solution::new(Some(method), Outcome::Solved, Vec::new()) };
        let stage = set.map_or(Stage::Cross, CaseSet::stage);
        let mut round = DealtCube { drill: self, start, stage, cross, model, own: own.clone(), two_look };
        round.model.steps = round.steps_from(&start);
        round
    }
}

/// A uniform state among those that have reached this look.
fn random_state(rng: &mut impl Rng, look: Option<CaseSet>) -> Cubies {
    const TOP: [u8; 4] = [0, 1, 2, 3];
    let Some(set) = look else {
        return random_cubies(rng, &[0, 1, 2, 3, 4, 5, 6, 7], &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
    };
    match set {
        CaseSet::F2l => random_cubies(rng, &[0, 1, 2, 3, 4], &[0, 1, 2, 3, 8]),
        CaseSet::Oll | CaseSet::OllEdges => random_cubies(rng, &TOP, &TOP),
        CaseSet::OllCorners => Cubies { flips: [0; 12], ..random_cubies(rng, &TOP, &TOP) },
        CaseSet::Pll | CaseSet::PllCorners | CaseSet::PllEdges => {
            Cubies { twists: [0; 8], flips: [0; 12], ..random_cubies(rng, &TOP, &TOP) }
        }
    }
}

impl DealtCube {
    /// Whether the round's goal holds, however the cube is now held.
    pub fn is_done(&self, cube: &Cube) -> bool {
        match self.drill.case().map(|case| case.set) {
            None => SolvedParts::on(cube, self.cross).cross,
            Some(CaseSet::Pll | CaseSet::PllEdges) => cube.is_solved(),
            Some(set) => set.is_done(cube, self.cross),
        }
    }

    /// The solver's steps from this cube to the round's goal.
    pub(super) fn steps_from(&self, cube: &Cube) -> Vec<Step> {
        let mut cube = *cube;
        let steps = steps(&cube, self.cross, self.two_look, &self.own);
        let needed = steps.into_iter().filter(|step| !step.moves.is_empty()).take_while(|step| {
            let is_needed = !self.is_done(&cube);
            cube = cube.after(&step.moves);
            is_needed
        });
        needed.collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::support::seed;

    fn deal(drill: Drill) -> DealtCube {
        drill.deal(Colour::Blue, false, &OwnAlgorithms::new(), &mut seed::chacha("test", "deal", &[]))
    }

    #[test]
    fn every_case_can_be_dealt() {
        for case in Case::all() {
            let steps = deal(Drill::Case(case)).model.steps;
            assert_eq!(steps.iter().map(|step| step.case).collect::<Vec<_>>(), [Some(case)]);
        }
    }

    #[test]
    fn a_cross_takes_just_the_chosen_number_of_moves() {
        for length in 1..=LONGEST_CROSS {
            assert_eq!(deal(Drill::Cross(Some(length))).model.move_count(), usize::from(length));
        }
    }
}
