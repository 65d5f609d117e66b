//! The search made visible: scores, dominoes, bounds, the story and the lab's chart.

use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::driver::SCRAMBLE;
use crate::app::clip::Part;
use crate::app::cube::action::Choice;
use crate::app::cube::state::{CHAPTERS, CubeState, Form, Lab, Lesson};
use crate::app::cube::view::look::CubeLook;
use crate::app::cube::view::parts::Cubie;
use crate::app::cube::{CubeAction, CubePlayer, clip, search_texts, texts};
use crate::app::scene::Scene;
use crate::app::settings::Settings;
use crate::app::tests::harness::{TestApp, in_both_languages};
use crate::solve::search::optimal::TableSize;
use crate::solve::survey::{ScoreRule, SurveyedMethod};
use crate::solve::{Method, Options, Outcome, ScoreRules, Stage, random_cube, solve};
use crate::teach::lesson::Glow;

/// It takes 12 moves at the fewest.
const Z_PERM: &str = "R2 L2 D R2 L2 U R' L F2 R2 L2 B2 R' L U2";
/// It takes 18 moves or more.
const FAR_CUBE: &str = "R2 B2 D2 L U2 R2 B2 R' F2 D2 B U F L B D' L2 U2 R D'";

impl TestApp {
    fn open_with(&mut self, text: &str, method: Method) {
        self.send(CubeAction::Open { text: Some(text.into()), method: Some(method) });
        self.come_to_rest();
    }

    fn played_lesson(&self) -> &Lesson {
        self.get::<CubeState>().lesson().unwrap()
    }

    fn wait_for_proof(&mut self) {
        self.until(0.0, |app| app.get::<CubeState>().proving.is_none());
        self.settle();
    }

    fn show_place(&mut self, place: usize) {
        self.send(CubeAction::Jump(place as f64));
        self.settle();
    }
}

#[test]
fn a_weighed_line_is_played_and_the_solve_comes_back() {
    in_both_languages(Scene::Cube, |app| {
        app.open_with(SCRAMBLE, Method::CfopSearch);
        let solve = app.played_lesson().clone();
        assert_eq!(solve.scores.len(), solve.solution.moves().len() + 1);
        assert_eq!(solve.scores[solve.solution.hops[0].end], solve.solution.hops[0].score.1);
        app.click(format!("{} ▶", search_texts::weighed_lines(&solve, 0)[1]));
        app.come_to_rest();
        let second = &solve.solution.hops[0].lines[1];
        assert_eq!(app.get::<CubePlayer>().played(), second.moves);
        assert_eq!(app.played_lesson().scores.last(), Some(&second.score));
        app.assert_shows(t!("score.line_over"));
        app.click(t!("score.back"));
        assert_eq!((&app.played_lesson().solution, app.cube()), (&solve.solution, solve.start));
    });
}

#[test]
fn a_stuck_solve_marks_its_pieces_and_is_freed_by_the_lesson_that_it_names() {
    let score_rules = ScoreRules { flipped_edge_penalty: false, ..ScoreRules::ALL };
    let sticks = |cube: &_| {
        solve(cube, &Options { score_rules, ..Options::new(Method::CfopSearch) }).outcome == Outcome::Stuck
    };
    let cube = (0..).map(|index| random_cube("stuck", index)).find(sticks).unwrap();
    in_both_languages(Scene::Cube, |app| {
        app.send(CubeAction::Choose(Choice::ScoreRules(score_rules)));
        app.open_with(&cube.facelets(), Method::CfopSearch);
        app.show_place(usize::MAX);
        assert!((1..=8).contains(&app.get::<CubeLook>().emphasis.count(Glow::Bad)));
        app.assert_shows(format!("“{}”", texts::score_rule(ScoreRule::FlippedEdgePenalty)));
        app.click_and_wait_for_search(t!("score.apply_remedy"));
        assert_eq!(
            (app.played_lesson().start, app.played_lesson().solution.outcome),
            (cube, Outcome::Solved)
        );
    });
}

#[test]
fn bad_edges_are_marked_and_the_finish_is_played_on_two_layers() {
    in_both_languages(Scene::Cube, |app| {
        app.open_with(SCRAMBLE, Method::Domino);
        let look = app.get::<CubeLook>();
        assert!(!look.marks.is_empty() && look.marks.len() == look.emphasis.count(Glow::Bad));
        app.assert_shows(search_texts::bad_edge_rule(app.played_lesson(), Stage::Eo).unwrap());
        let mut heights_at = |step: usize| {
            app.show_place(app.played_lesson().spans[step].start);
            app.frame(2.0);
            let mut cubies = app.world().query_filtered::<&Transform, With<Cubie>>();
            let seen = cubies.iter(app.world()).filter(|pose| pose.scale.min_element() > 0.5);
            let mut heights: Vec<_> = seen.map(|pose| (pose.translation.y * 10.0).round() as i32).collect();
            heights.sort();
            heights
        };
        assert_eq!(heights_at(2), [[-5; 9], [5; 9]].concat());
        assert_eq!(heights_at(1), [&[-10; 9][..], &[0; 8], &[10; 9]].concat());
    });
}

