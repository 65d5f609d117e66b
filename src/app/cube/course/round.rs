//! A cube that the learner solves: dealing it, helping with it, and judging and recording it.

use bevy::prelude::{In, Res, ResMut};

use super::state::{Course, Outcome, Page, RealCube, Round};
use crate::app::cube::form::Form;
use crate::app::cube::mode::Mode;
use crate::app::cube::practice::trainer::Trainer;
use crate::app::cube::state::{CubeState, Screen};
use crate::app::storage::Storage;
use crate::cube::Colour;
use crate::support::seed;
use crate::teach::course::{Check, Exam, Help, Unit, count_turns};
use crate::teach::training::Exercise;

#[derive(Clone, Copy)]
pub enum RoundAction {
    MoreHelp,
    StartOver,
    GiveUp,
    /// The rest are for a real cube.
    Mixed,
    /// The cube on screen catches up with the step that was helped with.
    StepDone,
    Done,
    NameColour(Colour),
}

/// The test's next cube, or else one to try.
pub fn deal(screen: &mut Screen, unit: &'static Unit, exam: Option<Exam>, form: &Form, trainer: &Trainer) {
    let (drill, help, may_be_real) = match exam.as_ref().map(Exam::next_drill) {
        Some(None) => return,
        Some(Some(drill)) => (drill, Help::None, unit.has_real_cube_test()),
        None => {
            let (drill, help) = unit.next_try(trainer.student().unit_record(unit).tries);
            (drill, help, unit.letters().is_none())
        }
    };
    let (is_real, own) = (may_be_real && form.learns_on_real_cube, trainer.own.clone());
    let before = screen.state.course().and_then(Course::round);
    let last_rule = before.and_then(|round| round.dealt.model.steps.first()?.rule);
    screen.search(
        move |_| {
            let rng = &mut seed::chacha("course", &seed::fresh(), &[]);
            let dealt = unit.deal_after(last_rule, drill, &own, rng);
            let real = is_real.then(|| RealCube { scramble: dealt.scramble(rng), ..Default::default() });
            (dealt, real)
        },
        move |screen, (dealt, real)| {
            let (start, began) = (dealt.start, screen.real_time.elapsed());
            let round = Round {
                dealt,
                real,
                exam,
                given: help,
                help,
                guidance: None,
                made: Vec::new(),
                began,
                outcome: None,
            };
            screen.show_example(
                start,
                Mode::Course(Course { unit, page: Page::Round(round.into()) }),
                Vec::new(),
            );
        },
    );
}

pub fn apply(
    In(action): In<RoundAction>,
    mut screen: Screen,
    mut trainer: ResMut<Trainer>,
    storage: Res<Storage>,
) {
    let Screen { state, player, real_time } = &mut screen;
    let Some(round) = state.round_mut().filter(|round| round.outcome.is_none()) else { return };
    let mut outcome = None;
    match (action, &mut round.real, round.exam.is_some()) {
        (RoundAction::Mixed, Some(real), _) => (real.is_mixed, round.began) = (true, real_time.elapsed()),
        (RoundAction::StartOver, Some(real), false) => {
            real.is_mixed = false;
            player.load(round.dealt.start, &[]);
        }
        (_, Some(RealCube { is_mixed: false, .. }), _) => {}
        (RoundAction::MoreHelp, _, false) => round.help = round.help.more(),
        (RoundAction::StartOver, _, false) => player.load(round.dealt.start, &[]),
        (RoundAction::GiveUp, _, true) => outcome = Some(Outcome::GaveUp),
        (RoundAction::StepDone, Some(_), false) => {
            let made = player.played().len();
            for &turn in &round.dealt.model.moves()[made..round.end_of_step(made)] {
                player.turn(turn);
            }
        }
        (RoundAction::Done, Some(_), false) => {
            player.load(round.dealt.start.after(&round.dealt.model.moves()), &[]);
            outcome = Some(Outcome::Solved);
        }
        (RoundAction::Done, Some(real), true) if real.check.is_none() => {
            let rng = &mut seed::chacha("course", &seed::fresh(), &[]);
            real.check = Some((Check::new(round.dealt.drill.goal(), &round.dealt.start, rng), Vec::new()));
        }
        (RoundAction::NameColour(colour), Some(RealCube { check: Some((check, named)), .. }), _) => {
            named.push(colour);
            let judged = if check.is_answered_by(named) { Outcome::Solved } else { Outcome::WrongColours };
            outcome = (named.len() == check.squares.len()).then_some(judged);
        }
        _ => {}
    }
    if let Some(outcome) = outcome {
        close(&mut screen, outcome, &mut trainer, &storage);
    }
}

/// Judges the cube after each turn, and keeps the help up with it.
pub fn watch(mut screen: Screen, mut trainer: ResMut<Trainer>, storage: Res<Storage>) {
    let Some(course) = screen.state.course() else { return };
    let Some(round) = course.round().filter(|round| round.outcome.is_none()) else { return };
    let (cube, played) = (screen.player.cube(), screen.player.played());
    let most_turns = round.exam.as_ref().and_then(|exam| exam.most_turns(&round.dealt));
    let outcome = if most_turns.is_some_and(|most| count_turns(&round.made) > most) {
        Some(Outcome::TooManyTurns)
    } else if course.hides_letters() && round.exam.is_some() && !round.dealt.is_on_model(&cube) {
        Some(Outcome::WrongTurn)
    } else {
        round.dealt.is_done(&cube).then_some(Outcome::Solved)
    };
    let is_stale = round.guidance.as_ref().is_none_or(|(after, _)| after != played);
    if let Some(outcome) = outcome {
        close(&mut screen, outcome, &mut trainer, &storage);
    } else if is_stale && round.help > Help::None && !screen.state.is_searching() {
        let (dealt, played) = (round.dealt.clone(), played.to_vec());
        screen.search(
            move |_| (dealt.guidance(&played), played),
            |screen, (guidance, played)| {
                if let Some(round) = screen.state.round_mut() {
                    round.guidance = Some((played, guidance));
                }
            },
        );
    }
}

/// For a cube that was called done and turns out not to be: it must not make the help fade.
pub fn take_back_try(state: &CubeState, trainer: &mut Trainer, storage: &Storage) {
    if let Some(&Course { unit, page: Page::Round(ref round) }) = state.course()
        && round.outcome.is_some()
        && round.exam.is_none()
        && !round.needed_extra_help()
    {
        trainer.change(storage, move |student| {
            let record = student.unit_record_mut(unit);
            record.tries = record.tries.saturating_sub(1);
        });
    }
}

fn close(screen: &mut Screen, outcome: Outcome, trainer: &mut Trainer, storage: &Storage) {
    let now = screen.real_time.elapsed();
    let Some(Course { unit, page: Page::Round(round) }) = screen.state.course_mut() else { return };
    let (unit, is_solved) = (*unit, outcome == Outcome::Solved);
    round.outcome = Some(outcome);
    let Some(exam) = &mut round.exam else {
        if !round.needed_extra_help() {
            trainer.change(storage, move |student| student.unit_record_mut(unit).tries += 1);
        }
        return;
    };
    exam.results.push(is_solved);
    let exercise = if round.real.is_some() { Exercise::RealCube } else { Exercise::OnScreen };
    let attempt =
        trainer.record(storage, round.dealt.drill, exercise, now.saturating_sub(round.began), !is_solved);
    if exam.verdict() == Some(true) {
        trainer.change(storage, move |student| student.unit_record_mut(unit).passed_at = Some(attempt.at));
    }
}
