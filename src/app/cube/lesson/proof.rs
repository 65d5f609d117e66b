//! Improving and proving the solution on screen, while it can already be played.

use bevy::prelude::ResMut;

use super::state::{Lesson, Proving};
use crate::app::activity::Activity;
use crate::app::cube::state::Screen;
use crate::app::job::Job;
use crate::app::notices::Notices;
use crate::solve::progress::Progress;
use crate::solve::workings::improved;
use crate::solve::{Options, Outcome, Solution, solve_timed};

/// Does nothing unless the lesson is unproven.
pub fn start(screen: &mut Screen, options: Options, plays_after: bool) {
    let Some(lesson) = screen.state.solvers_lesson_mut() else { return };
    if lesson.solution.outcome != Outcome::Unproven {
        return;
    }
    if let Some(bounds) = &mut lesson.solution.bounds {
        bounds.obstacle = None;
    }
    let cube = lesson.start;
    let job = Job::streaming(move |cancel, report| {
        let (solution, _) = solve_timed(&cube, &Options { cancel: cancel.clone(), ..options }, report);
        report(Progress::Best(solution));
    });
    screen.state.proving = Some(Proving { job, task: None, plays_after });
}

pub fn poll(mut screen: Screen, mut notices: ResMut<Notices>, mut activity: ResMut<Activity>) {
    let Some(mut proving) = screen.state.proving.take() else { return };
    while let Some(progress) = proving.job.poll(&mut notices) {
        match progress {
            Progress::Best(solution) => take_better(&mut screen, solution, &mut notices),
            Progress::Task(task) => proving.task = Some(task),
            Progress::Problem(text) => notices.problem(text),
            Progress::TableTime(_) => {}
        }
    }
    let is_proven = screen.state.lesson().is_some_and(|lesson| lesson.solution.outcome == Outcome::Solved);
    if is_proven && proving.plays_after && screen.player.position() == 0.0 {
        screen.player.play_after_rest();
    }
    screen.state.proving = (proving.job.is_running() && !is_proven).then_some(proving);
    activity.check_back(screen.state.proving.is_some());
}

fn take_better(Screen { state, player, .. }: &mut Screen, newer: Solution, notices: &mut Notices) {
    let Some(lesson) = state.solvers_lesson_mut() else { return };
    let solution = improved(&lesson.start, &lesson.solution, newer);
    let is_shorter = solution.move_count() < lesson.solution.move_count();
    *lesson = Lesson { is_chapter: lesson.is_chapter, ..Lesson::new(lesson.start, solution) };
    if is_shorter {
        if player.position() > 0.0 {
            notices.news(t!("proof.shorter", count = lesson.solution.move_count()));
        }
        lesson.load_into(player);
    }
}
