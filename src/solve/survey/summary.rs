//! The figures that compare the entries.

use std::collections::BTreeMap;

use serde::Serialize;

use super::trial::{Trial, totals};
use crate::solve::{Outcome, Stage};

/// The least, the mean and the most of some figures.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Spread {
    #[serde(rename = "min")]
    pub least: f64,
    pub mean: f64,
    #[serde(rename = "max")]
    pub most: f64,
}

impl Spread {
    fn of(figures: impl ExactSizeIterator<Item = f64> + Clone) -> Option<Spread> {
        Some(Spread {
            least: figures.clone().reduce(f64::min)?,
            most: figures.clone().reduce(f64::max)?,
            mean: figures.clone().sum::<f64>() / figures.len() as f64,
        })
    }
}

/// One entry's figures. Moves, times and stages are over the cubes that it solved.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Summary {
    pub tried: usize,
    pub solved: usize,
    pub moves: Option<Spread>,
    pub seconds: Option<Spread>,
    /// The mean moves of each stage.
    pub by_stage: Vec<(Stage, f64)>,
    /// How many cubes took each number of moves.
    pub histogram: BTreeMap<usize, usize>,
    /// The first cube that took the fewest moves.
    pub best: Option<usize>,
    /// The first cube that took the most moves.
    pub worst: Option<usize>,
    /// The cubes on which it got stuck, in order, and in which stage.
    pub stuck: Vec<(usize, Stage)>,
}

impl Summary {
    /// The trials may come in any order.
    pub fn of(trials: &[Trial], entry: usize) -> Summary {
        let mut tried: Vec<&Trial> = trials.iter().filter(|trial| trial.entry == entry).collect();
        tried.sort_by_key(|trial| trial.cube);
        let solved: Vec<&Trial> =
            tried.iter().copied().filter(|trial| trial.outcome == Outcome::Solved).collect();
        let mut histogram = BTreeMap::new();
        for trial in &solved {
            *histogram.entry(trial.moves).or_default() += 1;
        }
        let by_stage = totals(solved.iter().flat_map(|trial| trial.by_stage.iter().copied()));
        Summary {
            tried: tried.len(),
            solved: solved.len(),
            moves: Spread::of(solved.iter().map(|trial| trial.moves as f64)),
            seconds: Spread::of(solved.iter().map(|trial| trial.seconds)),
            by_stage: by_stage
                .into_iter()
                .map(|(stage, sum)| (stage, sum as f64 / solved.len() as f64))
                .collect(),
            histogram,
            best: solved.iter().min_by_key(|trial| trial.moves).map(|trial| trial.cube),
            worst: solved.iter().rev().max_by_key(|trial| trial.moves).map(|trial| trial.cube),
            stuck: tried.iter().filter_map(|trial| Some((trial.cube, trial.stuck_in?))).collect(),
        }
    }
}
