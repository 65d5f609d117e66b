//! Runs the entries on the cubes, and keeps what each attempt came to.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use super::entry::Entry;
use crate::Cancel;
use crate::cube::count_moves;
use crate::solve::{Outcome, Solution, Stage, random_cube, solve};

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
/// Trials are reported as they end, about cube by cube; cancelled ones are not.
pub(crate) fn run(
    entries: &[Entry],
    seed: &str,
    count: usize,
    cancel: &Cancel,
    on_trial: &(dyn Fn(Trial) + Sync),
) {
    entries.iter().for_each(|entry| entry.method.prepare(cancel));
    // An untimed solve builds the tables, so that no trial's time includes them.
    for entry in entries.iter().take_while(|_| !cancel.is_cancelled()) {
        solve(&random_cube(seed, 0), &entry.options(cancel));
    }

    // One loop a thread. With a job a trial, a thread that waited inside one solve could take up
    // another, and the first would be charged for both.
    let next = AtomicUsize::new(0);
    rayon::broadcast(|_| {
        while !cancel.is_cancelled() {
            let number = next.fetch_add(1, Ordering::Relaxed);
            let Some(index) = number.checked_div(entries.len()).filter(|&index| index < count) else { break };
            let (entry, cube) = (number % entries.len(), random_cube(seed, index));
            let started = Instant::now();
            let solution = solve(&cube, &entries[entry].options(cancel));
            if solution.outcome != Outcome::Cancelled {
                on_trial(Trial::new(entry, index, &solution, started.elapsed().as_secs_f64()));
            }
            // Other work on this pool gets its turn between trials.
            rayon::yield_now();
        }
    });
}
