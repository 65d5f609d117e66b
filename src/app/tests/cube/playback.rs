//! The cube scene, driven through its actions.

use bevy::prelude::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::driver::SCRAMBLE;
use crate::app::activity::Activity;
use crate::app::cube::action::PracticeAction;
use crate::app::cube::action::StudentAction;
use crate::app::cube::state::{CubeState, Form, Mode, TextBox};
use crate::app::cube::update::clock::{MoveDone, StepReached};
use crate::app::cube::view::parts::{Cubie, Part};
use crate::app::cube::view::pose::vector;
use crate::app::cube::{CubeAction, CubePlayer};
use crate::app::scene::Scene;
use crate::app::tests::harness::TestApp;
use crate::cube::face::{facelet_normal, facelet_place};
use crate::cube::moves::Span;
use crate::cube::{Colour, Cube, Face, Move, parse_moves};
use crate::solve::Method;
use crate::solve::cfop::CaseGroup;
use crate::solve::cfop::CaseSet;
use crate::teach::training::Subject;

impl TestApp {
    fn allow_sleep(&mut self) {
        let app = self.ui().state_mut();
        app.add_message::<bevy::window::WindowEvent>().add_message::<bevy::window::RequestRedraw>();
        app.init_resource::<bevy::winit::WinitSettings>()
            .add_systems(Last, crate::app::activity::sleep_when_still);
    }

    /// The colour at each facelet, read from where the sticker entities are in the world.
    pub(super) fn colours_on_screen(&mut self) -> [Option<Colour>; 54] {
        let (mut colours, world) = ([None; 54], self.world());
        for (part, pose) in world.query::<(&Part, &GlobalTransform)>().iter(world) {
            let &Part::Sticker(_, sticker) = part else { continue };
            let lies_on = |&facelet: &usize| {
                let normal = vector(facelet_normal(facelet));
                pose.translation().distance(vector(facelet_place(facelet)) + normal * 0.5) < 0.02
                    && pose.back().dot(normal) > 0.999
            };
            if let Some(facelet) = (0..54).find(lies_on) {
                colours[facelet] = Some(Colour::of_sticker(sticker));
            }
        }
        colours
    }
}

fn colours(cube: Cube) -> [Option<Colour>; 54] {
    std::array::from_fn(|facelet| Some(cube.colour_at(facelet)))
}

/// An action by its number, since proptest must be able to print what it made.
fn action(kind: u8, amount: f64) -> CubeAction {
    let (forward, pick) = (amount > 0.3, (amount * 1000.0) as usize);
    match kind {
        0 | 1 => CubeAction::PlayPause,
        2 | 3 => CubeAction::OneMove { forward },
        4 | 5 => CubeAction::OneStep { forward },
        6 | 7 => CubeAction::Jump(amount * 80.0 - 5.0),
        8 => CubeAction::Loop(pick % 8),
        _ => CubeAction::Turn(Move::new(
            Face::ALL[pick % 6],
            Span::ALL[pick / 6 % 4],
            [1, -1, 2, -2][pick / 24 % 4],
        )),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..default() })]

    #[test]
    fn the_cubies_match_the_model_after_any_mix_of_playing_stepping_and_scrubbing(
        script in prop::collection::vec((0..10u8, 0.0..1.0f64, 0.0..3.0f32), 1..25),
    ) {
        let mut app = TestApp::solved_and_ready();
        for (kind, amount, seconds) in script {
            app.send(action(kind, amount));
            app.frame(seconds);
            // In mid-turn, the stickers outside the turning layers must still be where the model has them.
            let (before, turning) = app.get::<CubePlayer>().moment();
            let on_screen = app.colours_on_screen();
            for facelet in (0..54).filter(|&f| turning.is_none_or(|(turn, _)| !turn.carries(facelet_place(f)))) {
                prop_assert_eq!(on_screen[facelet], Some(before.colour_at(facelet)));
            }
        }
        app.send(CubeAction::OneMove { forward: false });
        app.come_to_rest();
        let player = app.get::<CubePlayer>();
        let model = player.state(0).after(player.played());
        prop_assert_eq!(app.colours_on_screen(), colours(model));
    }
}

