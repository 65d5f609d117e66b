//! A PLL case as a coach tells it: bars, headlights and blocks in the top rows of the sides.

use super::features::{Feature, Kind, SIDES, Sight, top_row};
use crate::cube::cubies::Cubies;
use crate::cube::face::{facelet_place, facelets_at};
use crate::cube::{Cube, Face};
use crate::solve::cfop::CaseSet;
use crate::solve::cfop::patterns::cycles;

pub(super) fn sight(cube: &Cube, set: CaseSet) -> Sight {
    if set == CaseSet::PllCorners {
        return headlights_only(cube);
    }
    let mut features = rows(cube);
    let count = |kind| features.iter().filter(|feature| feature.kind == kind).count();
    let (bars, headlights) = (count(Kind::Bar), count(Kind::Headlights));
    let colour = |facelet| cube.colour_at(facelet);
    let mut summary = None;
    if features.is_empty() {
        summary = Some(t!("look.shape.no_blocks").into_owned());
        // An E perm: a corner belongs at the far end of the side whose edge it shares a colour with.
        let swaps = |&[left, middle, _]: &[usize; 3]| {
            facelets_at(facelet_place(left)).any(|at| colour(at) == colour(middle))
        };
        let sides = SIDES.map(top_row).into_iter().filter(swaps);
        features
            .extend(sides.map(|[left, _, right]| Feature::at(Kind::SwappedCorners, cube, &[left, right])));
    } else if bars + headlights == 4 {
        let is_opposite = |&[corner, middle, _]: &[usize; 3]| colour(middle) == colour(corner).opposite();
        let opposite: Vec<_> = SIDES.map(top_row).into_iter().filter(is_opposite).collect();
        features.extend(opposite.iter().map(|row| Feature::at(Kind::OppositeEdge, cube, &[row[1]])));
        if opposite.is_empty() {
            // A Z perm is held by the edge that changes places with the front one.
            let front = top_row(Face::F)[1];
            let partner = SIDES.map(top_row).into_iter().filter(|row| colour(row[0]) == colour(front));
            let edges = [front].into_iter().chain(partner.map(|row| row[1]));
            features.splice(0..0, edges.map(|edge| Feature::at(Kind::SwappedEdge, cube, &[edge])));
        }
    }
    Sight { summary, features, ..Sight::default() }
}

/// What each side's top row shows, bars first.
fn rows(cube: &Cube) -> Vec<Feature> {
    let rows = SIDES.map(top_row).into_iter().filter_map(|[left, middle, right]| {
        let alike = |one, other| cube.colour_at(one) == cube.colour_at(other);
        match (alike(left, middle), alike(middle, right), alike(left, right)) {
            (true, true, _) => Some(Feature::at(Kind::Bar, cube, &[left, middle, right])),
            (.., true) => Some(Feature::at(Kind::Headlights, cube, &[left, right])),
            (true, ..) => Some(Feature::at(Kind::Block, cube, &[left, middle])),
            (_, true, _) => Some(Feature::at(Kind::Block, cube, &[right, middle])),
            _ => None,
        }
    });
    let (blocks, mut features): (Vec<_>, Vec<_>) = rows.partition(|feature| feature.kind == Kind::Block);
    features.sort_by_key(|feature| feature.kind as u8);
    let corner = |block: &Feature| facelet_place(block.stickers[0]);
    match &blocks[..] {
        [one, other] if corner(one) == corner(other) => {
            features.insert(
                0,
                Feature { kind: Kind::Square, stickers: [&one.stickers[..], &other.stickers].concat() },
            );
        }
        _ => features.extend(blocks),
    }
    features
}

fn headlights_only(cube: &Cube) -> Sight {
    let sides = SIDES.map(top_row).into_iter().filter(|row| cube.colour_at(row[0]) == cube.colour_at(row[2]));
    let features: Vec<_> = sides.map(|row| Feature::at(Kind::Headlights, cube, &[row[0], row[2]])).collect();
    let summary =
        if features.is_empty() { t!("look.shape.no_headlights") } else { t!("look.shape.one_headlights") };
    Sight { summary: Some(summary.into_owned()), features, ..Sight::default() }
}

/// A beginner looks for headlights, and then for a bar.
pub(super) fn for_beginner(cube: &Cube, set: CaseSet) -> Sight {
    if set == CaseSet::PllCorners {
        return headlights_only(cube);
    }
    let features: Vec<_> = rows(cube).into_iter().filter(|feature| feature.kind == Kind::Bar).collect();
    let summary = if features.is_empty() { t!("look.shape.no_bar") } else { t!("look.shape.one_bar") };
    Sight { summary: Some(summary.into_owned()), features, ..Sight::default() }
}

/// Which pieces must move, in a sentence.
pub(super) fn movement(cubies: &Cubies) -> String {
    // The four top places are numbered clockwise.
    let shape = |pieces: &[u8]| {
        let cycles = cycles(&pieces[..4]);
        Some(match *cycles.first()?.as_slice() {
            [first, second] => match (cycles.len(), second - first == 2) {
                (1, false) => "adjacent",
                (1, true) => "opposite",
                (_, false) => "adjacent_twice",
                (_, true) => "opposite_twice",
            },
            [_, second, third] if second < third => "clockwise",
            _ => "anticlockwise",
        })
    };
    let clauses = [("corners", shape(&cubies.corners)), ("edges", shape(&cubies.edges))];
    let clauses: Vec<_> = clauses
        .into_iter()
        .filter_map(|(pieces, shape)| Some(t!(format!("case.movement.{pieces}.{}", shape?)).into_owned()))
        .collect();
    t!("case.movement.list", list = clauses.join(&t!("case.movement.and"))).into_owned()
}
