//! A real cube as it is being painted on an unfolded net.

use crate::cube::facelets::{self, FaceletError};
use crate::cube::{Colour, Cube};

pub(in crate::app) struct Net {
    pub stickers: [Option<Colour>; 54],
    pub brush: Colour,
    pub open: bool,
}

impl Net {
    pub fn of(cube: &Cube) -> Net {
        Net::painted(std::array::from_fn(|facelet| cube.colour_at(facelet)))
    }

    pub fn painted(colours: [Colour; 54]) -> Net {
        Net { stickers: colours.map(Some), brush: Colour::White, open: true }
    }

    /// None until every sticker is painted.
    pub fn cube(&self) -> Option<Result<Cube, FaceletError>> {
        let colours = self.stickers.iter().copied().collect::<Option<Vec<_>>>()?.try_into().ok()?;
        Some(facelets::from_colours(&colours))
    }
}
