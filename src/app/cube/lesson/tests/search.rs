//! The search made visible: scores, dominoes and bounds.

use bevy::prelude::*;

use crate::app::cube::driver::{SCRAMBLE, Z_PERM};
use crate::app::cube::form::{Choice, Form};
use crate::app::cube::lesson::search_texts;
use crate::app::cube::player::state::CubePlayer;
use crate::app::cube::state::CubeState;
use crate::app::cube::texts;
use crate::app::cube::view::look::CubeLook;
use crate::app::cube::view::parts::Cubie;
use crate::app::scene::Scene;
use crate::app::tests::harness::in_both_languages;
use crate::solve::survey::ScoreRule;
use crate::solve::{Method, Options, Outcome, ScoreRules, Stage, random_cube, solve};
use crate::teach::lesson::Glow;

/// It takes 18 moves or more.
const FAR_CUBE: &str = "R2 B2 D2 L U2 R2 B2 R' F2 D2 B U F L B D' L2 U2 R D'";

#[test]
fn a_weighed_line_is_played_and_the_solve_comes_back() {
    in_both_languages(Scene::Cube, |app| {
        app.open_with(SCRAMBLE, Method::CfopSearch);
        let solve = app.played_lesson().clone();
        assert_eq!(solve.scores.len(), solve.solution.moves().len() + 1);
        assert_eq!(solve.scores[solve.solution.decisions[0].end], solve.solution.decisions[0].score.1);
        app.click(format!("{} ▶", search_texts::weighed_lines(&solve, 0)[1]));
        app.come_to_rest();
        let second = &solve.solution.decisions[0].lines[1];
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
        app.act(Choice::ScoreRules(score_rules));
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
