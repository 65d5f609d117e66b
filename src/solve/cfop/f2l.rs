//! One pair at a time: bring its slot to the front right, free its pieces, and play its case.

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use super::patterns::{SLOT, pair_pattern, pair_places};
use super::{Case, CaseSet, QUARTERS, auf, spin};
use crate::cube::face::{Grid, facelet_place};
use crate::cube::moves::Span;
use crate::cube::{Colour, Cube, Face, Move, count_moves};
use crate::solve::Step;

/// A corner and an edge of the first two layers that belong together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pair {
    /// The front and right centres when its slot is at the front right.
    pub colours: [Colour; 2],
    /// A piece was stuck in another slot.
    pub stuck: bool,
}

impl Pair {
    /// Its colours in the user's language, such as "green-orange".
    pub fn label(&self) -> String {
        self.colours.map(Colour::label).join("-")
    }
}

pub(super) fn front_colours(cube: &Cube) -> [Colour; 2] {
    [cube.centre(Face::F), cube.centre(Face::R)]
}

/// The cube with each slot at the front right in turn, and the rotation that gets it there.
fn slots(cube: &Cube) -> [(Cube, Vec<Move>); 4] {
    QUARTERS.map(|quarters| spin(Span::Whole, quarters)).map(|rotation| (cube.after(&rotation), rotation))
}

pub(super) fn solved_pairs(cube: &Cube) -> impl Iterator<Item = Pair> {
    let solved = slots(cube).into_iter().filter(|(held, _)| pair_places(held) == SLOT);
    solved.map(|(held, _)| Pair { colours: front_colours(&held), stuck: false })
}

/// The steps for those unsolved pairs that take the fewest moves.
pub(super) fn easiest_steps(cube: &Cube) -> Vec<Step> {
    let unsolved = slots(cube).into_iter().filter(|(held, _)| pair_places(held) != SLOT);
    let mut steps: Vec<_> =
        unsolved.map(|(held, rotation)| plan(pair_places(&held)).step(&held, rotation)).collect();
    let fewest = steps.iter().map(|step| count_moves(&step.moves)).min();
    steps.retain(|step| Some(count_moves(&step.moves)) == fewest);
    steps
}

/// For somebody's moves from `before` to `after`: a pair that they leave solved and that is not
/// yet `named`, with its case if it was a basic one.
pub(crate) fn name_pair(
    before: &Cube,
    after: &Cube,
    cross: Colour,
    named: &[[Colour; 2]],
) -> Option<(Pair, Option<&'static Case>)> {
    let [before, after] = [before, after].map(|cube| cube.after(&cube.rotation_to_bottom(cross)));
    let colours = solved_pairs(&after).map(|pair| pair.colours).find(|colours| !named.contains(colours))?;
    let (held, _) = slots(&before).into_iter().find(|(held, _)| front_colours(held) == colours)?;
    let case = CaseSet::F2l.recognise(&held).map(|(case, _)| case);
    Some((Pair { colours, stuck: case.is_none() && pair_places(&held) != SLOT }, case))
}

/// Three turns that lift what is in another slot to the top, after any turn of the top.
struct Lift {
    /// The place of the slot's edge.
    slot: Grid,
    moves: Vec<Move>,
    /// Where the moves take each facelet.
    destinations: [usize; 54],
}

static LIFTS: LazyLock<Vec<Lift>> = LazyLock::new(|| {
    let mut lifts = Vec::new();
    for (slot, face, quarters) in
        [([1, 0, -1], Face::R, -1), ([-1, 0, 1], Face::L, -1), ([-1, 0, -1], Face::L, 1)]
    {
        let open = Move::turn(face, quarters);
        for (before, across) in
            QUARTERS.into_iter().flat_map(|before| [1, -1, 2].map(|across| (before, across)))
        {
            let moves = [auf(before), vec![open, Move::turn(Face::U, across), open.inverse()]].concat();
            lifts.push(Lift { slot, destinations: Cube::SOLVED.after(&moves).sticker_places(), moves });
        }
    }
    lifts
});

