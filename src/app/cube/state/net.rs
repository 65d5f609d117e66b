//! A real cube as it is being painted on an unfolded net.

use crate::cube::facelets::{self, FaceletError};
use crate::cube::mistakes::{Mistake, likeliest_mistake};
use crate::cube::{Colour, Cube};

pub(in crate::app) struct Net {
    pub stickers: [Option<Colour>; 54],
    pub brush: Colour,
    pub open: bool,
    /// From the last check: a net is no cube for most of the time that it is painted.
    pub fault: Option<(FaceletError, Mistake)>,
}

impl Net {
    pub fn of(cube: &Cube) -> Net {
        Net::painted(std::array::from_fn(|facelet| cube.colour_at(facelet)))
    }

    pub fn painted(colours: [Colour; 54]) -> Net {
        let mut net = Net { stickers: colours.map(Some), brush: Colour::White, open: true, fault: None };
        net.check();
        net
    }

    fn colours(&self) -> Option<[Colour; 54]> {
        self.stickers.iter().copied().collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    /// None until all is painted and makes a cube.
    pub fn cube(&self) -> Option<Cube> {
        facelets::from_colours(&self.colours()?).ok()
    }

    pub fn check(&mut self) {
        let fault = |colours| facelets::from_colours(&colours).err().zip(likeliest_mistake(&colours));
        self.fault = self.colours().and_then(fault);
    }
}
