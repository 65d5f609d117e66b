//! Following along, by someone who has a cube of their own and does only what the screen says.

use bevy_egui::egui::Key;

use super::familiar::Familiar;
use super::route::{Route, RoutePage};
use super::update::FollowAction;
use crate::Cancel;
use crate::app::Scene;
use crate::app::audience::tests::seen;
use crate::app::cube::course::state::{Course, Round};
use crate::app::cube::course::update::CourseAction;
use crate::app::cube::driver::SCRAMBLE;
use crate::app::cube::lesson::state::Lesson;
use crate::app::cube::player::state::CubePlayer;
use crate::app::cube::practice::trainer::Trainer;
use crate::app::cube::state::CubeState;
use crate::app::cube::texts::{capitalised, describe};
use crate::app::tests::harness::{TestApp, in_both_languages};
use crate::cube::{Colour, Cube, Face, Move, format_moves, parse_moves};
use crate::solve::{Method, Options, random_cube};
use crate::support::seed;
use crate::teach::course::Unit;
use crate::teach::lesson::directions;
use crate::teach::training::drill::{DealtCube, Drill};
use crate::teach::training::{CaseState, Student};

const UNIT: &str = "middle-layer";

impl TestApp {
    /// Holds the cube as the page says. After a turn of the whole cube, that is the hold which follows it.
    fn hold(&self, cube: &mut Cube) {
        let said = |key: &str, colour: Colour| self.shows(capitalised(&t!(key, colour = colour.label())));
        let fits = |held: &Cube| {
            said("follow.on_top", held.centre(Face::U)) && said("follow.facing_you", held.centre(Face::F))
        };
        *cube = Cube::holds().map(|hold| cube.after(&hold)).find(fits).expect("the page gives a hold");
    }

    fn paint_front(&mut self, cube: &Cube, slip: Option<usize>) {
        for square in (0..9).filter(|&square| square != 4) {
            let colour = cube.colour_at(Face::F as usize * 9 + square);
            self.click(capitalised(&if slip == Some(square) { colour.opposite() } else { colour }.label()));
        }
    }

    fn enter(&mut self, cube: &mut Cube, slip: Option<(usize, usize)>) {
        for face in 0..6 {
            self.hold(cube);
            assert!(!self.shows(t!("mistake.wrong_sticker")));
            self.paint_front(cube, slip.filter(|slip| slip.0 == face).map(|slip| slip.1));
            self.click_and_wait_for_search(if face < 5 { t!("entry.next") } else { t!("entry.finish") });
        }
    }

    /// The turns that the page asks for, by the words of its card or of each picture.
    fn told(&self) -> Vec<Move> {
        let turn_in = |text: &String| {
            let is_told = |&turn: &Move| {
                [directions::turn(turn), format!("{turn}: {}", directions::turn(turn))].contains(text)
            };
            (0..18).map(Move::from_index).find(is_told)
        };
        self.texts().iter().filter_map(turn_in).collect()
    }

    fn shows_sides_of(&self, cube: &Cube) -> bool {
        // Only a unit's cube, which is an example, may have squares of any colour.
        let may_be_grey = self.get::<CubeState>().is_in_example();
        [Face::U, Face::F, Face::R].into_iter().all(|face| {
            let name = format!("{}: ", capitalised(&t!(format!("side.{face}"))));
            let fits = |text: &String| {
                let mut own = (0..9).map(|at| cube.colour_at(face as usize * 9 + at).label());
                let rest = text.strip_prefix(&name).and_then(|squares| {
                    own.try_fold(squares, |rest, own| {
                        let after_grey = rest.strip_prefix(&*t!("slip.any")).filter(|_| may_be_grey);
                        Some(rest.strip_prefix(&*own).or(after_grey)?.trim_start())
                    })
                });
                rest == Some("")
            };
            self.texts().iter().any(fits)
        })
    }

    /// Goes through the pages until one is as wanted, or shows other sides than the cube's.
    fn follow_until(&mut self, cube: &mut Cube, is_wanted: impl Fn(&TestApp) -> bool) {
        while !is_wanted(self) {
            if self.shows(t!("follow.done")) {
                let told = self.told();
                assert_eq!(told.is_empty(), self.shows(t!("follow.whole_cube")));
                assert_eq!(told.len() > 1, self.shows(t!("follow.turn_by_turn")));
                *cube = cube.after(&told);
                let turned = *cube;
                self.hold(cube);
                assert!(told.is_empty() || turned == *cube, "a turn of one layer changed the hold");
            } else {
                self.hold(cube);
                if !self.shows_sides_of(cube) {
                    return;
                }
            }
            self.press(Key::Space);
        }
    }

