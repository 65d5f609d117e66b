//! For 54 painted stickers that are no cube: the slip that most likely made them so.

use std::fmt;

use super::cubies::{CORNER_FACELETS, EDGE_FACELETS};
use super::face::{Colour, Face};
use super::facelets::from_colours;
use super::piece::Piece;

type Colours = [Colour; 54];

/// More stickers than this are no help to look at.
const MOST_SUGGESTED: usize = 12;
/// With the centres, the pieces of one layer. Fewer solved pieces than this may be chance.
const FIRST_LAYER: usize = 6 + 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MistakeKind {
    WrongSticker,
    /// One face or two were entered with the wrong side up.
    TurnedFaces,
    SwappedStickers,
    TwoWrongStickers,
    TwistedCorner,
    FlippedEdge,
    SwappedPieces,
    /// No single slip explains it.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub kind: MistakeKind,
    /// The facelets to look at again, likeliest first. On a scrambled cube a twist, a flip or a swap
    /// of pieces could be anywhere, so then they are those of every piece that it could be.
    pub facelets: Vec<usize>,
    /// The centres of the faces that were turned.
    faces: Vec<Colour>,
}

/// A change that makes the stickers a cube.
struct Repair {
    facelets: Vec<usize>,
    solved_pieces: usize,
}

/// `None` if the stickers are a cube. It tries to undo each kind of slip in every place.
pub(crate) fn likeliest_mistake(colours: &Colours) -> Option<Mistake> {
    let error = from_colours(colours).err()?;
    let explained_by = |kind, changes: Vec<Colours>| {
        let repairs: Vec<_> = changes.iter().filter_map(|changed| repair(colours, changed)).collect();
        (!repairs.is_empty()).then(|| Mistake::new(kind, colours, repairs))
    };
    let two_faces_turned = || one_face_turned(colours).iter().flat_map(one_face_turned).collect();
    // A slip with few ways to be made comes first, as it seldom fits by chance.
    let found = explained_by(MistakeKind::WrongSticker, repaints(colours))
        .or_else(|| explained_by(MistakeKind::TwistedCorner, turned_pieces(colours, &CORNER_FACELETS)))
        .or_else(|| explained_by(MistakeKind::FlippedEdge, turned_pieces(colours, &EDGE_FACELETS)))
        .or_else(|| explained_by(MistakeKind::SwappedPieces, swapped_pieces(colours)))
        .or_else(|| explained_by(MistakeKind::TurnedFaces, one_face_turned(colours)))
        .or_else(|| explained_by(MistakeKind::SwappedStickers, swapped_stickers(colours)))
        .or_else(|| explained_by(MistakeKind::TurnedFaces, two_faces_turned()))
        .or_else(|| explained_by(MistakeKind::TwoWrongStickers, two_repaints(colours)));
    let mut marks = error.marks();
    marks.truncate(MOST_SUGGESTED);
    Some(found.unwrap_or(Mistake { kind: MistakeKind::Unknown, facelets: marks, faces: Vec::new() }))
}

fn repair(painted: &Colours, changed: &Colours) -> Option<Repair> {
    let cube = from_colours(changed).ok()?;
    Some(Repair {
        facelets: (0..54).filter(|&facelet| painted[facelet] != changed[facelet]).collect(),
        solved_pieces: Piece::all().iter().filter(|piece| piece.is_solved(&cube)).count(),
    })
}

impl Mistake {
    /// A cube in the middle of a solve has many pieces solved, so repairs that solve more come first.
    fn new(kind: MistakeKind, colours: &Colours, mut repairs: Vec<Repair>) -> Mistake {
        repairs.sort_by_key(|repair| std::cmp::Reverse(repair.solved_pieces));
        let most = repairs[0].solved_pieces;
        if most >= FIRST_LAYER {
            repairs.retain(|repair| repair.solved_pieces == most);
        }
        let mut facelets = Vec::new();
        for facelet in repairs.iter().flat_map(|repair| &repair.facelets) {
            if !facelets.contains(facelet) {
                facelets.push(*facelet);
            }
        }
        let is_turned = |face: &Face| facelets.iter().any(|facelet| facelet / 9 == *face as usize);
        let turned = Face::ALL.into_iter().filter(|face| kind == MistakeKind::TurnedFaces && is_turned(face));
        Mistake { kind, faces: turned.map(|face| colours[face.centre()]).collect(), facelets }
    }
}

