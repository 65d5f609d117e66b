//! An OLL case as a coach tells it: the shape on top, and just enough of the sides to settle it.

use super::features::{Feature, Kind, SIDES, Sight, top_row};
use crate::cube::{Cube, Face};
use crate::solve::cfop::{Case, CaseSet};

const CORNERS: [usize; 4] = [0, 2, 6, 8];
const EDGES: [usize; 4] = [7, 1, 3, 5];

fn lit<const N: usize>(cube: &Cube, facelets: [usize; N]) -> Vec<usize> {
    facelets.into_iter().filter(|&facelet| cube.colour_at(facelet) == cube.centre(Face::U)).collect()
}

/// Whether two facelets of the top face lie across the centre from each other.
fn are_across(facelets: &[usize]) -> bool {
    matches!(facelets, [one, other] if one + other == 8)
}

fn of_shape(cube: &Cube, shape: &str, facelets: &[usize], features: Vec<Feature>) -> Sight {
    let summary = t!(format!("look.shape.{shape}"), top = cube.centre(Face::U).label()).into_owned();
    let shape = [4].iter().chain(facelets).map(|&facelet| cube.sticker_at(facelet)).collect();
    Sight { summary: Some(summary), shape, features }
}

pub(super) fn sight(cube: &Cube, case: &Case) -> Sight {
    if case.set == CaseSet::OllEdges {
        return edges(cube);
    }
    let (edges, corners) = (lit(cube, EDGES), lit(cube, CORNERS));
    let shape = match (edges.len(), corners.len()) {
        (4, 0) => "cross",
        (4, 1) => "sune",
        (4, _) if are_across(&corners) => "bowtie",
        (4, _) => "cross_and_two",
        (0, 2) if are_across(&corners) => "diagonal",
        (0, 2) => "dot_and_two",
        (0, 4) => "x",
        (2, 4) if are_across(&edges) => "h",
        (2, 4) => "arrow",
        _ => case.family,
    };
    let mut features = match corners[..] {
        [corner] => [Feature::at(Kind::CornerUp, cube, &[corner])].into_iter().chain(sides(cube)).collect(),
        [_, _, _, _] => flipped_edges(cube),
        _ => sides(cube),
    };
    // Bars and headlights look the same in a case and in its mirror.
    let is_plain = features.iter().all(|feature| matches!(feature.kind, Kind::Bar | Kind::Headlights));
    if is_plain && matches!(shape, "p_shape" | "awkward" | "small_l") {
        features.extend(flipped_edges(cube));
    }
    of_shape(cube, shape, &[edges, corners].concat(), features)
}

fn flipped_edges(cube: &Cube) -> Vec<Feature> {
    let sideways = lit(cube, SIDES.map(|side| top_row(side)[1]));
    sideways.into_iter().map(|edge| Feature::at(Kind::EdgeSideways, cube, &[edge])).collect()
}

/// Every bar and pair of headlights; with none, one block or else one sticker, where it is easiest to see.
fn sides(cube: &Cube) -> Vec<Feature> {
    let rows = SIDES.into_iter().filter_map(|side| {
        let mut row = lit(cube, top_row(side));
        row.sort_by_key(|facelet| facelet % 3 == 1);
        let kind = match row[..] {
            [_, _, _] => Kind::Bar,
            [_, second] if second % 3 == 1 => Kind::Block,
            [_, _] => Kind::Headlights,
            [only] if only % 3 != 1 => Kind::Single,
            _ => return None,
        };
        Some(Feature::at(kind, cube, &row))
    });
    let mut features: Vec<_> = rows.collect();
    features.sort_by_key(|feature| feature.kind as u8);
    let plain =
        features.iter().filter(|feature| matches!(feature.kind, Kind::Bar | Kind::Headlights)).count();
    features.truncate(plain.max(1));
    features
}

fn edges(cube: &Cube) -> Sight {
    let edges = lit(cube, EDGES);
    let shape = match edges.len() {
        0 => "edges_dot",
        _ if are_across(&edges) => "edges_line",
        _ => "edges_l",
    };
    of_shape(
        cube,
        shape,
        &edges,
        edges.iter().map(|&edge| Feature::at(Kind::EdgeUp, cube, &[edge])).collect(),
    )
}

/// A beginner only counts the corners.
pub(super) fn for_beginner(cube: &Cube, set: CaseSet) -> Sight {
    if set == CaseSet::OllEdges {
        return edges(cube);
    }
    let corners = lit(cube, CORNERS);
    let (shape, features) = match corners[..] {
        [] => ("no_corner_up", Vec::new()),
        [corner] => ("sune", vec![Feature::at(Kind::CornerUp, cube, &[corner])]),
        _ => ("two_corners_up", Vec::new()),
    };
    of_shape(cube, shape, &[lit(cube, EDGES), corners].concat(), features)
}
