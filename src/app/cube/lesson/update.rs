//! Solving the cube on screen, and what a search's lesson offers besides.

use bevy::prelude::{In, Res, ResMut};

use super::proof;
use super::state::Lesson;
use crate::app::cube::form::Form;
use crate::app::cube::mode::Mode;
use crate::app::cube::practice::trainer::Trainer;
use crate::app::cube::state::Screen;
use crate::app::settings::Settings;
use crate::solve::solution::Remedy;
use crate::solve::{Method, Options, Outcome};

#[derive(Clone, Copy)]
pub enum LessonAction {
    Solve {
        play: bool,
    },
    CancelSearch,
    /// Goes on with the proof of an unproven solution.
    Prove {
        may_build_table: bool,
    },
    /// The line of this rank, among those that were weighed for the current moves.
    PlayLine(usize),
    /// Chooses what frees the stuck search, and solves again.
    ApplyRemedy,
}

pub fn apply(
    In(action): In<LessonAction>,
    mut screen: Screen,
    (mut form, mut settings): (ResMut<Form>, ResMut<Settings>),
    trainer: Res<Trainer>,
) {
    let screen = &mut screen;
    match action {
        // Beside a text that cannot be read, a solution would seem to be that text's.
        LessonAction::Solve { .. } if screen.state.text.error.is_some() => {}
        LessonAction::Solve { play } => solve(screen, form.chosen_options(&settings, &trainer), play),
        LessonAction::CancelSearch => {
            screen.state.cancel_search();
            screen.state.proving = None;
        }
        LessonAction::Prove { may_build_table } => {
            proof::start(screen, form.proof_options(may_build_table), false)
        }
        LessonAction::PlayLine(rank) => {
            let line =
                screen.state.lesson().and_then(|lesson| lesson.weighed_line(screen.player.cursor(), rank));
            if let Some(line) = line {
                screen.take_detour(line.start, Mode::Lesson(line), Vec::new());
                screen.player.play_after_rest();
            }
        }
        LessonAction::ApplyRemedy => {
            let Some(Lesson { solution, .. }) = screen.state.lesson() else { return };
            match solution.remedy {
                None => return,
                Some(Remedy::Domino) => settings.method = Method::Domino,
                Some(Remedy::ScoreRules(rules)) => {
                    (settings.method, settings.cross) = (Method::CfopSearch, solution.cross);
                    form.score_rules = rules;
                }
            }
            solve(screen, form.chosen_options(&settings, &trainer), true);
        }
    }
}

/// Solves the cube on screen; during a solution, the cube it began with, so that methods can be compared.
pub fn solve(screen: &mut Screen, options: Options, play: bool) {
    if screen.state.mode().is_alternative() {
        screen.leave();
    }
    let is_half_done =
        |lesson: &Lesson| lesson.solution.method.is_none() && lesson.solution.outcome != Outcome::Solved;
    if screen.state.lesson().is_some_and(|lesson| !is_half_done(lesson)) {
        screen.player.jump(0.0);
    }
    screen.player.pause();
    let (start, scramble) = screen.cube_and_scramble();
    let for_proof = Options { may_build_table: false, ..options.clone() };
    screen.search(
        move |cancel| Lesson::solve(start, options, cancel),
        move |screen, lesson| {
            screen.replace(start, Mode::Lesson(lesson), scramble);
            proof::start(screen, for_proof, play);
            if play && screen.state.proving.is_none() {
                screen.player.play_after_rest();
            }
        },
    );
}
