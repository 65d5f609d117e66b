//! The pages after a slip, for an audience.

use super::way_back::{WayBack, WayBackPage};
use crate::app::cube::player::state::CubePlayer;
use crate::app::cube::texts;
use crate::app::cube::view::captions::{line_of_moves, line_of_words, paint_foot, paint_title};
use crate::app::cube::view::frame::Frame;
use crate::app::ui::caption::Captions;
use crate::cube::Cube;
use crate::teach::slips::{Ask, Inquiry};

/// A question's pictures are for the one learner who answers it.
pub fn paint_inquiry(captions: &Captions, frame: &Frame, inquiry: &Inquiry) {
    let guess = matches!(inquiry.ask, Ask::Guess(_)).then(|| t!("slip.guess").into());
    paint_title(frame, t!("slip.title").into(), guess);
    paint_foot(captions, frame, &[line_of_words(hold(&inquiry.hold()))]);
}

pub fn paint_way_back(captions: &Captions, frame: &Frame, way: &WayBack, player: &CubePlayer) {
    paint_title(frame, t!("slip.way_back").into(), way.mend.words());
    let line = match way.page() {
        WayBackPage::Hold => line_of_words(hold(&player.state(way.moves().start))),
        WayBackPage::Move(places) => line_of_moves(&way.mend.moves[places.clone()]),
        WayBackPage::Check => line_of_words(t!("follow.check")),
    };
    paint_foot(captions, frame, &[line]);
}

fn hold(cube: &Cube) -> String {
    format!("{}: {}", t!("follow.hold"), texts::hold(cube))
}
