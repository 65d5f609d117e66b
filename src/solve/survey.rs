//! The lab: several methods on the same seeded cubes, and the figures that compare them.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use serde::Serialize;

use super::scramble::random_cube;
use super::{Method, Options, Outcome, ScoreRules, Solution, Stage, solve};
use crate::Cancel;
use crate::cube::count_moves;
use crate::text::spreadsheet_safe;

/// One of the [`ScoreRules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum ScoreRule {
    /// An F2L corner is worth more than an F2L edge
    CornerAboveEdge,
    /// A middle edge that is in its place but flipped costs points
    FlippedEdgePenalty,
    /// Top corners score only when exactly one or all four are oriented
    OneOrFourCorners,
}

impl ScoreRule {
    pub const ALL: [ScoreRule; 3] =
        [ScoreRule::CornerAboveEdge, ScoreRule::FlippedEdgePenalty, ScoreRule::OneOrFourCorners];

    /// Its name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            ScoreRule::CornerAboveEdge => "corner-above-edge",
            ScoreRule::FlippedEdgePenalty => "flipped-edge-penalty",
            ScoreRule::OneOrFourCorners => "one-or-four-corners",
        }
    }

    /// Whether it is learned, to read or to set.
    pub fn switch(self, score_rules: &mut ScoreRules) -> &mut bool {
        match self {
            ScoreRule::CornerAboveEdge => &mut score_rules.corner_above_edge,
            ScoreRule::FlippedEdgePenalty => &mut score_rules.flipped_edge_penalty,
            ScoreRule::OneOrFourCorners => &mut score_rules.one_or_four_corners,
        }
    }
}

/// One competitor in a survey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub method: Method,
    /// Only `cfop-search` has any use for these.
    pub score_rules: ScoreRules,
}

impl Entry {
    /// The method's name, and the rules that it goes without.
    pub fn label(&self) -> String {
        match self.rules_off().as_slice() {
            [] => self.method.name().to_owned(),
            off => format!("{} without {}", self.method.name(), off.join(", ")),
        }
    }

    /// The names of the rules that are switched off.
    pub fn rules_off(&self) -> Vec<&'static str> {
        let mut score_rules = self.score_rules;
        let is_off = |rule: &ScoreRule| self.method.info().has_score_rules && !*rule.switch(&mut score_rules);
        ScoreRule::ALL.into_iter().filter(is_off).map(ScoreRule::name).collect()
    }

    fn options(&self, cancel: &Cancel) -> Options {
        Options { score_rules: self.score_rules, cancel: cancel.clone(), ..Options::new(self.method) }
    }
}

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
    fn new(entry: usize, cube: usize, solution: &Solution, seconds: f64) -> Trial {
        let steps = solution.steps.iter().map(|step| (step.stage, count_moves(&step.moves)));
        let by_stage = totals(steps);
        let outcome = solution.outcome;
        let stuck_in = by_stage.last().filter(|_| outcome == Outcome::Stuck).map(|&(stage, _)| stage);
        Trial { entry, cube, outcome, moves: solution.move_count(), seconds, by_stage, stuck_in }
    }
}

/// The sum for each stage, in the order in which the stages first appear.
fn totals(counts: impl Iterator<Item = (Stage, usize)>) -> Vec<(Stage, usize)> {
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

/// One row a trial, by cube and then by entry, with a column for each stage that any trial has.
/// Cubes are numbered from 1, as the lines of `scramble` are.
pub(crate) fn to_csv(entries: &[Entry], seed: &str, trials: &[Trial]) -> Vec<u8> {
    let mut trials: Vec<&Trial> = trials.iter().collect();
    trials.sort_by_key(|trial| (trial.cube, trial.entry));
    let stages = totals(trials.iter().flat_map(|trial| trial.by_stage.iter().copied()));

    let header = ["seed", "cube", "facelets", "method", "without", "solved", "stuck_in", "moves", "seconds"];
    let stage_columns = stages.iter().map(|(stage, _)| format!("{}_moves", stage.name()));
    let header: Vec<String> = header.map(String::from).into_iter().chain(stage_columns).collect();
    let rows = trials.into_iter().map(|trial| {
        let entry = &entries[trial.entry];
        let cells = [
            spreadsheet_safe(seed).into_owned(),
            (trial.cube + 1).to_string(),
            random_cube(seed, trial.cube).facelets(),
            entry.method.name().to_owned(),
            entry.rules_off().join(" "),
            (trial.outcome == Outcome::Solved).to_string(),
            trial.stuck_in.map_or("", Stage::name).to_owned(),
            trial.moves.to_string(),
            format!("{:.6}", trial.seconds),
        ];
        let stage_cells = stages.iter().map(|(stage, _)| {
            let reached = trial.by_stage.iter().find(|(own, _)| own == stage);
            reached.map(|(_, moves)| moves.to_string()).unwrap_or_default()
        });
        cells.into_iter().chain(stage_cells).collect()
    });

    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in [header].into_iter().chain(rows) {
        writer.write_record(&row).expect("the rows are alike, and memory takes any write");
    }
    writer.into_inner().expect("memory takes any write")
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;

    const GREEDY: Entry = Entry { method: Method::Greedy, score_rules: ScoreRules::ALL };
    const NAIVE: Entry = Entry {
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
            lines[2]
                .ends_with("cfop-search,corner-above-edge one-or-four-corners,false,f2l,15,0.000000,,,6,9")
        );
    }

    #[test]
    fn a_label_names_only_lessons_that_matter() {
        assert_eq!(NAIVE.label(), "cfop-search without corner-above-edge, one-or-four-corners");
        assert_eq!(Entry { method: Method::Greedy, ..NAIVE }.label(), "greedy");
    }

    #[test]
    fn every_entry_meets_every_cube_once() {
        let (entries, trials) = ([GREEDY, NAIVE], Mutex::new(Vec::new()));
        run(&entries, "lab", 4, &Cancel::default(), &|trial| trials.lock().unwrap().push(trial));
        let mut trials = trials.into_inner().unwrap();
        trials.sort_by_key(|trial| (trial.cube, trial.entry));
        assert_eq!(trials.len(), 8);
        for (number, trial) in trials.iter().enumerate() {
            let alone =
                solve(&random_cube("lab", number / 2), &entries[number % 2].options(&Cancel::default()));
            assert_eq!(*trial, Trial::new(number % 2, number / 2, &alone, trial.seconds));
        }
    }

    #[test]
    fn cancelling_ends_a_survey_with_only_whole_trials() {
        let (cancel, reported) = (Cancel::default(), AtomicUsize::new(0));
        run(&[GREEDY], "lab", usize::MAX, &cancel, &|trial| {
            assert_ne!(trial.outcome, Outcome::Cancelled);
            reported.fetch_add(1, Ordering::Relaxed);
            cancel.cancel();
        });
        assert!((1..=rayon::current_num_threads()).contains(&reported.into_inner()));
    }
}
