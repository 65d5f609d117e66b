//! `twistfall solve`: one cube or a file of them, as commented moves or as JSON.

use std::path::{Path, PathBuf};
use std::time::Instant;

use rayon::prelude::*;
use serde::Serialize;

use super::report::{CommandResult, Failure, Threads, notice, print, print_json, progress_bar};
use super::state::{read_cube, read_cube_file};
use crate::cube::{Colour, Cube, format_moves, input};
use crate::language;
use crate::solve::teaching::transcript;
use crate::solve::{Method, Options, Outcome, Solution, Step, export, solve};

/// Cubes solved on each thread before their answers are printed.
const BATCH_PER_THREAD: usize = 32;

#[derive(clap::Args, Debug)]
pub(crate) struct Args {
    /// Notation, a link or a facelet string; quote it, as in "R U R' U'"
    #[arg(value_name = "CUBE", required_unless_present = "file", conflicts_with = "file")]
    cube: Vec<String>,
    /// One cube a line, or a timer's export; - is standard input
    #[arg(long)]
    file: Option<PathBuf>,
    /// The solver
    #[arg(long, value_name = "M", value_enum, default_value_t)]
    method: Method,
    /// The cross: white, yellow, green, blue, red, orange, or best (the shortest that is no worse than white)
    #[arg(long, value_name = "COLOUR|best", default_value = "white", value_parser = parse_cross)]
    cross: Cross,
    /// The most moves allowed; two-phase searches until it is met
    #[arg(long, value_name = "N")]
    max_moves: Option<usize>,
    /// How many first-phase solutions two-phase tries
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    effort: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    /// Print one JSON object a cube
    #[arg(long)]
    json: bool,
    /// Print the lesson: what to look for in each step, and why each move is made
    #[arg(long, conflicts_with = "json")]
    explain: bool,
    /// The language of the lesson
    #[arg(long, value_parser = ["en", "ko"], requires = "explain")]
    language: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cross(pub Option<Colour>);

pub(super) fn parse_cross(name: &str) -> Result<Cross, String> {
    let colour = Colour::ALL.into_iter().find(|colour| colour.name().eq_ignore_ascii_case(name));
    if colour.is_none() && !name.eq_ignore_ascii_case("best") {
        return Err(format!("choose {} or best", Colour::ALL.map(Colour::name).join(", ")));
    }
    Ok(Cross(colour))
}

pub(crate) fn run(args: Args) -> CommandResult {
    let cubes = match &args.file {
        Some(path) => read_file(path)?,
        None => vec![read_cube(&args.cube.join(" "))?.end()],
    };
    let options = Options {
        cross: args.cross.0,
        max_moves: args.max_moves,
        effort: args.effort,
        ..Options::new(args.method)
    };
    let lesson = args.explain.then_some(if args.language.as_deref() == Some("ko") { "ko" } else { "en" });
    args.threads.install(|| {
        if args.file.is_some() {
            args.method.prepare(&options.cancel);
        }
        let progress =
            if cubes.len() > 1 { progress_bar(cubes.len()) } else { indicatif::ProgressBar::hidden() };
        let (mut number, mut unmet) = (0, Vec::new());
        let printed = cubes.chunks(BATCH_PER_THREAD * rayon::current_num_threads()).try_for_each(|batch| {
            let answers =
                batch.par_iter().map(|cube| Answer::new(cube, &options)).inspect(|_| progress.inc(1));
            answers.collect::<Vec<_>>().iter().try_for_each(|answer| {
                number += 1;
                unmet.extend(answer.shortfall(&options).map(|why| (number, why)));
                progress.suspend(|| match args.json {
                    true => print_json(&answer.json(args.method)),
                    false => print(answer.text(&options, lesson, args.file.as_ref().map(|_| number))),
                })
            })
        });
        progress.finish_and_clear();
        printed?;
        match unmet.as_slice() {
            [] => Ok(()),
            [(_, why)] if cubes.len() == 1 => Err(Failure::Unmet(why.clone())),
            [(first, why), ..] => Err(Failure::Unmet(format!(
                "{} of {} cubes fell short; the first is cube {first}: {why}",
                unmet.len(),
                cubes.len()
            ))),
        }
    })
}

fn read_file(path: &Path) -> Result<Vec<Cube>, Failure> {
    let (cubes, left_out) = read_cube_file(path, input::read_list)?;
    left_out.notice().into_iter().for_each(notice);
    Ok(cubes)
}

struct Answer {
    cube: Cube,
    solution: Solution,
    seconds: f64,
}

#[derive(Serialize)]
struct SolveJson {
    facelets: String,
    method: Method,
    #[serde(skip_serializing_if = "Option::is_none")]
    cross: Option<char>,
    solution: Option<String>,
    moves: Option<usize>,
    seconds: f64,
    stages: Vec<StageJson>,
}

#[derive(Serialize)]
pub(super) struct StageJson {
    name: &'static str,
    moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    case: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pair: Option<[Colour; 2]>,
}

impl StageJson {
    pub fn of(step: &Step) -> StageJson {
        let case = step.case().map(|id| match step.pair {
            Some(pair) if pair.stuck => format!("stuck in another slot, then {id}"),
            _ => id.to_owned(),
        });
        StageJson {
            name: step.stage.name(),
            moves: format_moves(&step.moves),
            case: case.or(step.feat()),
            pair: step.pair.map(|pair| pair.colours),
        }
    }
}

impl Answer {
    fn new(cube: &Cube, options: &Options) -> Answer {
        let started = Instant::now();
        let solution = solve(cube, options);
        Answer { cube: *cube, solution, seconds: started.elapsed().as_secs_f64() }
    }

    /// Whether the moves solve the cube, which they may do and still miss the bound.
    fn solves(&self) -> bool {
        self.cube.after(&self.solution.moves()).is_solved()
    }

    fn shortfall(&self, options: &Options) -> Option<String> {
        match (self.solution.outcome, options.max_moves) {
            (Outcome::Solved, _) => None,
            (Outcome::MissedBound, Some(bound)) => {
                Some(format!("{} found no solution within --max-moves {bound}", options.method.name()))
            }
            _ => Some(format!("{} got stuck", options.method.name())),
        }
    }

    /// The steps as notation with comments. In a file's answers, `number` heads each one.
    /// `lesson` is the language to explain them in.
    fn text(&self, options: &Options, lesson: Option<&'static str>, number: Option<usize>) -> String {
        let count = self.solution.move_count();
        let moves = format!("{count} {}", if count == 1 { "move" } else { "moves" });
        let summary = self.shortfall(options).map_or(moves.clone(), |why| format!("{moves}; {why}"));
        language::set_for_thread(lesson);
        let steps = match lesson {
            Some(_) => transcript(&self.cube, &self.solution),
            None => export::commented(&self.solution),
        };
        match number {
            Some(number) => format!("// cube {number}: {}\n{steps}\n// {summary}\n", self.cube.facelets()),
            None => format!("{steps}\n// {summary}").trim_start().to_owned(),
        }
    }

    fn json(&self, method: Method) -> SolveJson {
        SolveJson {
            facelets: self.cube.facelets(),
            method,
            cross: self.solution.cross.map(|colour| self.cube.face_of(colour).letter()),
            solution: self.solves().then(|| format_moves(&self.solution.moves())),
            moves: self.solves().then(|| self.solution.move_count()),
            seconds: (self.seconds * 1e6).round() / 1e6,
            stages: self.solution.steps.iter().map(StageJson::of).collect(),
        }
    }
}
