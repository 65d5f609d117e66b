//! The Notation tab.

use crate::app::cube::texts;
use crate::app::scene::Scene;
use crate::app::tests::harness::in_both_languages;
use crate::cube::{Cube, Face, Move};

#[test]
fn a_letter_is_played_and_put_into_words() {
    in_both_languages(Scene::Cube, |app| {
        let turn = Move::turn(Face::R, -1);
        app.click(t!("tab.notation"));
        app.click("R'");
        app.come_to_rest();
        assert_eq!(app.cube(), Cube::SOLVED.after(&[turn]));
        app.assert_shows(texts::describe(turn));
    });
}