#[test]
fn optimal_proves_what_it_can_asks_before_a_large_table_and_can_be_cancelled() {
    in_both_languages(Scene::Cube, |app| {
        app.edit::<Form>().table_folder = None;
        app.open_with(Z_PERM, Method::Optimal);
        app.wait_for_proof();
        app.assert_shows(t!("proof.proven", count = 12));

        app.open_with(FAR_CUBE, Method::Optimal);
        app.wait_for_proof();
        app.assert_shows(t!("proof.needs_table", megabytes = 504));
        app.pick("504 MB", "21 MB");
        app.click(t!("proof.build"));
        assert!(app.get::<CubeState>().proving.is_some());
        app.click(t!("common.cancel"));
        let lesson = app.played_lesson();
        assert!(app.get::<CubeState>().proving.is_none() && lesson.solution.outcome == Outcome::Unproven);
        assert!(
            lesson.start.after(&lesson.solution.moves()).is_solved()
                && lesson.solution.at_least() >= Some(16)
        );
        assert!(app.is_enabled(t!("proof.go_on")));
    });
}

#[test]
fn the_story_is_stepped_from_start_to_end_with_a_remote_alone() {
    in_both_languages(Scene::Cube, |app| {
        app.edit::<Form>().table = TableSize::Small;
        app.open_with(Z_PERM, Method::Cfop);
        let start = app.cube();
        app.click_and_wait_for_search(t!("story.start"));
        for (chapter, method) in CHAPTERS.into_iter().enumerate() {
            app.wait_for_proof();
            app.assert_shows(search_texts::idea(method));
            assert_eq!((app.cube(), app.played_lesson().solution.method), (start, Some(method)));
            assert_eq!(app.get::<CubeLook>().next_move, None);
            while app.played_lesson().current(app.get()).is_some() {
                app.press(Key::PageDown);
                app.come_to_rest();
            }
            app.press(Key::PageDown);
            assert_eq!(
                app.get::<CubeState>().story().unwrap().chapter,
                (chapter + 1).min(CHAPTERS.len() - 1)
            );
        }
        app.assert_shows(t!("proof.took", moves = texts::moves(12)));
        app.show_place(0);
        app.press(Key::PageUp);
        app.click(t!("story.leave"));
        assert_eq!(app.get::<Settings>().method, Method::TwoPhase);
    });
}

#[test]
fn a_press_of_the_remote_while_the_story_is_prepared_does_not_replace_it() {
    let mut app = TestApp::new(Scene::Cube);
    app.world().write_message_batch([CubeAction::StartStory, CubeAction::OneStep { forward: true }]);
    app.frame(0.0);
    app.come_to_rest();
    assert_eq!(app.get::<CubeState>().story().map(|story| story.chapter), Some(0));
}

#[test]
fn a_film_of_the_story_ends_on_its_last_chapter_solved() {
    let mut app = TestApp::new(Scene::Cube);
    app.click_and_wait_for_search(t!("story.start"));
    let clip = clip::on_screen(app.world(), Part::Whole).unwrap();
    let mut film = TestApp::new(Scene::Cube);
    clip.set_up(film.world());
    for _ in 0..(clip.seconds(film.get()) * 2.0) as usize {
        film.frame(0.5);
    }
    assert_eq!(film.get::<CubeState>().story().unwrap().chapter, CHAPTERS.len() - 1);
    assert!(film.cube().is_solved() && film.get::<CubeState>().proving.is_none());
}

#[test]
fn a_tick_in_the_lab_means_that_the_lesson_is_learned_and_the_chart_is_a_picture() {
    in_both_languages(Scene::Cube, |app| {
        let plan = &mut app.edit::<Form>().into_inner().lab_plan;
        assert!(!plan.methods.contains(&Method::Optimal));
        (plan.methods, plan.cubes) = (Vec::new(), 2);
        app.click(t!("tab.lab"));
        app.click(texts::score_rule(ScoreRule::CornerAboveEdge));
        app.click(t!("lab.run"));
        app.until(0.0, |app| !app.get::<Lab>().is_running());
        let score_rules = ScoreRules { corner_above_edge: false, ..ScoreRules::ALL };
        assert_eq!(
            app.get::<Lab>().run.as_ref().unwrap().entries,
            [SurveyedMethod { method: Method::CfopSearch, score_rules }]
        );
        assert_eq!(clip::on_screen(app.world(), Part::Whole).err(), Some(t!("lab.picture_only")));
        let (picture, mut film) =
            (clip::on_screen(app.world(), Part::Moment).unwrap(), TestApp::new(Scene::Cube));
        picture.set_up(film.world());
        assert_eq!(film.get::<Lab>().run.as_ref().unwrap().summaries[0].tried, 2);
        app.click(texts::method(Method::Optimal));
        app.assert_shows(t!("lab.optimal_cost", megabytes = 504));
    });
}
