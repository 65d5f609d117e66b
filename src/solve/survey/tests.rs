//! Summaries and tables of made-up trials, and real runs.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::*;
use crate::Cancel;
use crate::solve::{Method, Outcome, ScoreRules, Stage, random_cube, solve};

const GREEDY: SurveyedMethod = SurveyedMethod { method: Method::Greedy, score_rules: ScoreRules::ALL };
const NAIVE: SurveyedMethod = SurveyedMethod {
    method: Method::CfopSearch,
    score_rules: ScoreRules { corner_above_edge: false, one_or_four_corners: false, ..ScoreRules::ALL },
};

fn trial(entry: usize, cube: usize, by_stage: &[(Stage, usize)], stuck_in: Option<Stage>) -> Trial {
    let outcome = if stuck_in.is_some() { Outcome::Stuck } else { Outcome::Solved };
    let moves = by_stage.iter().map(|(_, moves)| moves).sum();
    Trial { entry, cube, outcome, moves, seconds: cube as f64, by_stage: by_stage.to_vec(), stuck_in }
}

fn some_trials() -> Vec<Trial> {
    vec![
        trial(0, 3, &[(Stage::Orient, 20), (Stage::Finish, 13)], None),
        trial(1, 0, &[(Stage::Cross, 6), (Stage::F2l, 9)], Some(Stage::F2l)),
        trial(0, 2, &[(Stage::Orient, 7)], Some(Stage::Orient)),
        trial(0, 0, &[(Stage::Orient, 10), (Stage::Finish, 14)], None),
        trial(0, 6, &[(Stage::Orient, 21), (Stage::Finish, 12)], None),
    ]
}

#[test]
fn a_summary_counts_stuck_cubes_apart_from_solved_ones() {
    let expected = Summary {
        tried: 4,
        solved: 3,
        moves: Some(Spread { least: 24.0, mean: 30.0, most: 33.0 }),
        seconds: Some(Spread { least: 0.0, mean: 3.0, most: 6.0 }),
        by_stage: vec![(Stage::Orient, 17.0), (Stage::Finish, 13.0)],
        histogram: BTreeMap::from([(24, 1), (33, 2)]),
        best: Some(0),
        worst: Some(3),
        stuck: vec![(2, Stage::Orient)],
    };
    assert_eq!(Summary::of(&some_trials(), 0), expected);
    let never_solved = Summary::of(&some_trials(), 1);
    assert_eq!((never_solved.tried, never_solved.moves, never_solved.best), (1, None, None));
}

#[test]
fn the_csv_is_sorted_and_keeps_a_seed_from_being_a_formula() {
    let csv = String::from_utf8(to_csv(&[GREEDY, NAIVE], "=1,2", &some_trials())).unwrap();
    let lines: Vec<&str> = csv.lines().collect();
    let facelets = random_cube("=1,2", 0).facelets();
    assert_eq!(lines.len(), 6);
    assert!(lines[0].ends_with("moves,seconds,orient_moves,finish_moves,cross_moves,f2l_moves"));
    assert_eq!(lines[1], format!("\"'=1,2\",1,{facelets},greedy,,true,,24,0.000000,10,14,,"));
    assert!(
        lines[2].ends_with("cfop-search,corner-above-edge one-or-four-corners,false,f2l,15,0.000000,,,6,9")
    );
}

#[test]
fn a_label_names_only_lessons_that_matter() {
    assert_eq!(NAIVE.label(), "cfop-search without corner-above-edge, one-or-four-corners");
    assert_eq!(SurveyedMethod { method: Method::Greedy, ..NAIVE }.label(), "greedy");
}

#[test]
fn every_entry_meets_every_cube_once() {
    let (entries, trials) = ([GREEDY, NAIVE], Mutex::new(Vec::new()));
    run(&entries, ("lab", 4), &Cancel::default(), &|trial| trials.lock().unwrap().push(trial), &|_| ());
    let mut trials = trials.into_inner().unwrap();
    trials.sort_by_key(|trial| (trial.cube, trial.entry));
    assert_eq!(trials.len(), 8);
    for (number, trial) in trials.iter().enumerate() {
        let alone = solve(&random_cube("lab", number / 2), &entries[number % 2].options(&Cancel::default()));
        assert_eq!(*trial, Trial::new(number % 2, number / 2, &alone, trial.seconds));
    }
}

#[test]
fn cancelling_ends_a_survey_with_only_whole_trials() {
    let (cancel, reported) = (Cancel::default(), AtomicUsize::new(0));
    run(
        &[SurveyedMethod { method: Method::Optimal, ..GREEDY }, GREEDY],
        ("lab", usize::MAX),
        &cancel,
        &|trial| {
            assert_ne!(trial.outcome, Outcome::Cancelled);
            reported.fetch_add(1, Ordering::Relaxed);
            cancel.cancel();
        },
        &|_| (),
    );
    assert!((1..=rayon::current_num_threads()).contains(&reported.into_inner()));
}
