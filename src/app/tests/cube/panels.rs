//! Every tab and dialog of the cube scene, worked by label in both languages.

use bevy_egui::egui::Key;

use super::driver::SCRAMBLE;
use crate::app::cube::CubePlayer;
use crate::app::cube::state::{CubeState, Form, Lab, Mode, Tab};
use crate::app::cube::texts;
use crate::app::scene::Scene;
use crate::app::settings::Settings;
use crate::app::tests::harness::in_both_languages;
use crate::cube::{Colour, Cube, Face, Move, format_moves, parse_moves};
use crate::solve::cfop::CaseSet;
use crate::solve::survey::ScoreRule;
use crate::solve::{Method, scramble};

#[test]
fn a_seed_is_scrambled_solved_and_stepped_through() {
    in_both_languages(Scene::Cube, |app| {
        app.assert_shows(t!("cube.welcome"));
        app.type_into(t!("cube.seed_hint"), "purple");
        app.click(t!("cube.scramble"));
        app.come_to_rest();
        let moves = scramble("purple", 0);
        app.assert_shows(format_moves(&moves));
        assert_eq!(app.cube(), Cube::SOLVED.after(&moves));

        app.pick(&texts::method(Method::Cfop), &texts::method(Method::CfopTwoLook));
        app.pick(&Colour::White.label(), &Colour::Blue.label());
        app.click_and_wait_for_search(t!("cube.solve"));
        let lesson = app.get::<CubeState>().lesson().unwrap().clone();
        assert_eq!(
            (lesson.solution.method, lesson.solution.cross),
            (Some(Method::CfopTwoLook), Some(Colour::Blue))
        );
        app.click(t!("common.pause"));
        for (button, place) in [
            (t!("transport.move_on"), 1),
            (t!("transport.step_on"), lesson.spans[0].end),
            (t!("transport.move_back"), lesson.spans[0].end - 1),
            (t!("transport.step_back"), 0),
            (t!("common.play"), lesson.solution.moves().len()),
        ] {
            app.click(&button);
            app.come_to_rest();
            assert_eq!(app.get::<CubePlayer>().cursor(), place, "{button}");
        }
        app.assert_shows(t!("lesson.done"));
        app.click(t!("lesson.loop"));
        assert_eq!(app.get::<CubePlayer>().repeating(), lesson.spans.iter().rfind(|span| !span.is_empty()));
        app.click(t!("cube.reset"));
        assert_eq!((app.cube(), &*app.get::<Form>().scramble), (Cube::SOLVED, ""));
    });
}

#[test]
fn the_aids_the_score_rules_and_the_demo_are_switched() {
    in_both_languages(Scene::Cube, |app| {
        for aid in
            [t!("aid.x_ray"), t!("aid.highlight"), t!("aid.hint_stickers"), t!("aid.arrow"), t!("aid.follow")]
        {
            app.click(aid);
        }
        let aids = app.get::<Settings>().aids;
        assert!(aids.x_ray && !aids.highlight && !aids.hint_stickers && !aids.arrow && !aids.follow);
        app.pick(&texts::method(Method::Cfop), &texts::method(Method::CfopSearch));
        app.click(t!("score.title"));
        app.click(texts::score_rule(ScoreRule::FlippedEdgePenalty));
        let rules = app.get::<Form>().score_rules;
        assert!(rules.corner_above_edge && !rules.flipped_edge_penalty);
        app.click(t!("aid.demo"));
        assert!(app.get::<CubeState>().demo.is_some());
    });
}

#[test]
fn typed_text_is_read_and_a_fault_in_it_is_named() {
    in_both_languages(Scene::Cube, |app| {
        app.type_into(t!("cube.scramble_hint"), "R U Q");
        app.assert_shows(app.get::<CubeState>().text_error.as_ref().unwrap().1.to_string());
        assert!(!app.is_enabled(t!("cube.solve")));
        app.type_into("R U Q", "R U");
        assert_eq!(app.cube(), Cube::SOLVED.after(&parse_moves("R U").unwrap()));
        app.click(t!("review.title"));
        app.type_into(t!("review.hint"), "U' R'");
        app.come_to_rest();
        assert_eq!(app.get::<CubeState>().lesson().unwrap().solution.moves(), parse_moves("U' R'").unwrap());
    });
}