    fn follow_to_step(&mut self, cube: &mut Cube, number: usize) {
        let at =
            |app: &TestApp| app.get::<CubeState>().follow().unwrap().route().map(|it| it.0.step_number().0);
        self.follow_until(cube, |app| at(app) == Some(number));
        assert_eq!(at(self), Some(number));
    }

    fn finish(&mut self, cube: &mut Cube) {
        self.follow_until(cube, |app| app.shows(t!("follow.solved")));
        assert!(cube.is_solved() && self.shows(t!("follow.solved")));
    }

    /// Returns how many questions there were before a cube was agreed to, or the entry began.
    fn answer_questions(&mut self, cube: &mut Cube) -> usize {
        let mut questions = 0;
        while self.shows(t!("slip.title")) {
            self.hold(cube);
            if self.shows(t!("slip.guess")) && self.shows_sides_of(cube) {
                self.click(t!("follow.matches"));
                break;
            }
            let own = |square: usize| {
                let colour = cube.colour_at(Face::F as usize * 9 + square).label();
                format!("{}: {colour}", t!("entry.square", row = square / 3 + 1, column = square % 3 + 1))
            };
            let fits = |text: &String| text.split("; ").all(|part| (0..9).any(|square| part == own(square)));
            let no = if self.shows(t!("slip.guess")) { t!("follow.differs") } else { t!("slip.none") };
            self.click(self.texts().into_iter().find(fits).unwrap_or(no.into()));
            questions += 1;
        }
        questions
    }

    fn begin_first_solve(&mut self) -> Cube {
        let mut cube: Cube = SCRAMBLE.parse().unwrap();
        self.act(FollowAction::FirstSolve);
        self.settle();
        self.click(t!("welcome.begin"));
        self.enter(&mut cube, None);
        assert_eq!(self.played_lesson().solution.method, Some(Method::Beginner));
        self.assert_shows(t!("follow.hold"));
        cube
    }

    fn mix_real_cube_in_unit(&mut self) -> (Cube, DealtCube) {
        self.act(CourseAction::Open(Unit::named(UNIT).unwrap()));
        self.settle();
        self.click_and_wait_for_search(t!("course.try"));
        self.click_and_wait_for_search(t!("trainer.exercise.real-cube"));
        // In place of the fresh cube, so that every run is the same.
        let rng = &mut seed::chacha("test", "unit", &[]);
        let dealt = Unit::deal(round(self).unwrap().dealt.drill, &Default::default(), rng);
        let scramble = dealt.scramble(rng);
        self.edit::<CubePlayer>().load(dealt.start, &[]);
        let mut state = self.edit::<CubeState>();
        let open = state.round_mut().unwrap();
        (open.dealt, open.guidance) = (dealt.clone(), None);
        open.real.as_mut().unwrap().scramble.clone_from(&scramble);
        // Its last layer is not solved, which the unit allows.
        let cube = dealt.start.solved_as_held().after(&parse_moves("F R U R' U' F' U").unwrap());
        self.click_and_wait_for_search(t!("course.real.mixed"));
        (cube.after(&scramble), dealt)
    }
}

fn round(app: &TestApp) -> Option<Round> {
    app.get::<CubeState>().course().and_then(Course::round).cloned()
}

#[test]
fn a_newcomer_slips_is_led_back_by_pictures_and_is_offered_the_course_and_the_guide() {
    in_both_languages(Scene::Cube, |app| {
        let mut cube = app.begin_first_solve();
        let start = app.played_lesson().start;
        app.follow_to_step(&mut cube, 15);
        app.follow_until(&mut cube, |app| app.shows(t!("follow.turn_by_turn")));
        let told = app.told();
        cube = cube.after(&[told[0].inverse()]).after(&told[1..]);
        app.press(Key::Space);
        app.follow_until(&mut cube, |app| app.shows(t!("follow.solved")));
        app.click(t!("follow.differs"));
        assert!((1..=4).contains(&app.answer_questions(&mut cube)));

        // A second slip, on the way back, and a stray click that leaves.
        app.assert_shows(t!("slip.way_back"));
        cube = cube.after(&parse_moves("D").unwrap());
        app.click(t!("follow.leave"));
        app.click(t!("follow.start"));
        app.assert_shows(t!("slip.way_back"));
        app.click(t!("follow.lost"));
        app.answer_questions(&mut cube);
        app.finish(&mut cube);
        assert_eq!(app.played_lesson().start, start);

        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("guide.html");
        app.click(t!("follow.guide"));
        app.until(0.0, |app| app.shows(t!("files.path")));
        app.choose_file(&path);
        app.until(0.0, |_| std::fs::read_to_string(&path).is_ok_and(|html| html.contains("<svg")));
        app.click(t!("follow.to_course"));
        assert!(app.get::<CubeState>().follow().is_none());
    });
}

