//! `survey`: compare methods on the same random cubes.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use serde::Serialize;

use crate::Cancel;
use crate::cli::output::Output;
use crate::cli::report::{self, CommandResult, Failure, Threads};
use crate::solve::progress::Progress;
use crate::solve::survey::{self, ScoreRule, Spread, Summary, SurveyedMethod};
use crate::solve::{Method, ScoreRules};

#[derive(clap::Args, Debug)]
pub(crate) struct Args {
    /// A method to run; repeat it for more [default: cfop, cfop-2look, cfop-search, greedy, domino and two-phase; or cfop-search with --without]
    #[arg(long = "method", value_name = "M")]
    methods: Vec<Method>,
    /// Also run cfop-search with this scoring lesson switched off; repeat it to switch off more
    #[arg(long, value_name = "LESSON")]
    without: Vec<ScoreRule>,
    /// How many random cubes to solve
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    count: u32,
    /// Any text; the cubes are those of `scramble` with this seed [default: a fresh one]
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: Option<String>,
    #[command(flatten)]
    threads: Threads,
    /// Also write every solve to this file, as CSV; - prints it in place of the figures
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
}

impl Args {
    fn entries(&self) -> Vec<SurveyedMethod> {
        let usual: Vec<Method> = Method::surveyed_by_default();
        let methods: &[Method] = match (self.methods.is_empty(), self.without.is_empty()) {
            (true, true) => &usual,
            (true, false) => &[Method::CfopSearch],
            (false, _) => &self.methods,
        };
        let first_mentions =
            methods.iter().enumerate().filter(|&(at, method)| !methods[..at].contains(method));
        let mut entries: Vec<SurveyedMethod> = first_mentions
            .map(|(_, &method)| SurveyedMethod { method, score_rules: ScoreRules::ALL })
            .collect();
        if !self.without.is_empty() {
            let mut score_rules = ScoreRules::ALL;
            for rule in &self.without {
                *rule.switch(&mut score_rules) = false;
            }
            entries.push(SurveyedMethod { method: Method::CfopSearch, score_rules });
        }
        entries
    }
}

/// Stuck cubes are what a survey is there to count, so they are no failure.
pub(crate) fn run(args: Args) -> CommandResult {
    let csv = args.csv.as_deref().map(|path| Output::checked(path, &[])).transpose()?;
    let prints_csv = csv.as_ref().is_some_and(Output::is_standard);
    if prints_csv && args.json {
        return Err(Failure::bad_input("--csv - and --json would both write to standard output"));
    }
    let (entries, count) = (args.entries(), args.count as usize);
    let seed = report::seed_or_fresh(args.seed);

    let (trials, progress) = (Mutex::new(Vec::new()), report::progress_bar(count * entries.len()));
    args.threads.install(|| {
        let on_trial = |trial| {
            trials.lock().unwrap_or_else(PoisonError::into_inner).push(trial);
            progress.inc(1);
        };
        let on_progress = |news| match news {
            Progress::Task(task) => progress.set_message(task.label()),
            Progress::Problem(text) => progress.suspend(|| report::notice(text)),
            _ => {}
        };
        survey::run(&entries, (&seed, count), &Cancel::default(), &on_trial, &on_progress);
        Ok(())
    })?;
    progress.finish_and_clear();
    let trials = trials.into_inner().unwrap_or_else(PoisonError::into_inner);

    let saved = csv.map_or(Ok(()), |csv| csv.write(&survey::to_csv(&entries, &seed, &trials)));
    if prints_csv {
        return saved;
    }
    let rows: Vec<(SurveyedMethod, Summary)> =
        entries.iter().enumerate().map(|(number, &entry)| (entry, Summary::of(&trials, number))).collect();
    let printed = if args.json {
        report::print_json(&SurveyJson {
            seed: &seed,
            count,
            methods: rows.iter().map(MethodJson::new).collect(),
        })
    } else {
        report::print(as_text(&rows))
    };
    let is_whole = trials.len() == count * entries.len();
    saved.and(printed).and(is_whole.then_some(()).ok_or(Failure::Unmet("not every cube was tried".into())))
}