#[test]
fn the_net_takes_only_a_whole_cube_and_keeps_its_painting_when_closed() {
    in_both_languages(Scene::Cube, |app| {
        app.type_into(t!("cube.scramble_hint"), SCRAMBLE);
        let cube = app.cube();
        app.click(t!("cube.paint"));
        app.click(t!("entry.on_net"));
        app.assert_shows(t!("net.possible"));
        app.click(t!("net.use"));
        assert_eq!((app.cube(), app.get::<Form>().scramble.len()), (cube, 54));
        app.click(t!("cube.paint"));
        app.click(t!("entry.on_net"));
        app.click(t!("net.clear"));
        app.click(t!("common.close"));
        assert!(!app.shows(t!("net.use")));
        app.click(t!("cube.paint"));
        app.click(t!("entry.on_net"));
        app.assert_shows(t!("net.unpainted", count = 48));
        assert!(!app.is_enabled(t!("net.use")));
    });
}

#[test]
fn a_case_of_each_group_plays_with_a_scramble_for_a_real_cube() {
    in_both_languages(Scene::Cube, |app| {
        app.click(t!("tab.cases"));
        let two_look = t!("cases.two_look");
        for (group, set) in [
            ("F2L", CaseSet::F2l),
            ("OLL", CaseSet::Oll),
            ("PLL", CaseSet::Pll),
            (&two_look, CaseSet::OllEdges),
        ] {
            let case = &set.cases()[1];
            app.click(group);
            app.click_and_wait_for_search(&case.id);
            assert_eq!(app.get::<CubeState>().lesson().unwrap().solution.steps[0].case, Some(case));
            app.assert_shows(case.title());
            app.assert_shows(t!("cases.real_cube"));
        }
        app.click(t!("tab.solve"));
        app.click(t!("cube.back_to_own"));
        assert_eq!(app.cube(), Cube::SOLVED);
    });
}

#[test]
fn a_chosen_case_is_practised_with_hints_and_the_buttons() {
    in_both_languages(Scene::Cube, |app| {
        app.click(t!("tab.practice"));
        app.pick(&t!("stage.cross"), &t!("practice.chosen"));
        assert!(!app.is_enabled(t!("practice.deal")));
        app.click(&CaseSet::F2l.cases()[0].id);
        app.assert_shows(t!("practice.pick", count = 1));
        app.click_and_wait_for_search(t!("practice.deal"));
        let dealt = app.cube();
        while !app.shows(t!("practice.success")) {
            assert!(app.get::<CubePlayer>().moves().len() < 10);
            app.click_and_wait_for_search(t!("practice.hint"));
            let Mode::Practice(practice) = &app.get::<CubeState>().mode else { panic!("the round has gone") };
            app.click(practice.hint.unwrap().turn.to_string());
        }
        app.click(t!("practice.show_model"));
        assert_eq!(app.get::<CubeState>().lesson().unwrap().start, dealt);
        app.click(t!("practice.same_again"));
        app.press(Key::U);
        app.click(t!("practice.retry"));
        assert_eq!(app.cube(), dealt);
    });
}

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

#[test]
fn the_lab_offers_every_method_runs_those_ticked_and_shows_a_trial() {
    in_both_languages(Scene::Cube, |app| {
        app.edit::<Form>().lab_plan.cubes = 3;
        app.click(t!("tab.lab"));
        for method in Method::ALL {
            app.assert_shows(texts::method(method));
            if method != Method::Optimal {
                app.click(texts::method(method));
            }
        }
        assert!(!app.is_enabled(t!("lab.run")));
        app.click(texts::method(Method::Cfop));
        app.type_into(t!("cube.seed_hint"), "lab");
        app.click(t!("lab.run"));
        app.until(0.0, |app| app.shows(t!("lab.run_note", cubes = 3, seed = "lab")));
        app.until(0.0, |app| !app.get::<Lab>().is_running());
        let trials = &app.get::<Lab>().run.as_ref().unwrap().trials;
        let (count, fewest) = (trials.len(), trials.iter().map(|trial| trial.moves).min());

        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("lab.csv");
        app.click(t!("common.export_csv"));
        app.choose_file(&path);
        app.until(0.0, |_| path.exists());
        assert_eq!((count, std::fs::read_to_string(&path).unwrap().lines().count()), (3, 4));

        app.click_and_wait_for_search(t!("lab.best"));
        assert_eq!(app.get::<Form>().tab, Tab::Solve);
        assert_eq!(app.get::<CubeState>().lesson().map(|lesson| lesson.solution.move_count()), fewest);
    });
}
