//! A unit for a class: its task, and the moves that the learner's panel gives.

use super::state::{Course, Outcome, Round};
use crate::app::cube::player::state::CubePlayer;
use crate::app::cube::texts;
use crate::app::cube::view::captions::{line_of_moves, line_of_words, paint_foot, paint_title};
use crate::app::cube::view::frame::Frame;
use crate::app::ui::caption::{Captions, Words};
use crate::teach::course::{CROSS, Help};

pub fn paint(captions: &Captions, frame: &Frame, course: &Course, player: &CubePlayer) {
    let is_solved = course.round().is_some_and(|round| round.outcome == Some(Outcome::Solved));
    let detail = if is_solved { t!("practice.success").into() } else { course.unit.task() };
    let score = course.round().and_then(|round| round.score(course.unit));
    paint_title(
        frame,
        course.unit.title(),
        Some([detail].into_iter().chain(score).collect::<Vec<_>>().join("\n")),
    );
    let lines = course.round().map(|round| instructions(course, round, player)).unwrap_or_default();
    if !lines.is_empty() {
        paint_foot(captions, frame, &lines);
    }
}

fn instructions(course: &Course, round: &Round, player: &CubePlayer) -> Vec<Vec<Words>> {
    match (round.set_up(), round.guidance()) {
        _ if round.outcome.is_some() => Vec::new(),
        (Some(scramble), _) => {
            vec![
                line_of_words(t!("course.real.mix", hold = texts::hold(&round.dealt.start))),
                line_of_moves(scramble),
            ]
        }
        _ if course.unit.letters().is_some() => vec![line_of_moves(&round.dealt.model.moves())],
        // The cube on screen catches up with a real one only step by step.
        _ if round.real.is_some() && round.help == Help::Moves => {
            let made = player.played().len();
            let rest = &round.dealt.model.moves()[made..round.end_of_step(made)];
            vec![line_of_words(t!("course.real.whole_step")), line_of_moves(rest)]
        }
        (None, Some(guidance)) => {
            let next = round.next_turn(player.played()).map(|turn| line_of_moves(&[turn]));
            [line_of_words(guidance.help(CROSS).0.find.words)].into_iter().chain(next).collect()
        }
        (None, None) => Vec::new(),
    }
}
