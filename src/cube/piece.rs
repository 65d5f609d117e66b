//! The 26 cubies.

use super::face::{Colour, Face, Grid, dot, facelet_place, facelets_at};
use super::state::Cube;

/// One of the 26 cubies, named by its place on the solved cube.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub home: Grid,
    pub stickers: Vec<usize>,
}

impl Piece {
    pub fn all() -> &'static [Piece] {
        static ALL: std::sync::LazyLock<Vec<Piece>> = std::sync::LazyLock::new(|| {
            let homes = (0..27).map(|i| [i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1]).filter(|&home| home != [0; 3]);
            homes.map(|home| Piece { home, stickers: facelets_at(home).collect() }).collect()
        });
        &ALL
    }

    /// The piece that has exactly these colours, no two of them opposite.
    pub fn with_colours(colours: &[Colour]) -> &'static Piece {
        let is_it = |piece: &&Piece| {
            piece.stickers.len() == colours.len() && colours.iter().all(|&colour| piece.depth(colour) == 1)
        };
        Piece::all().iter().find(is_it).expect("these colours meet")
    }

    pub fn colours(&self) -> impl Iterator<Item = Colour> {
        self.stickers.iter().map(|&sticker| Colour::of_sticker(sticker))
    }

    /// Its colours in the user's language, such as "white-green".
    pub fn label(&self) -> String {
        self.label_from(Colour::White)
    }

    /// The same, with this colour first if it has it.
    pub fn label_from(&self, first: Colour) -> String {
        let mut colours: Vec<_> = self.colours().collect();
        colours.sort_by_key(|&colour| colour != first);
        colours.into_iter().map(Colour::label).collect::<Vec<_>>().join("-")
    }

    /// Where it is as the cube is held.
    pub fn place(&self, cube: &Cube) -> Grid {
        facelet_place(cube.facelet_of(self.stickers[0]))
    }

    /// The face that its sticker of this colour is on.
    pub fn face_showing(&self, colour: Colour, cube: &Cube) -> Option<Face> {
        let sticker = self.stickers.iter().find(|&&sticker| Colour::of_sticker(sticker) == colour)?;
        Some(Face::ALL[cube.facelet_of(*sticker) / 9])
    }

    /// Its colour that is on this face.
    pub fn colour_on(&self, face: Face, cube: &Cube) -> Option<Colour> {
        self.colours().find(|&colour| self.face_showing(colour, cube) == Some(face))
    }

    pub fn is_solved(&self, cube: &Cube) -> bool {
        self.colours().all(|colour| self.face_showing(colour, cube) == Some(cube.face_of(colour)))
    }

    pub fn is_centre(&self) -> bool {
        self.stickers.len() == 1
    }

    pub fn is_edge(&self) -> bool {
        self.stickers.len() == 2
    }

    /// 1 for a piece of this colour's layer, 0 in the middle, -1 in the opposite layer.
    pub fn depth(&self, colour: Colour) -> i8 {
        dot(self.home, Face::ALL[colour as usize].normal())
    }
}
