//! How to recognise a case, put into words from its stickers so that it cannot disagree with them.

use super::CaseSet;
use super::patterns::{cycles, pair_places};
use crate::cube::cubies::{CORNER_FACELETS, EDGE_FACELETS};
use crate::cube::face::facelet_place;
use crate::cube::{Cube, Face};

const SIDES: [Face; 4] = [Face::F, Face::R, Face::B, Face::L];

/// Describes a cube that shows a case of this set, cross down and ready for the algorithm.
pub(super) fn describe(set: CaseSet, cube: &Cube) -> String {
    match set {
        CaseSet::F2l => pair(cube),
        CaseSet::Oll => format!("{} {}", top_edges(cube), top_corners(cube)),
        CaseSet::OllEdges => format!("{} {}", top_edges(cube), t!("case.ignore_corners")),
        CaseSet::OllCorners => top_corners(cube),
        CaseSet::Pll | CaseSet::PllEdges => format!("{} {}", side_rows(cube), movement(cube)),
        CaseSet::PllCorners => {
            match SIDES.into_iter().find(|&side| matches!(row(cube, side), Row::Bar | Row::Headlights)) {
                Some(side) => t!("case.corners.adjacent", side = place(side as usize * 9 + 1)).into_owned(),
                None => t!("case.corners.diagonal").into_owned(),
            }
        }
    }
}

/// Where a facelet's piece is as seen from above, such as "front right".
fn place(facelet: usize) -> String {
    let [x, _, z] = facelet_place(facelet);
    let words = [["back", "", "front"][(z + 1) as usize], ["left", "", "right"][(x + 1) as usize]];
    t!(format!("case.place.{}", words.join("_").trim_matches('_'))).into_owned()
}

/// Which end of its side a corner's facelet is at.
fn end_of_side(facelet: usize) -> String {
    let [x, _, z] = facelet_place(facelet);
    let end = match Face::ALL[facelet / 9] {
        Face::F | Face::B => ["left", "right"][usize::from(x > 0)],
        _ => ["back", "front"][usize::from(z > 0)],
    };
    t!("case.end", end = t!(format!("case.place.{end}"))).into_owned()
}

fn facing(facelet: usize) -> String {
    t!(format!("case.facing.{}", Face::ALL[facelet / 9])).into_owned()
}

fn is_on_top(facelet: usize) -> bool {
    facelet_place(facelet)[1] == 1
}

fn pair(cube: &Cube) -> String {
    let [corner, edge] = pair_places(cube);
    let corner_key = if is_on_top(corner) { "case.pair.corner_on_top" } else { "case.pair.corner_in_slot" };
    let edge_key = match (is_on_top(edge), Face::ALL[edge / 9]) {
        (true, Face::U) => "case.pair.edge_front_colour_up",
        (true, _) => "case.pair.edge_right_colour_up",
        (false, Face::F) => "case.pair.edge_solved",
        (false, _) => "case.pair.edge_flipped",
    };
    format!(
        "{} {}",
        t!(corner_key, place = place(corner), facing = facing(corner)),
        t!(edge_key, place = place(edge))
    )
}

/// The facelet of each of these top pieces that shows the top colour.
fn top_stickers<const N: usize>(cube: &Cube, pieces: &[[usize; N]]) -> Vec<usize> {
    let facelets = pieces[..4].as_flattened().iter().copied();
    facelets.filter(|&facelet| cube.colour_at(facelet) == cube.centre(Face::U)).collect()
}

fn top_edges(cube: &Cube) -> String {
    let up: Vec<_> = top_stickers(cube, &EDGE_FACELETS).into_iter().filter(|&facelet| facelet < 9).collect();
    let text = match up[..] {
        [] => t!("case.edges.dot"),
        [one, other] if one + other == 8 => t!("case.edges.line", one = place(one), other = place(other)),
        [one, other] => t!("case.edges.l", one = place(one), other = place(other)),
        _ => t!("case.edges.cross"),
    };
    text.into_owned()
}

fn top_corners(cube: &Cube) -> String {
    let stickers = top_stickers(cube, &CORNER_FACELETS);
    if stickers.iter().all(|&facelet| facelet < 9) {
        return t!("case.corners.all_up").into_owned();
    }
    let clauses = [Face::U].into_iter().chain(SIDES).filter_map(|face| {
        let on_face: Vec<_> =
            stickers.iter().copied().filter(|facelet| facelet / 9 == face as usize).collect();
        let places = match (face, on_face.as_slice()) {
            (_, []) => return None,
            (Face::U, corners) => corners.iter().map(|&corner| place(corner)).collect::<Vec<_>>().join(", "),
            (_, &[corner]) => end_of_side(corner),
            _ => t!("case.both_ends").into_owned(),
        };
        Some(format!("{} ({places})", t!(format!("case.on_face.{face}"))))
    });
    t!("case.corners.list", list = clauses.collect::<Vec<_>>().join(", ")).into_owned()
}

/// What the three top stickers of one side show.
#[derive(Clone, Copy, PartialEq)]
enum Row {
    Bar,
    Headlights,
    /// Two alike, with this corner facelet.
    Block(usize),
    Mixed,
}

fn row(cube: &Cube, side: Face) -> Row {
    let first = side as usize * 9;
    match [0, 1, 2].map(|column| cube.colour_at(first + column)) {
        [left, middle, right] if left == middle && middle == right => Row::Bar,
        [left, _, right] if left == right => Row::Headlights,
        [left, middle, _] if left == middle => Row::Block(first),
        [_, middle, right] if middle == right => Row::Block(first + 2),
        _ => Row::Mixed,
    }
}

fn side_rows(cube: &Cube) -> String {
    let rows = SIDES.map(|side| row(cube, side));
    if rows == [Row::Mixed; 4] {
        return t!("case.rows.none").into_owned();
    }
    if rows == [Row::Headlights; 4] {
        return t!("case.rows.all_headlights").into_owned();
    }
    let clauses = SIDES.into_iter().zip(rows).filter_map(|(side, row)| {
        let side = place(side as usize * 9 + 1);
        match row {
            Row::Bar => Some(t!("case.rows.bar", side = side)),
            Row::Headlights => Some(t!("case.rows.headlights", side = side)),
            Row::Block(corner) => Some(t!("case.rows.block", side = side, end = end_of_side(corner))),
            Row::Mixed => None,
        }
    });
    t!("case.rows.list", list = clauses.collect::<Vec<_>>().join(", ")).into_owned()
}

fn movement(cube: &Cube) -> String {
    let cubies = cube.cubies();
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
