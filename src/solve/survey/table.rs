//! Every trial as a row of CSV.

use super::surveyed_method::SurveyedMethod;
use super::trial::{Trial, totals};
use crate::solve::{Outcome, Stage, random_cube};
use crate::support::text::spreadsheet_safe;

/// One row a trial, by cube and then by entry, with a column for each stage that any trial has.
/// Cubes are numbered from 1, as the lines of `scramble` are.
pub(crate) fn to_csv(entries: &[SurveyedMethod], seed: &str, trials: &[Trial]) -> Vec<u8> {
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
