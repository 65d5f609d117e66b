//! Faces, colours, and where the 54 facelets lie in space.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A point or direction on the cube's grid: x to the right, y up, z to the viewer.
pub(crate) type Grid = [i8; 3];

/// A side of the cube as it is held, in Kociemba's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Face {
    /// Up.
    U,
    /// Right.
    R,
    /// Front.
    F,
    /// Down.
    D,
    /// Left.
    L,
    /// Back.
    B,
}

impl Face {
    /// All six, in the order of a facelet string.
    pub const ALL: [Face; 6] = [Face::U, Face::R, Face::F, Face::D, Face::L, Face::B];

    /// The face across the cube.
    pub fn opposite(self) -> Face {
        Face::ALL[(self as usize + 3) % 6]
    }

    /// Its letter in notation and in facelet strings.
    pub fn letter(self) -> char {
        b"URFDLB"[self as usize] as char
    }

    /// The outward normal, then the directions in which columns and rows advance.
    pub(crate) fn frame(self) -> [Grid; 3] {
        match self {
            Face::U => [[0, 1, 0], [1, 0, 0], [0, 0, 1]],
            Face::R => [[1, 0, 0], [0, 0, -1], [0, -1, 0]],
            Face::F => [[0, 0, 1], [1, 0, 0], [0, -1, 0]],
            Face::D => [[0, -1, 0], [1, 0, 0], [0, 0, -1]],
            Face::L => [[-1, 0, 0], [0, 0, 1], [0, -1, 0]],
            Face::B => [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
        }
    }

    pub(crate) fn normal(self) -> Grid {
        self.frame()[0]
    }

    /// The facelet at its centre.
    pub(crate) fn centre(self) -> usize {
        self as usize * 9 + 4
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.letter())
    }
}

/// A sticker colour, in the order of the faces of a cube held white up and green in front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Colour {
    White,
    Red,
    Green,
    Yellow,
    Orange,
    Blue,
}

impl Colour {
    /// All six, in the order of [`Face::ALL`].
    pub const ALL: [Colour; 6] =
        [Colour::White, Colour::Red, Colour::Green, Colour::Yellow, Colour::Orange, Colour::Blue];

    /// The colour of the centre across the cube.
    pub fn opposite(self) -> Colour {
        Colour::ALL[(self as usize + 3) % 6]
    }

    /// Its English name in lower case, as the command line takes it.
    pub fn name(self) -> &'static str {
        ["white", "red", "green", "yellow", "orange", "blue"][self as usize]
    }

    /// Its name in the user's language.
    pub(crate) fn label(self) -> String {
        t!(format!("colour.{}", self.name())).into_owned()
    }

    /// The colour of the sticker that belongs at this facelet.
    pub(crate) fn of_sticker(sticker: usize) -> Colour {
        Colour::ALL[sticker / 9]
    }
}

pub(crate) fn dot(a: Grid, b: Grid) -> i8 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/// The place of the cubie that carries this facelet.
pub(crate) fn facelet_place(facelet: usize) -> Grid {
    let [normal, across, down] = Face::ALL[facelet / 9].frame();
    let (row, column) = ((facelet % 9 / 3) as i8 - 1, (facelet % 3) as i8 - 1);
    std::array::from_fn(|i| normal[i] + column * across[i] + row * down[i])
}

pub(crate) fn facelet_normal(facelet: usize) -> Grid {
    Face::ALL[facelet / 9].normal()
}

/// The facelets of the cubie at this place: one, two or three.
pub(crate) fn facelets_at(place: Grid) -> impl Iterator<Item = usize> {
    Face::ALL.into_iter().filter(move |face| dot(place, face.normal()) == 1).map(move |face| {
        let [_, across, down] = face.frame();
        (face.centre() as i8 + dot(place, across) + 3 * dot(place, down)) as usize
    })
}
