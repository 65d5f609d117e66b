//! The card's words, its diagram and the marks, held against the cube on screen.

use bevy::prelude::Visibility;

use crate::app::cube::action::CubeAction;
use crate::app::cube::lesson::narration::Narration;
use crate::app::cube::lesson::state::Lesson;
use crate::app::cube::player::state::CubePlayer;
use crate::app::cube::player::update::PlayAction;
use crate::app::cube::texts;
use crate::app::cube::view::arrows::{Shape, Sign};
use crate::app::cube::view::look::CubeLook;
use crate::app::scene::Scene;
use crate::app::tests::harness::{TestApp, in_both_languages};
use crate::cube::face::facelet_place;
use crate::cube::facelets::from_colours;
use crate::cube::{Colour, Cube, Face, parse_moves};
use crate::solve::{Method, Options, Stage, random_cube, solve};
use crate::teach::lesson::{Piece, look};

/// In two-look, it has a stuck pair and an OLL that must first be lined up.
const MISLEADING: &str = "R2 B2 D2 L U2 R2 B2 R' F2 D2 B U F L B D' L2 U2 R D'";

impl TestApp {
    fn open_lesson(&mut self, scramble: &str, method: Method) -> Lesson {
        self.open_with(scramble, method);
        self.played_lesson().clone()
    }

    fn jump_to(&mut self, place: usize) {
        self.act(PlayAction::Jump(place as f64));
    }

    /// Read back from where the sticker entities are.
    fn cube_of_the_cubies(&mut self) -> Cube {
        from_colours(&self.colours_on_screen().map(Option::unwrap)).unwrap()
    }

    fn signs_shown(&mut self) -> Vec<Shape> {
        let world = self.world();
        let mut signs = world.query::<(&Sign, &Visibility)>();
        let shown = signs.iter(world).filter(|(_, visibility)| **visibility != Visibility::Hidden);
        shown.map(|(sign, _)| sign.shape).collect()
    }
}

#[test]
fn at_every_move_the_card_speaks_of_the_cubies_on_screen() {
    in_both_languages(Scene::Cube, |app| {
        for method in [Method::CfopTwoLook, Method::Beginner] {
            let lesson = app.open_lesson(MISLEADING, method);
            for (index, span) in lesson.spans.iter().enumerate() {
                let step = &lesson.solution.steps[index];
                for place in span.clone() {
                    app.jump_to(place);
                    let on_screen = app.cube_of_the_cubies();
                    let now = Narration::now(&lesson, app.get::<CubePlayer>()).unwrap();
                    app.assert_shows(texts::capitalised(&now.group().unwrap().label()));
                    let seen = look(&on_screen, Colour::White, step);
                    let is_inside_algorithm = now.is_last_layer() && seen.is_none();
                    if let Some(seen) = seen {
                        app.assert_shows(texts::look(&seen));
                    }
                    if let Some((pictured, said_to_be_on_screen)) = now.pictured() {
                        assert_eq!(said_to_be_on_screen, !app.shows(t!("lesson.at_start")));
                        assert_eq!(said_to_be_on_screen, pictured == on_screen, "{method:?} {place}");
                        assert!(said_to_be_on_screen || is_inside_algorithm, "{method:?} {place}");
                    }
                    if let Some(rule) = step.rule {
                        let shown = texts::goal(&lesson, step);
                        app.assert_shows(&shown);
                        assert_eq!(shown.replace('\u{a0}', " "), rule.text(Colour::White));
                        let mut brackets = shown.split(['(', ')']).skip(1).step_by(2);
                        assert!(brackets.all(|moves| !moves.contains(' ')), "{shown}");
                    }
                }
            }
        }
    });
}

#[test]
fn every_case_is_pictured_and_described_as_it_lies_when_its_step_begins() {
    let cubes = (0..30).map(|index| random_cube("card", index)).chain([MISLEADING.parse::<Cube>().unwrap()]);
    for (index, start) in cubes.enumerate() {
        let mut options = Options::new([Method::CfopTwoLook, Method::Cfop][index % 2]);
        options.cross = Some(Colour::ALL[index % 6]);
        let (lesson, mut player) = (Lesson::new(start, solve(&start, &options)), CubePlayer::default());
        lesson.load_into(&mut player);
        for (step, span) in
            lesson.solution.steps.iter().zip(&lesson.spans).filter(|(step, _)| step.case.is_some())
        {
            player.jump(span.start as f64);
            let now = Narration::now(&lesson, &player).unwrap();
            let cube = start.after(&lesson.solution.moves()[..span.start]);
            assert_eq!(now.pictured(), Some((cube, true)));
            let look = now.readable_look().unwrap();
            if step.stage == Stage::Oll {
                assert!(
                    look.marks.iter().all(|&sticker| Colour::of_sticker(sticker) == cube.centre(Face::U))
                );
            }
            if now.is_last_layer() {
                assert!(
                    look.marks.iter().all(|&sticker| facelet_place(cube.sticker_places()[sticker])[1] == 1)
                );
                assert!(look.hold.is_none() || now.case_start > 0, "it asks for a turn that is not played");
            }
        }
    }
}

#[test]
fn the_picture_stresses_what_to_look_at_or_what_to_turn_and_never_both() {
    let mut app = TestApp::new(Scene::Cube);
    let lesson = app.open_lesson(MISLEADING, Method::CfopTwoLook);
    let mut looks_at_last_layer = 0;
    for (step, span) in lesson.solution.steps.iter().zip(&lesson.spans) {
        for place in span.clone() {
            app.jump_to(place);
            let look = app.get::<CubeLook>();
            let points_at_pieces = !look.marks.is_empty() || !look.emphasis.goals.is_empty();
            assert_ne!(points_at_pieces, look.next_move.is_some(), "{place}");
            assert!(
                look.emphasis.glows.iter().flatten().count()
                    <= if step.stage == Stage::Cross { 4 } else { 2 }
            );
            if matches!(step.stage, Stage::Oll | Stage::Pll) {
                assert_eq!((look.emphasis.glows, look.emphasis.goals.len()), ([None; 26], 0));
                looks_at_last_layer += usize::from(!look.marks.is_empty());
            }
        }
    }
    assert!(looks_at_last_layer >= 2);
}

#[test]
fn a_rotation_has_a_sign_of_its_own_and_the_tint_is_on_just_what_turns() {
    let mut app = TestApp::new(Scene::Cube);
    for (written, signs, is_tinted) in [
        ("z2", &[Shape::Hoop][..], (|_| true) as fn([i8; 3]) -> bool),
        ("F2", &[Shape::OuterArrow], |[_, _, z]| z == 1),
        ("M'", &[Shape::MiddleArrow], |[x, _, _]| x == 0),
        ("u", &[Shape::OuterArrow, Shape::MiddleArrow], |[_, y, _]| y >= 0),
    ] {
        app.send(CubeAction::ShowNotation(parse_moves(written).unwrap()[0]));
        app.frame(0.2);
        let shown = app.signs_shown();
        assert!(shown.len() == signs.len() && signs.iter().all(|sign| shown.contains(sign)), "{written}");
        let expected: Vec<_> = Piece::all().iter().map(|piece| is_tinted(piece.home)).collect();
        assert_eq!(app.get::<CubeLook>().tinted[..], expected, "{written}");
    }
}
