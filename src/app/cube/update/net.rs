//! Painting on the net, and taking a painted cube.

use super::updater::Updater;
use crate::app::cube::action::NetAction;
use crate::app::cube::state::Net;
use crate::cube::Cube;

impl Updater<'_> {
    pub fn edit_net(&mut self, action: NetAction) {
        let on_screen = self.player.cube();
        let net = self.form.net.get_or_insert_with(|| Net::of(&on_screen));
        match action {
            NetAction::Open => net.open = true,
            NetAction::OpenWith(colours) => *net = Net::painted(colours),
            NetAction::Close => net.open = false,
            NetAction::Brush(colour) => net.brush = colour,
            NetAction::Paint(facelet) => net.stickers[facelet] = Some(net.brush),
            NetAction::Clear => {
                (0..54).filter(|facelet| facelet % 9 != 4).for_each(|facelet| net.stickers[facelet] = None);
                net.fault = None;
            }
            NetAction::Accept => {
                let Some(cube) = net.cube() else { return net.check() };
                self.form.net = None;
                self.show_painted(cube);
            }
        }
    }

    pub fn show_painted(&mut self, cube: Cube) {
        let initials = (0..54).map(|facelet| &cube.colour_at(facelet).name()[..1]);
        self.set_scramble_text(initials.collect::<String>().to_uppercase());
        self.show_own(cube, &[]);
    }
}