#[test]
fn playing_a_solution_solves_the_26_cubies_and_then_lets_the_window_sleep() {
    let mut app = TestApp::solved_and_ready();
    assert_eq!(app.colours_on_screen(), colours(Cube::SOLVED.after(&parse_moves(SCRAMBLE).unwrap())));
    app.send(CubeAction::PlayPause);
    app.come_to_rest();
    let on_screen = app.colours_on_screen();
    assert!(on_screen.chunks(9).all(|face| face.iter().all(|colour| colour.is_some() && *colour == face[4])));
    assert_eq!(on_screen[Face::D.centre()], Some(Colour::White));
    let world = app.world();
    assert_eq!(world.query::<&Cubie>().iter(world).count(), 26);

    app.allow_sleep();
    app.until(0.1, |app| !app.get::<Activity>().is_awake());
    app.send(CubeAction::PlayPause);
    assert!(app.get::<Activity>().is_awake());
}

#[test]
fn a_half_turn_goes_the_way_it_is_written() {
    for (written, height) in [("R2", 1.0), ("R2'", -1.0)] {
        let mut app = TestApp::new(Scene::Cube);
        app.send(CubeAction::Turn(parse_moves(written).unwrap()[0]));
        app.send(CubeAction::Jump(0.5));
        let world = app.world();
        let is_front_right = |cubie: &Cubie| crate::teach::lesson::Piece::all()[cubie.0].home == [1, 0, 1];
        let (_, pose) = world
            .query::<(&Cubie, &Transform)>()
            .iter(world)
            .find(|(cubie, _)| is_front_right(cubie))
            .unwrap();
        assert!(pose.translation.distance(Vec3::new(1.0, height, 0.0)) < 0.001);
    }
}

#[test]
fn a_turn_in_mid_playback_or_mid_search_leaves_no_stale_solution() {
    let turn = Move::turn(Face::R, 1);
    let mut app = TestApp::solved_and_ready();
    app.send(CubeAction::PlayPause);
    app.frame(3.3);
    let expected = app.cube().after(&[turn]);
    app.send(CubeAction::Turn(turn));
    app.world().write_message(CubeAction::Solve);
    app.send(CubeAction::Turn(turn));
    app.come_to_rest();
    assert!(matches!(app.get::<CubeState>().mode, Mode::Free));
    assert_eq!(app.colours_on_screen(), colours(expected.after(&[turn])));

    app.send(CubeAction::OneMove { forward: false });
    assert_eq!(app.cube(), expected);
    app.send(CubeAction::Solve);
    app.come_to_rest();
    assert!(app.cube().is_solved());
}

#[test]
fn a_link_plays_its_own_solution_or_else_is_solved() {
    for (link, method) in [("?setup=R_U&alg=U-_R-", None), ("?setup=R_U&alg=F2", Some(Method::Cfop))] {
        let mut app = TestApp::new(Scene::Cube);
        app.send(CubeAction::Open { text: Some(format!("https://alg.cubing.net/{link}")), method: None });
        app.come_to_rest();
        assert_eq!(app.get::<CubeState>().lesson().unwrap().solution.method, method);
        assert!(!app.cube().is_solved() && app.cube().after(app.get::<CubePlayer>().moves()).is_solved());
    }
}

#[test]
fn bad_text_stays_and_leaves_the_cube_alone() {
    let mut app = TestApp::solved_and_ready();
    let before = app.cube();
    app.send(CubeAction::SetText(TextBox::Scramble, "R U Q".into()));
    app.send(CubeAction::Solve);
    app.come_to_rest();
    assert_eq!((app.cube(), &*app.get::<Form>().scramble), (before, "R U Q"));
}

#[test]
fn the_users_own_cube_comes_back_after_cases() {
    let mut app = TestApp::solved_and_ready();
    let own = app.cube();
    for set in CaseSet::ALL {
        app.send(CubeAction::ShowCase(&set.cases()[0]));
        assert_eq!(app.cube(), set.cases()[0].cube(Colour::White));
    }
    app.send(CubeAction::BackToOwnCube);
    assert_eq!(app.colours_on_screen(), colours(own));
    assert!(app.get::<CubeState>().lesson().is_some());
}

#[test]
fn hints_lead_through_a_practice_round_even_after_a_slip() {
    let practice = |app: &TestApp| match &app.get::<CubeState>().mode {
        Mode::Practice(practice) => practice.clone(),
        _ => panic!("the round has gone"),
    };
    let mut app = TestApp::new(Scene::Cube);
    app.send(CubeAction::Student(StudentAction::Subject(Subject::Group(CaseGroup::F2l))));
    app.send(CubeAction::Practice(PracticeAction::Deal));
    app.come_to_rest();
    app.send(CubeAction::Turn(Move::turn(Face::B, 1)));
    while !practice(&app).round.is_done(&app.cube()) {
        assert!(app.get::<CubePlayer>().played().len() < 60);
        app.send(CubeAction::Practice(PracticeAction::Hint));
        app.come_to_rest();
        app.send(CubeAction::Turn(practice(&app).hint.unwrap().turn));
    }
    assert_eq!(practice(&app).hints_taken, app.get::<CubePlayer>().played().len() - 1);
}

