//! Words for places on the cube as it is held.

use crate::cube::Face;
use crate::cube::face::{Grid, facelet_place};

/// Where a place is as seen from above, such as "front right".
pub(super) fn from_above([x, _, z]: Grid) -> String {
    let words = [["back", "", "front"][(z + 1) as usize], ["left", "", "right"][(x + 1) as usize]];
    t!(format!("case.place.{}", words.join("_").trim_matches('_'))).into_owned()
}

/// The side that a facelet is on.
pub(super) fn side(facelet: usize) -> String {
    from_above(Face::ALL[facelet / 9].normal())
}

/// Which end of its side a corner's facelet is at, such as "left" on the front or "back" on the right.
pub(super) fn end_of_side(facelet: usize) -> String {
    let (place, normal) = (facelet_place(facelet), Face::ALL[facelet / 9].normal());
    from_above(std::array::from_fn(|axis| place[axis] - normal[axis]))
}