#[test]
fn a_slip_on_a_real_cube_in_a_unit_leads_back_to_that_cube() {
    in_both_languages(Scene::Cube, |app| {
        let (mut cube, dealt) = app.mix_real_cube_in_unit();
        app.click(t!("follow.lost"));
        app.click(t!("follow.back"));
        app.assert_shows(t!("course.real.whole_step"));

        let mut made = dealt.model.steps[0].moves.clone();
        let slipped = made.iter().position(|turn| turn.face() == Face::R && turn.cost() > 0).unwrap();
        made[slipped] = made[slipped].inverse();
        cube = cube.after(&made[..=slipped]);
        app.click(t!("follow.lost"));
        app.answer_questions(&mut cube);
        app.assert_shows(t!("slip.way_back"));
        app.follow_until(&mut cube, |app| round(app).is_some());
        assert_eq!(round(app).unwrap().dealt.start, dealt.start);
        app.come_to_rest();
        let rest = &dealt.model.moves()[app.get::<CubePlayer>().played().len()..];
        cube = cube.after(&cube.rotations_to(&app.cube()));
        assert!(dealt.is_done(&cube.after(rest)));
        app.assert_shows(t!("course.real.rest_of_step"));
        while app.shows(t!("course.step_done")) {
            app.press(Key::Space);
        }
        app.assert_shows(t!("practice.success"));
        assert!(!app.shows(t!("course.less_help")));

        // Only at the end does it show that the last turn was made twice.
        cube = cube.after(rest).after(&rest[rest.len() - 1..]);
        app.click(t!("course.real.differs"));
        app.answer_questions(&mut cube);
        app.follow_until(&mut cube, |app| round(app).is_some());
        app.come_to_rest();
        app.assert_shows(t!("practice.success"));
        assert!(dealt.is_done(&cube));
    });
}

#[test]
fn a_class_sees_a_units_scramble_its_moves_and_a_slip() {
    in_both_languages(Scene::Cube, |app| {
        let sees =
            |app: &mut TestApp, text: &str| app.until(0.0, |app| seen(app).replace("  ", " ").contains(text));
        app.click(t!("audience.window"));
        app.act(CourseAction::Open(Unit::all().iter().find(|unit| unit.letters().is_some()).unwrap()));
        app.settle();
        app.click_and_wait_for_search(t!("course.to_example"));
        let first = app.played_lesson().solution.moves()[0];
        sees(app, &describe(first));

        let (_, dealt) = app.mix_real_cube_in_unit();
        sees(app, &Unit::named(UNIT).unwrap().task());
        sees(app, &format_moves(&dealt.model.steps[0].moves));
        app.click(t!("follow.lost"));
        sees(app, &t!("follow.hold"));
        app.click(t!("follow.back"));
        app.click_and_wait_for_search(t!("practice.retry"));
        let scramble = format_moves(round(app).unwrap().set_up().unwrap());
        sees(app, &scramble);
    });
}

#[test]
fn a_cube_that_was_called_done_too_soon_does_not_make_the_help_fade() {
    let app = &mut TestApp::new(Scene::Cube);
    let tries = |app: &TestApp| app.get::<Trainer>().student().unit_record(Unit::named(UNIT).unwrap()).tries;
    app.mix_real_cube_in_unit();
    while app.shows(t!("course.step_done")) {
        app.press(Key::Space);
    }
    assert_eq!(tries(app), 1);
    app.click(t!("course.real.differs"));
    assert_eq!(tries(app), 0);
}

#[test]
fn a_cube_that_is_entered_again_is_led_back_if_near_and_else_solved_afresh() {
    let app = &mut TestApp::new(Scene::Cube);
    let mut cube = app.begin_first_solve();
    let start = app.played_lesson().start;
    app.follow_to_step(&mut cube, 3);
    cube = cube.after(&parse_moves("R B2 D'").unwrap());
    app.click(t!("follow.lost"));
    app.click(t!("slip.none"));
    app.click(t!("follow.back"));
    app.assert_shows(t!("slip.count", number = 1));
    app.answer_questions(&mut cube);
    app.assert_shows(t!("entry.again"));
    app.enter(&mut cube, None);
    app.assert_shows(t!("slip.way_back"));
    app.follow_to_step(&mut cube, 4);
    assert_eq!(app.played_lesson().start, start);

    cube = random_cube("another", 0);
    app.click(t!("follow.lost"));
    app.click(t!("slip.enter"));
    app.enter(&mut cube, None);
    assert_ne!(app.played_lesson().start, start);
    app.finish(&mut cube);
}