#[test]
fn the_loop_scrambles_and_solves_again_and_again() {
    let mut app = TestApp::new(Scene::Cube);
    app.send(CubeAction::ToggleDemo);
    for _ in 0..2 {
        app.until(0.5, |app| app.get::<CubeState>().lesson().is_none() && !app.cube().is_solved());
        app.until(0.5, |app| app.get::<CubeState>().lesson().is_some() && app.cube().is_solved());
    }
}

#[test]
fn leaving_the_scene_during_the_demo_lets_the_window_sleep() {
    let mut app = TestApp::new(Scene::Cube);
    app.allow_sleep();
    app.send(CubeAction::ToggleDemo);
    app.until(0.5, |app| app.get::<CubePlayer>().is_playing());
    app.edit::<NextState<Scene>>().set(Scene::Pusher);
    for _ in 0..100 {
        app.frame(0.1);
    }
    assert!(!app.get::<Activity>().is_awake());
    assert!(!app.cube().is_solved(), "it played on unseen");
}

#[test]
fn neither_a_text_error_nor_a_repeating_step_stalls_the_demo() {
    let bad_text = CubeAction::SetText(TextBox::Scramble, "R U Q".into());
    let stray_turn = CubeAction::Turn(Move::turn(Face::R, 1));
    for hindrances in [vec![stray_turn, bad_text], vec![CubeAction::Loop(0)]] {
        let mut app = TestApp::solved_and_ready();
        for action in hindrances {
            app.send(action);
        }
        app.send(CubeAction::ToggleDemo);
        app.until(0.5, |app| app.cube().is_solved());
        app.until(0.5, |app| app.get::<CubeState>().last_seed.is_some());
    }
}

#[test]
fn undoing_stray_turns_brings_the_lesson_back_where_it_was() {
    let (turn, undo) = (Move::turn(Face::R, 1), CubeAction::OneMove { forward: false });
    for way_back in [undo.clone(), CubeAction::Turn(turn.inverse())] {
        let mut app = TestApp::solved_and_ready();
        app.send(CubeAction::Jump(9.0));
        let (cube, moves) = (app.cube(), app.get::<CubePlayer>().moves().to_vec());
        for action in
            [CubeAction::Turn(turn), CubeAction::Turn(Move::turn(Face::U, 1)), undo.clone(), way_back]
        {
            app.send(action);
            assert!(app.get::<CubeState>().lesson().is_none());
            app.come_to_rest();
        }
        app.frame(0.0);
        let player = app.get::<CubePlayer>();
        assert!(app.get::<CubeState>().lesson().is_some());
        assert_eq!((player.cube(), player.cursor(), player.moves()), (cube, 9, &moves[..]));
    }
}

#[derive(Resource, Default)]
struct Heard {
    moves: Vec<Move>,
    steps: Vec<Option<usize>>,
}

#[test]
fn playback_announces_each_move_and_each_step_once() {
    let listen = |mut moves: MessageReader<MoveDone>,
                  mut steps: MessageReader<StepReached>,
                  mut heard: ResMut<Heard>| {
        heard.moves.extend(moves.read().map(|done| done.0));
        heard.steps.extend(steps.read().map(|reached| reached.0));
    };
    let mut app = TestApp::new(Scene::Cube);
    app.ui().state_mut().init_resource::<Heard>().add_systems(Last, listen);
    app.send(CubeAction::Open { text: Some(SCRAMBLE.into()), method: Some(Method::Cfop) });
    app.come_to_rest();
    app.send(CubeAction::PlayPause);
    app.come_to_rest();
    let lesson = app.get::<CubeState>().lesson().unwrap().clone();
    let played = (0..lesson.spans.len()).filter(|&step| !lesson.spans[step].is_empty());
    assert_eq!(app.get::<Heard>().steps, played.map(Some).chain([None]).collect::<Vec<_>>());

    app.send(CubeAction::OneMove { forward: false });
    app.come_to_rest();
    app.send(CubeAction::Jump(0.0));
    let mut moves = lesson.solution.moves();
    moves.push(moves[moves.len() - 1].inverse());
    assert_eq!(app.get::<Heard>().moves, moves);
}
