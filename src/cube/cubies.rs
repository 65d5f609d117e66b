//! The cubie state that solvers search: which piece is where, and how it is turned.

use std::array::from_fn;

/// The facelets of URF UFL ULB UBR DFR DLF DBL DRB, clockwise from the U or D one.
pub(crate) const CORNER_FACELETS: [[usize; 3]; 8] = [
    [8, 9, 20],
    [6, 18, 38],
    [0, 36, 47],
    [2, 45, 11],
    [29, 26, 15],
    [27, 44, 24],
    [33, 53, 42],
    [35, 17, 51],
];

/// The facelets of UR UF UL UB DR DF DL DB FR FL BL BR; the first one defines the flip.
pub(crate) const EDGE_FACELETS: [[usize; 2]; 12] = [
    [5, 10],
    [7, 19],
    [3, 37],
    [1, 46],
    [32, 16],
    [28, 25],
    [30, 43],
    [34, 52],
    [23, 12],
    [21, 41],
    [50, 39],
    [48, 14],
];

/// Corners and edges relative to the centres, in Kociemba's conventions.
/// Each array is indexed by place: `corners[i]` is the corner now at place `i`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cubies {
    pub corners: [u8; 8],
    pub twists: [u8; 8],
    pub edges: [u8; 12],
    pub flips: [u8; 12],
}

impl Cubies {
    pub const SOLVED: Cubies = Cubies {
        corners: [0, 1, 2, 3, 4, 5, 6, 7],
        twists: [0; 8],
        edges: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
        flips: [0; 12],
    };

    /// This state followed by `next`.
    pub fn then(&self, next: &Cubies) -> Cubies {
        Cubies {
            corners: from_fn(|i| self.corners[next.corners[i] as usize]),
            twists: from_fn(|i| (self.twists[next.corners[i] as usize] + next.twists[i]) % 3),
            edges: from_fn(|i| self.edges[next.edges[i] as usize]),
            flips: from_fn(|i| self.flips[next.edges[i] as usize] ^ next.flips[i]),
        }
    }

    pub fn inverse(&self) -> Cubies {
        let mut inverse = Cubies::SOLVED;
        for (place, &corner) in self.corners.iter().enumerate() {
            inverse.corners[corner as usize] = place as u8;
            inverse.twists[corner as usize] = (3 - self.twists[place]) % 3;
        }
        for (place, &edge) in self.edges.iter().enumerate() {
            inverse.edges[edge as usize] = place as u8;
            inverse.flips[edge as usize] = self.flips[place];
        }
        inverse
    }
}

/// Whether a permutation takes an odd number of swaps.
pub(crate) fn is_odd(permutation: &[u8]) -> bool {
    let inversions = |i: usize| permutation[..i].iter().filter(|&&p| p > permutation[i]).count();
    (0..permutation.len()).map(inversions).sum::<usize>() % 2 == 1
}
