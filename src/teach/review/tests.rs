use proptest::prelude::*;

use super::Review;
use super::cancellation::cancellations;
use super::saving::SavingKind;
use crate::cube::moves::invert;
use crate::cube::tests::{any_moves, moves, seeded};
use crate::cube::{Colour, Cube, Move};
use crate::solve::cfop::OwnAlgorithms;
use crate::solve::cfop::solved_parts::SolvedParts;
use crate::solve::{Method, Options, Stage, random_cube, solve};

fn review(solution: &[Move]) -> Review {
    Review::of(&Cube::SOLVED.after(&invert(solution)), solution, &OwnAlgorithms::new())
}

#[test]
fn only_what_a_neighbour_on_the_same_layer_undoes_is_cancelled() {
    for (written, quarters) in [
        ("U U'", 2),
        ("D' D2", 2),
        ("U U", 0),
        ("U2 U2'", 4),
        ("R U U' R'", 2),
        ("R r'", 0),
        ("y y'", 0),
        ("M' M", 2),
    ] {
        let found: usize = cancellations(&moves(written)).iter().map(|run| run.quarters).sum();
        assert_eq!(found, quarters, "{written}");
    }
}

#[test]
fn inspection_is_no_rotation_and_the_largest_savings_come_first() {
    let two_look = "F R U R' U' F' U2 R U R' U R U2 R'";
    let review =
        review(&moves(&format!("y x x' F2 D' B R2 L U U' U R U R' y L' U' L y' U L U L' {two_look}")));
    assert_eq!((review.rotations(), review.cancelled_quarters()), (2, 2));
    assert_eq!((7..12).filter(|&place| review.is_cancelled(place)).collect::<Vec<_>>(), [8, 9, 10]);
    assert!(review.savings.is_sorted_by_key(|saving| std::cmp::Reverse(saving.moves)));
    assert!(review.savings.iter().any(|saving| saving.kind == SavingKind::Cancelled && saving.moves == 2));
}

#[test]
fn a_last_layer_in_one_look_is_not_told_to_learn_a_shorter_oll() {
    let f2l = "F2 D' B R2 L U' L' U L U L U L' U R' U' R U R U R'";
    let review = review(&moves(&format!("{f2l} U U R' U2' R U R' U R U R' U' R U' R' U2 R U2'")));
    let oll = review.solution.steps.iter().position(|step| step.stage == Stage::Oll).unwrap();
    let stages: Vec<_> = review.steps[oll].alternative.steps.iter().map(|step| step.stage).collect();
    assert_eq!(stages, [Stage::Oll, Stage::Pll]);
    let is_about_oll = |kind: &_| matches!(kind, SavingKind::Step { step, .. } if step.stage == Stage::Oll);
    assert!(!review.savings.iter().any(|saving| is_about_oll(&saving.kind)));
}

#[test]
fn each_alternative_reaches_its_steps_goal_from_the_cube_as_it_was_held() {
    for index in 0..120 {
        let (start, cross) = (random_cube("review", index), Colour::ALL[index % 6]);
        let method = [Method::Beginner, Method::CfopTwoLook][index % 2];
        let played = solve(&start, &Options { cross: Some(cross), ..Options::new(method) }).moves();
        let review = Review::of(&start, &played, &OwnAlgorithms::new());
        let cross = review.solution.cross.unwrap();
        for (step, reviewed) in review.solution.steps.iter().zip(&review.steps) {
            let [theirs, ours] =
                [&step.moves, &reviewed.alternative.moves()].map(|it| reviewed.before.after(it));
            let (wanted, reached) = (SolvedParts::on(&theirs, cross), SolvedParts::on(&ours, cross));
            assert!(
                reached.cross && reached.pairs >= wanted.pairs.min(4) || step.moves.is_empty(),
                "{step:?}"
            );
            assert!(step.stage != Stage::Oll || reached.oriented);
            assert!(step.stage != Stage::Pll || ours.is_solved());
        }
        assert!(method != Method::Beginner || review.savings.len() == 3);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_moves_are_reviewed_whole(scramble in any_moves(6), played in any_moves(12), undone in 0..=6usize) {
        let played = [&invert(&scramble)[..undone.min(scramble.len())], &played].concat();
        let review = Review::of(&Cube::SOLVED.after(&scramble), &played, &OwnAlgorithms::new());
        prop_assert_eq!(review.solution.moves(), played);
        prop_assert!(review.savings.iter().all(|saving| !saving.to_string().contains("saving.")));
    }
}
