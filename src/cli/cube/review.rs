//! `twistfall review`: somebody's solve, step by step beside the solver's.

use std::path::PathBuf;

use serde::Serialize;

use super::solve::StageJson;
use super::state::read_cube_file;
use crate::cli::report::{CommandResult, Failure, print, print_json};
use crate::cube::{Colour, format_moves, input};
use crate::solve::cfop::OwnAlgorithms;
use crate::solve::{Outcome, Step, export};
use crate::teach::review::{Review, ReviewedStep};

#[derive(clap::Args, Debug)]
pub(crate) struct Args {
    /// A scramble with its solution, or a link
    #[arg(value_name = "TEXT", required_unless_present = "file", conflicts_with = "file")]
    text: Option<String>,
    /// A file that holds one; - is standard input
    #[arg(long)]
    file: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> CommandResult {
    let text = args.text.unwrap_or_default();
    let pasted = match &args.file {
        Some(path) => read_cube_file(path, input::read_solve)?,
        None => input::read_solve(&text).map_err(|error| Failure::BadInput(error.report(&text)))?,
    };
    if pasted.solution.is_empty() {
        return Err(Failure::bad_input(t!("review.no_solution")));
    }
    let review = Review::of(&pasted.start, &pasted.solution, &OwnAlgorithms::new());
    if args.json { print_json(&json(&review)) } else { print(text_of(&review)) }
}

fn text_of(review: &Review) -> String {
    let mut lines = Vec::new();
    for (step, reviewed) in review.solution.steps.iter().zip(&review.steps) {
        let rotations = (reviewed.rotations > 0)
            .then(|| format!(", {}", t!("review.rotations", count = reviewed.rotations)));
        lines.push(export::heading(&review.solution, step) + &rotations.unwrap_or_default());
        if !step.moves.is_empty() {
            let marked = step.moves.iter().zip(reviewed.start..).map(|(turn, place)| {
                match review.is_cancelled(place) {
                    true => format!("~{turn}~"),
                    false => turn.to_string(),
                }
            });
            lines.push(format!("  you:    {}", marked.collect::<Vec<_>>().join(" ")));
            let of_solver = &reviewed.alternative;
            lines.push(format!(
                "  solver: {} ({})",
                format_moves(&of_solver.moves()),
                of_solver.move_count()
            ));
        }
    }
    let moves = t!("lesson.moves", count = review.solution.move_count());
    let summary =
        t!("review.summary", rotations = review.rotations(), cancelled = review.cancelled_quarters());
    lines.push(format!("\n{moves}. {summary}"));
    lines.extend(
        (review.solution.outcome != Outcome::Solved).then(|| t!("lesson.unsolved_note").into_owned()),
    );
    lines.push(match review.savings.is_empty() {
        true => t!("review.no_savings").into_owned(),
        false => format!("{}:", t!("review.savings")),
    });
    lines.extend((1..).zip(&review.savings).map(|(number, saving)| format!("{number}. {saving}")));
    lines.join("\n")
}

#[derive(Serialize)]
struct ReviewJson {
    solved: bool,
    moves: usize,
    rotations: usize,
    cancelled: usize,
    stages: Vec<ReviewedStageJson>,
    savings: Vec<SavingJson>,
}

#[derive(Serialize)]
struct ReviewedStageJson {
    #[serde(flatten)]
    stage: StageJson,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pairs: Vec<[Colour; 2]>,
    finished: bool,
    rotations: usize,
    alternative: String,
}

#[derive(Serialize)]
struct SavingJson {
    moves: usize,
    advice: String,
}

fn json(review: &Review) -> ReviewJson {
    let solved = review.solution.outcome == Outcome::Solved;
    let stage = |(step, reviewed): (&Step, &ReviewedStep)| ReviewedStageJson {
        stage: StageJson::of(step),
        pairs: step.pairs_at_once.iter().map(|pair| pair.colours).collect(),
        finished: !step.is_unfinished && (solved || review.solution.cross.is_some()),
        rotations: reviewed.rotations,
        alternative: format_moves(&reviewed.alternative.moves()),
    };
    ReviewJson {
        solved,
        moves: review.solution.move_count(),
        rotations: review.rotations(),
        cancelled: review.cancelled_quarters(),
        stages: review.solution.steps.iter().zip(&review.steps).map(stage).collect(),
        savings: review
            .savings
            .iter()
            .map(|it| SavingJson { moves: it.moves, advice: it.to_string() })
            .collect(),
    }
}