/// How to solve the front-right pair. A slot that holds one of its pieces is unsolved and so free
/// to use, which is why the plan depends on nothing but where the two pieces are.
struct Plan {
    set_up: Vec<Move>,
    lifts: Vec<Range<usize>>,
    case: &'static Case,
}

fn plan(places: [usize; 2]) -> &'static Plan {
    static PLANS: [OnceLock<Plan>; 54 * 54] = [const { OnceLock::new() }; 54 * 54];
    PLANS[pair_pattern(places) as usize].get_or_init(|| search(places, 2).expect("two lifts free two pieces"))
}

fn search(places: [usize; 2], lifts_left: usize) -> Option<Plan> {
    if let Some((case, quarters)) = CaseSet::F2l.look_up(pair_pattern(places)) {
        return Some(Plan { set_up: auf(quarters), lifts: Vec::new(), case });
    }
    let holds_piece = |slot: Grid| {
        let is_inside = |[x, y, z]: Grid| y < 1 && [x, 0, z] == slot;
        places.map(facelet_place).into_iter().any(is_inside)
    };
    let plans = LIFTS.iter().filter(|lift| lifts_left > 0 && holds_piece(lift.slot)).filter_map(|lift| {
        let rest = search(places.map(|facelet| lift.destinations[facelet]), lifts_left - 1)?;
        let length = lift.moves.len();
        let later = rest.lifts.iter().map(|group| group.start + length..group.end + length);
        let lifts = std::iter::once(length - 3..length).chain(later).collect();
        Some(Plan { set_up: [lift.moves.as_slice(), &rest.set_up].concat(), lifts, case: rest.case })
    });
    plans.min_by_key(|plan| {
        let moves = [plan.set_up.as_slice(), &plan.case.moves].concat();
        // `R' U R` straight into `R U R'` reads like a slip, so it counts for more.
        moves.len() + 2 * moves.windows(2).filter(|two| two[0].face() == two[1].face()).count()
    })
}

impl Plan {
    fn step(&self, held: &Cube, rotation: Vec<Move>) -> Step {
        let lifts = self.lifts.iter().map(|group| group.start + rotation.len()..group.end + rotation.len());
        let mut step = self.case.step([rotation.as_slice(), &self.set_up].concat());
        step.groups.splice(0..0, lifts);
        step.pair = Some(Pair { colours: front_colours(held), stuck: !self.lifts.is_empty() });
        step
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::cubies::{CORNER_FACELETS, EDGE_FACELETS};

    #[test]
    fn every_position_of_a_pair_is_solved_without_disturbing_the_cross_or_an_uninvolved_slot() {
        let edges = EDGE_FACELETS.as_flattened().iter().filter(|&&edge| facelet_place(edge)[1] >= 0);
        let positions =
            edges.flat_map(|&edge| CORNER_FACELETS.as_flattened().iter().map(move |&corner| [corner, edge]));
        for places in positions.filter(|&places| places != SLOT) {
            let step = plan(places).step(&Cube::SOLVED, Vec::new());
            let destinations = Cube::SOLVED.after(&step.moves).sticker_places();
            assert_eq!(places.map(|facelet| destinations[facelet]), SLOT);
            let slot_of =
                |facelet| Some(facelet_place(facelet)).filter(|place| place[1] < 1).map(|[x, _, z]| [x, z]);
            let involved = [places[0], places[1], SLOT[0]].map(slot_of);
            for facelet in
                (0..54).filter(|&facelet| slot_of(facelet).is_some() && !involved.contains(&slot_of(facelet)))
            {
                assert_eq!(destinations[facelet], facelet, "{:?}", step.moves);
            }
            assert_eq!(step.pair.unwrap().stuck, involved.iter().flatten().any(|&slot| slot != [1, 1]));
            assert!(step.moves.iter().all(|turn| !matches!(turn.face(), Face::B | Face::D)));
        }
    }
}