#[test]
fn a_familiar_algorithm_is_one_page_that_can_be_told_turn_by_turn() {
    let app = &mut TestApp::new(Scene::Cube);
    let mut cube = app.begin_first_solve();
    app.follow_until(&mut cube, |app| app.shows(t!("follow.turn_by_turn")));
    let righty = app.told();
    assert_eq!(righty, parse_moves("R U R' U'").unwrap());
    let played = app.get::<CubePlayer>().played();
    assert_eq!(played.windows(4).filter(|run| *run == righty).count(), 2);
    let (total, number) = app.get::<CubeState>().follow().unwrap().route().unwrap().0.repetition();
    let lesson = app.played_lesson();
    let step = lesson.spans.iter().find(|span| span.contains(&played.len())).unwrap();
    let times =
        |end| lesson.solution.moves()[step.start..end].windows(4).filter(|run| *run == righty).count();
    assert_eq!((total, number), (times(step.end), times(played.len()) + 1));
    app.click(t!("follow.turn_by_turn"));
    for turn in righty {
        assert_eq!(app.told(), [turn]);
        app.press(Key::Space);
    }
}

/// How often the main button is pressed, and the moves that the pages ask for after the first hold.
fn go_through(mut route: Route) -> (usize, Vec<usize>) {
    let (mut presses, mut places) = (0, Vec::from_iter(0..route.place()));
    while *route.page() != RoutePage::End {
        places.extend(route.moves());
        route.turn_page(true);
        presses += 1;
    }
    (presses, places)
}

fn lesson(index: usize, method: Method) -> Lesson {
    Lesson::solve(random_cube("presses", index), Options::new(method), &Cancel::default())
}

#[test]
fn familiar_algorithms_save_a_fifth_of_the_presses_and_leave_no_move_out() {
    const SOLVES: usize = 100;
    let (mut folded, mut turn_by_turn) = (0, 0);
    for index in 0..SOLVES {
        let lesson = lesson(index, Method::Beginner);
        let mut route = Route::new(&lesson, Familiar::default());
        let (presses, places) = go_through(route.clone());
        assert_eq!(places, Vec::from_iter(0..lesson.solution.moves().len()));
        folded += presses;
        while *route.page() != RoutePage::End {
            route.unfold();
            route.turn_page(true);
            turn_by_turn += 1;
        }
    }
    println!("presses in {SOLVES} solves: {folded}, and {turn_by_turn} turn by turn");
    assert!(folded * 5 < turn_by_turn * 4);
}

#[test]
fn a_case_that_is_known_from_training_is_one_page_and_can_be_rejoined_at_any_move() {
    for index in 0..6 {
        let lesson = lesson(index, [Method::Cfop, Method::CfopTwoLook][index % 2]);
        let mut student = Student::default();
        for case in lesson.solution.steps.iter().filter_map(|step| step.case) {
            student.record_mut(Drill::Case(case)).mark(CaseState::Known);
        }
        let (route, moves) = (Route::new(&lesson, Familiar::to(&student)), lesson.solution.moves());
        assert_eq!(go_through(route.clone()).1, Vec::from_iter(0..moves.len()));
        for (step, span) in lesson.solution.steps.iter().zip(&lesson.spans) {
            let Some(case) = step.case.filter(|_| step.pair.is_none()) else { continue };
            let mut route = route.clone();
            route.rejoin(span.start);
            while matches!(route.page(), RoutePage::Move { .. }) {
                route.turn_page(true);
            }
            assert!(
                matches!(route.page(), RoutePage::Algorithm { algorithm, .. } if algorithm.name() == case.title())
            );
        }
        for place in (0..moves.len()).filter(|&place| moves[place].cost() > 0) {
            let mut route = route.clone();
            route.rejoin(place);
            assert_eq!(route.place(), place);
        }
    }
}

#[test]
fn a_wrong_sticker_is_pointed_out_only_at_the_end_and_one_click_mends_it() {
    in_both_languages(Scene::Cube, |app| {
        let mut cube: Cube = SCRAMBLE.parse().unwrap();
        app.click(t!("cube.paint"));
        app.enter(&mut cube, Some((2, 0)));
        app.assert_shows(t!("mistake.wrong_sticker"));
        app.hold(&mut cube);
        let right = cube.colour_at(Face::F as usize * 9);
        app.assert_shows(format!(
            "{}: {}?",
            t!("entry.square", row = 1, column = 1),
            right.opposite().label()
        ));
        app.click(capitalised(&right.label()));
        app.assert_shows(t!("entry.mended"));
        app.click_and_wait_for_search(t!("entry.finish"));
        let start = app.get::<CubeState>().lesson().unwrap().start;
        assert!(Cube::holds().any(|hold| cube.after(&hold) == start));
    });
}