fn changed(colours: &Colours, change: impl FnOnce(&mut Colours)) -> Colours {
    let mut changed = *colours;
    change(&mut changed);
    changed
}

/// From a colour that there is too much of to one that there is too little of.
fn repaints(colours: &Colours) -> Vec<Colours> {
    let count = |colour: Colour| colours.iter().filter(|&&found| found == colour).count();
    let Some(scarce) = Colour::ALL.into_iter().find(|&colour| count(colour) < 9) else { return Vec::new() };
    let plentiful = (0..54).filter(|&facelet| count(colours[facelet]) > 9);
    plentiful.map(|facelet| changed(colours, |colours| colours[facelet] = scarce)).collect()
}

/// The first may be any, since the second can hide it from the counts.
fn two_repaints(colours: &Colours) -> Vec<Colours> {
    let firsts = (0..54)
        .filter(|facelet| facelet % 9 != 4)
        .flat_map(|facelet| Colour::ALL.map(|colour| changed(colours, |colours| colours[facelet] = colour)));
    firsts.flat_map(|first| repaints(&first)).collect()
}

fn turned_pieces<const N: usize>(colours: &Colours, places: &[[usize; N]]) -> Vec<Colours> {
    let turned = |place: [usize; N], by: usize| {
        changed(colours, |turned| {
            for side in 0..N {
                turned[place[side]] = colours[place[(side + by) % N]];
            }
        })
    };
    places.iter().flat_map(|&place| (1..N).map(move |by| turned(place, by))).collect()
}

fn twos(count: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..count).flat_map(|one| (0..one).map(move |other| (other, one)))
}

fn swapped_pieces(colours: &Colours) -> Vec<Colours> {
    let swapped = |one: &[usize], other: &[usize]| {
        changed(colours, |colours| {
            for (&one, &other) in one.iter().zip(other) {
                colours.swap(one, other);
            }
        })
    };
    let corners = twos(8).map(|(one, other)| swapped(&CORNER_FACELETS[one], &CORNER_FACELETS[other]));
    let edges = twos(12).map(|(one, other)| swapped(&EDGE_FACELETS[one], &EDGE_FACELETS[other]));
    edges.chain(corners).collect()
}

fn swapped_stickers(colours: &Colours) -> Vec<Colours> {
    let unlike = twos(54).filter(|&(one, other)| colours[one] != colours[other]);
    unlike.map(|(one, other)| changed(colours, |colours| colours.swap(one, other))).collect()
}

fn one_face_turned(colours: &Colours) -> Vec<Colours> {
    const CLOCKWISE: [usize; 8] = [0, 1, 2, 5, 8, 7, 6, 3];
    let turned = |first: usize, quarters: usize| {
        changed(colours, |turned| {
            for (index, offset) in CLOCKWISE.into_iter().enumerate() {
                turned[first + offset] = colours[first + CLOCKWISE[(index + 2 * quarters) % 8]];
            }
        })
    };
    (0..6).flat_map(|face| (1..4).map(move |quarters| turned(face * 9, quarters))).collect()
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faces: Vec<_> = self.faces.iter().map(|colour| colour.label()).collect();
        f.write_str(&match self.kind {
            MistakeKind::WrongSticker => t!("mistake.wrong_sticker"),
            MistakeKind::TurnedFaces => t!("mistake.turned_faces", colours = faces.join(", ")),
            MistakeKind::SwappedStickers => t!("mistake.swapped_stickers"),
            MistakeKind::TwoWrongStickers => t!("mistake.two_wrong_stickers"),
            MistakeKind::TwistedCorner => t!("mistake.twisted_corner"),
            MistakeKind::FlippedEdge => t!("mistake.flipped_edge"),
            MistakeKind::SwappedPieces => t!("mistake.swapped_pieces"),
            MistakeKind::Unknown => t!("mistake.unknown"),
        })
    }
}

#[cfg(test)]
mod tests;
