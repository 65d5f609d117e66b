//! A real cube as it is entered, one face at a time.

use std::array::from_fn;

use crate::cube::mistakes::{Mistake, likeliest_mistake};
use crate::cube::{Colour, Cube, Face, facelets};

/// The centres that face the user and the ceiling: round the four sides, then the top and the bottom.
const HOLDS: [(Colour, Colour); 6] = [
    (Colour::Green, Colour::Yellow),
    (Colour::Orange, Colour::Yellow),
    (Colour::Blue, Colour::Yellow),
    (Colour::Red, Colour::Yellow),
    (Colour::Yellow, Colour::Orange),
    (Colour::White, Colour::Red),
];

pub struct EnteredCube {
    /// By facelet of a cube held as [`Cube::SOLVED`] is, so also by that cube's stickers.
    pub stickers: [Option<Colour>; 54],
    /// The face being entered, in the order of entering.
    pub face: usize,
    /// The face before it, which the cube is turned from.
    pub came_from: Option<usize>,
    /// The sticker that the next colour goes to.
    pub selected: Option<usize>,
    /// From the last check. It stays as it is while stickers are mended, so that the marks hold still.
    pub mistake: Option<Mistake>,
}

impl Default for EnteredCube {
    fn default() -> EnteredCube {
        let stickers = from_fn(|sticker| (sticker % 9 == 4).then(|| Colour::of_sticker(sticker)));
        EnteredCube {
            stickers,
            face: 0,
            came_from: None,
            selected: Some(EnteredCube::squares(0)[0]),
            mistake: None,
        }
    }
}

impl EnteredCube {
    pub const FACES: usize = HOLDS.len();

    /// A solved cube, held as for entering this face.
    pub fn hold(face: usize) -> Cube {
        let mut cubes = Cube::holds().map(|rotations| Cube::SOLVED.after(&rotations));
        let held = cubes.find(|cube| (cube.centre(Face::F), cube.centre(Face::U)) == HOLDS[face]);
        held.expect("the two centres are neighbours")
    }

    /// The face's stickers, in the order that they are read when it is held so.
    pub fn squares(face: usize) -> [usize; 9] {
        let held = EnteredCube::hold(face);
        from_fn(|square| held.sticker_at(Face::F as usize * 9 + square))
    }

    pub fn turn_to(&mut self, face: usize) {
        if face != self.face {
            (self.came_from, self.face) = (Some(self.face), face);
        }
        let suspects: Vec<_> =
            EnteredCube::squares(face).into_iter().filter(|&s| self.is_suspect(s)).collect();
        // Among several, a colour could land on the wrong one.
        self.selected = self.first_blank(face).or(if let [only] = suspects[..] { Some(only) } else { None });
    }

    pub fn paint(&mut self, colour: Colour) {
        if let Some(sticker) = self.selected {
            self.stickers[sticker] = Some(colour);
            self.selected = self.first_blank(self.face);
        }
    }

    pub fn clear_face(&mut self) {
        for sticker in EnteredCube::squares(self.face).into_iter().filter(|sticker| sticker % 9 != 4) {
            self.stickers[sticker] = None;
        }
        self.selected = self.first_blank(self.face);
    }

    pub fn first_blank(&self, face: usize) -> Option<usize> {
        EnteredCube::squares(face).into_iter().find(|&sticker| self.stickers[sticker].is_none())
    }

    pub fn is_suspect(&self, sticker: usize) -> bool {
        self.mistake.as_ref().is_some_and(|mistake| mistake.facelets.contains(&sticker))
    }

    /// The faces that have a sticker to look at again, likeliest first.
    fn suspect_faces(&self) -> Vec<usize> {
        let mut faces = Vec::new();
        for &sticker in self.mistake.iter().flat_map(|mistake| &mistake.facelets) {
            let face = HOLDS.iter().position(|&(front, _)| front == Colour::of_sticker(sticker));
            faces.extend(face.filter(|face| !faces.contains(face)));
        }
        faces
    }

    /// The next face to paint or to look at again; none when it is time to check the whole cube.
    pub fn next_face(&self) -> Option<usize> {
        let mut others = (1..EnteredCube::FACES).map(|ahead| (self.face + ahead) % EnteredCube::FACES);
        let suspect = self.suspect_faces().into_iter().skip_while(|&face| face != self.face).nth(1);
        others.find(|&face| self.first_blank(face).is_some()).or(suspect.filter(|_| self.cube().is_none()))
    }

    fn colours(&self) -> Option<[Colour; 54]> {
        self.stickers.iter().copied().collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    /// None until all is painted and makes a cube.
    pub fn cube(&self) -> Option<Cube> {
        facelets::from_colours(&self.colours()?).ok()
    }

    /// Finds the likeliest mistake, and turns to it.
    pub fn look_for_mistake(&mut self) {
        self.mistake = self.colours().as_ref().and_then(likeliest_mistake);
        self.turn_to(self.suspect_faces().first().copied().unwrap_or(self.face));
    }
}
