//! How far CFOP has come on a cube, however it is held.

use std::sync::LazyLock;

use crate::cube::face::{Grid, dot, facelet_place, facelets_at};
use crate::cube::{Colour, Cube, Face};

#[derive(Clone, Copy, Debug)]
pub(crate) struct SolvedParts {
    pub cross: bool,
    /// How many pairs are in their slots.
    pub pairs: usize,
    pub edges_oriented: bool,
    pub oriented: bool,
}

/// The facelets of each part, for one choice of bottom face.
struct Parts {
    cross: Vec<usize>,
    slots: Vec<Vec<usize>>,
}

impl SolvedParts {
    /// With the cross on this face.
    pub fn of(cube: &Cube, bottom: Face) -> SolvedParts {
        static PARTS: LazyLock<[Parts; 6]> = LazyLock::new(|| Face::ALL.map(Parts::new));
        let parts = &PARTS[bottom as usize];
        let is_right = |facelet: usize| cube.colour_at(facelet) == cube.colour_at(facelet / 9 * 9 + 4);
        let all_right = |facelets: &[usize]| facelets.iter().copied().all(is_right);
        let top = bottom.opposite() as usize * 9;
        SolvedParts {
            cross: all_right(&parts.cross),
            pairs: parts.slots.iter().filter(|slot| all_right(slot)).count(),
            edges_oriented: (top + 1..top + 9).step_by(2).all(is_right),
            oriented: (top..top + 9).all(is_right),
        }
    }

    pub fn on(cube: &Cube, cross: Colour) -> SolvedParts {
        SolvedParts::of(cube, cube.face_of(cross))
    }

    pub fn has_two_layers(self) -> bool {
        self.cross && self.pairs == 4
    }
}

impl Parts {
    fn new(bottom: Face) -> Parts {
        let down = bottom.normal();
        let mut edges: Vec<Grid> =
            (0..54).filter(|facelet| facelet % 9 % 2 == 1).map(facelet_place).collect();
        edges.sort_unstable();
        edges.dedup();
        let at_depth = |depth: i8| edges.iter().copied().filter(move |&edge| dot(edge, down) == depth);
        let slot =
            |edge: Grid| facelets_at(edge).chain(facelets_at(std::array::from_fn(|i| edge[i] + down[i])));
        Parts {
            cross: at_depth(1).flat_map(facelets_at).collect(),
            slots: at_depth(0).map(|edge| slot(edge).collect()).collect(),
        }
    }
}
