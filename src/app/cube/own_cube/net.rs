//! A real cube as it is being painted on an unfolded net.

use bevy::prelude::{In, ResMut, Resource};

use super::text::CubeText;
use crate::app::cube::state::Screen;
use crate::cube::facelets::{self, FaceletError};
use crate::cube::mistakes::{Mistake, likeliest_mistake};
use crate::cube::{Colour, Cube};

/// The net is kept when its dialog closes, so that closing it by accident loses no painting.
#[derive(Resource, Default)]
pub struct NetDialog(pub Option<Net>);

pub struct Net {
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

#[derive(Clone, Copy)]
pub enum NetAction {
    Open,
    /// Opens it with the colours that a text gave.
    OpenWith([Colour; 54]),
    Close,
    Brush(Colour),
    Paint(usize),
    Clear,
    Accept,
}

pub fn apply(In(action): In<NetAction>, mut dialog: ResMut<NetDialog>, mut screen: Screen) {
    // The page for entering a cube side by side offers the net in its own place.
    if screen.state.follow().is_some() {
        screen.leave();
    }
    let net = dialog.0.get_or_insert_with(|| Net::of(&screen.player.cube()));
    match action {
        NetAction::Open => net.open = true,
        NetAction::OpenWith(colours) => *net = Net::painted(colours),
        NetAction::Close => net.open = false,
        NetAction::Brush(colour) => net.brush = colour,
        NetAction::Paint(facelet) => net.stickers[facelet] = Some(net.brush),
        NetAction::Clear => {
            for facelet in (0..54).filter(|facelet| facelet % 9 != 4) {
                net.stickers[facelet] = None;
            }
            net.fault = None;
        }
        NetAction::Accept => {
            let Some(cube) = net.cube() else { return net.check() };
            dialog.0 = None;
            screen.show_own(CubeText::of_painted(&cube), cube, &[]);
        }
    }
}
