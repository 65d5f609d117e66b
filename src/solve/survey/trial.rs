//! Runs the entries on the cubes, and keeps what each attempt came to.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::surveyed_method::SurveyedMethod;
use crate::Cancel;
use crate::cube::count_moves;
use crate::solve::progress::{OnProgress, Progress};
use crate::solve::{Outcome, Solution, Stage, random_cube, solve, solve_timed};

/// One entry's attempt at one cube.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trial {
    pub entry: usize,
    pub cube: usize,
    pub outcome: Outcome,
    pub moves: usize,
    pub seconds: f64,
    /// The moves of each stage that was reached, in order.
    pub by_stage: Vec<(Stage, usize)>,
    pub stuck_in: Option<Stage>,
}

impl Trial {
    pub(super) fn new(entry: usize, cube: usize, solution: &Solution, seconds: f64) -> Trial {
        let steps = solution.steps.iter().map(|step| (step.stage, count_moves(&step.moves)));
        let by_stage = totals(steps);
        let outcome = solution.outcome;
        let stuck_in = by_stage.last().filter(|_| outcome == Outcome::Stuck).map(|&(stage, _)| stage);
        Trial { entry, cube, outcome, moves: solution.move_count(), seconds, by_stage, stuck_in }
    }
}

/// The sum for each stage, in the order in which the stages first appear.
pub(super) fn totals(counts: impl Iterator<Item = (Stage, usize)>) -> Vec<(Stage, usize)> {
    let mut totals: Vec<(Stage, usize)> = Vec::new();
    for (stage, count) in counts {
        match totals.iter_mut().find(|(known, _)| *known == stage) {
            Some((_, total)) => *total += count,
            None => totals.push((stage, count)),
        }
    }
    totals
}

/// Runs every entry on the seed's first `count` cubes, on all threads of the current rayon pool.
/// Trials are reported as they end, about cube by cube; cancelled ones are not. An entry that takes all
/// cores for one cube comes last.
pub(crate) fn run(
    entries: &[SurveyedMethod],
    (seed, count): (&str, usize),
    cancel: &Cancel,
    on_trial: &(dyn Fn(Trial) + Sync),
    report: OnProgress,
) {
    // False if there is no point in going on.
    let attempt = |entry: usize, cube: usize| {
        let (solution, seconds) =
            solve_timed(&random_cube(seed, cube), &entries[entry].options(cancel), report);
        let is_whole = !matches!(solution.outcome, Outcome::Cancelled | Outcome::Unproven);
        if is_whole {
            on_trial(Trial::new(entry, cube, &solution, seconds));
        } else if let Some(obstacle) = solution.bounds.and_then(|bounds| bounds.obstacle) {
            report(Progress::Problem(obstacle.to_string()));
        }
        is_whole
    };
    let (long, quick): (Vec<usize>, Vec<usize>) =
        (0..entries.len()).partition(|&entry| entries[entry].method.info().takes_all_cores);

    for entry in entries {
        entry.method.prepare(cancel);
    }
    // An untimed solve builds the tables, so that no trial's time includes them.
    for &entry in quick.iter().take_while(|_| !cancel.is_cancelled()) {
        solve(&random_cube(seed, 0), &entries[entry].options(cancel));
    }

    // One loop a thread. With a job a trial, a thread that waited inside one solve could take up
    // another, and the first would be charged for both.
    let next = AtomicUsize::new(0);
    rayon::broadcast(|_| {
        while !cancel.is_cancelled() {
            let number = next.fetch_add(1, Ordering::Relaxed);
            let Some(cube) = number.checked_div(quick.len()).filter(|&cube| cube < count) else { break };
            attempt(quick[number % quick.len()], cube);
            // Other work on this pool gets its turn between trials.
            rayon::yield_now();
        }
    });
    for entry in long {
        (0..count).all(|cube| !cancel.is_cancelled() && attempt(entry, cube));
    }
}