fn as_text(rows: &[(SurveyedMethod, Summary)]) -> String {
    let width = rows.iter().map(|(entry, _)| entry.label().len()).fold("method".len(), usize::max);
    let line = |cells: [String; 4]| {
        let [method, solved, moves, time] = cells;
        format!("{method:width$}  {solved:>7}  {moves:>20}  {time:>24}")
    };
    let mut lines =
        vec![line(["method", "solved", "moves min/mean/max", "ms min/mean/max"].map(String::from))];
    for (entry, summary) in rows {
        let moves =
            summary.moves.map(|moves| format!("{} / {:.2} / {}", moves.least, moves.mean, moves.most));
        let time = summary.seconds.map(|seconds| {
            [seconds.least, seconds.mean, seconds.most]
                .map(|seconds| format!("{:.1}", seconds * 1e3))
                .join(" / ")
        });
        // Rounded down, so that 100% means all.
        let per_mille = summary.solved * 1000 / summary.tried.max(1);
        let solved = format!("{}.{}%", per_mille / 10, per_mille % 10);
        lines.push(line([entry.label(), solved, moves.unwrap_or("-".into()), time.unwrap_or("-".into())]));
    }
    for (entry, summary) in rows {
        lines.extend([String::new(), entry.label()]);
        lines.extend(details(summary).into_iter().map(|detail| format!("  {detail}")));
    }
    lines.join("\n")
}

fn details(summary: &Summary) -> Vec<String> {
    const STUCK_CUBES_NAMED: usize = 8;
    let mut details = Vec::new();
    if summary.by_stage.len() > 1 {
        let means = summary.by_stage.iter().map(|(stage, mean)| format!("{} {mean:.2}", stage.name()));
        details.push(format!("mean by stage: {}", means.collect::<Vec<_>>().join(", ")));
    }
    if let (Some(best), Some(worst), Some(moves)) = (summary.best, summary.worst, summary.moves) {
        details.push(format!("moves: {} {} {}", moves.least, sparkline(&summary.histogram), moves.most));
        details.push(format!("best: cube {}; worst: cube {}", best + 1, worst + 1));
    }
    let mut stuck: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for (cube, stage) in &summary.stuck {
        stuck.entry(stage.name()).or_default().push((cube + 1).to_string());
    }
    for (stage, cubes) in stuck {
        let more = if cubes.len() > STUCK_CUBES_NAMED { ", …" } else { "" };
        let named = cubes[..cubes.len().min(STUCK_CUBES_NAMED)].join(", ");
        details.push(format!("stuck in {stage} on {} of {}: cube {named}{more}", cubes.len(), summary.tried));
    }
    details
}

/// A bar for each move count, from the least to the most.
fn sparkline(histogram: &BTreeMap<usize, usize>) -> String {
    const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let tallest = histogram.values().copied().fold(1, usize::max);
    let range = histogram.keys().min().zip(histogram.keys().max());
    let counts = range.into_iter().flat_map(|(&least, &most)| least..=most);
    counts.map(|moves| BARS[(histogram.get(&moves).unwrap_or(&0) * 8).div_ceil(tallest)]).collect()
}

#[derive(Serialize)]
struct SurveyJson<'a> {
    seed: &'a str,
    count: usize,
    methods: Vec<MethodJson<'a>>,
}

/// Cubes are numbered from 1, as the lines of `scramble` are.
#[derive(Serialize)]
struct MethodJson<'a> {
    method: Method,
    without: Vec<&'static str>,
    solved: usize,
    moves: Option<Spread>,
    seconds: Option<Spread>,
    stages: Vec<StageJson>,
    histogram: &'a BTreeMap<usize, usize>,
    best_cube: Option<usize>,
    worst_cube: Option<usize>,
    stuck: Vec<StuckJson>,
}

#[derive(Serialize)]
struct StageJson {
    name: &'static str,
    mean_moves: f64,
}

#[derive(Serialize)]
struct StuckJson {
    cube: usize,
    stage: &'static str,
}

impl MethodJson<'_> {
    fn new((entry, summary): &(SurveyedMethod, Summary)) -> MethodJson<'_> {
        let stages =
            summary.by_stage.iter().map(|&(stage, mean_moves)| StageJson { name: stage.name(), mean_moves });
        let stuck =
            summary.stuck.iter().map(|&(cube, stage)| StuckJson { cube: cube + 1, stage: stage.name() });
        MethodJson {
            method: entry.method,
            without: entry.rules_off(),
            solved: summary.solved,
            moves: summary.moves,
            seconds: summary.seconds,
            stages: stages.collect(),
            histogram: &summary.histogram,
            best_cube: summary.best.map(|cube| cube + 1),
            worst_cube: summary.worst.map(|cube| cube + 1),
            stuck: stuck.collect(),
        }
    }
}
