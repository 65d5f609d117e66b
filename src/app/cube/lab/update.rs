//! Starting and stopping the lab, and tallying its results as they come.

use bevy::prelude::*;

use super::state::{Lab, LabMessage};
use crate::app::activity::Activity;
use crate::app::cube::form::{Form, Tab};
use crate::app::cube::lesson;
use crate::app::cube::mode::Mode;
use crate::app::cube::state::Screen;
use crate::app::files::Files;
use crate::app::notices::Notices;
use crate::solve::progress::Progress;
use crate::solve::survey::{self, Summary, SurveyedMethod};
use crate::solve::{Options, random_cube};
use crate::support::seed;

#[derive(Clone)]
pub enum LabAction {
    Run,
    Cancel,
    ExportCsv,
    /// Solves this cube of the run again, to watch it.
    ShowTrial(usize, SurveyedMethod),
}

pub fn apply(
    In(action): In<LabAction>,
    mut screen: Screen,
    (mut lab, mut form, mut files): (ResMut<Lab>, ResMut<Form>, ResMut<Files>),
) {
    match (action, &lab.run) {
        (LabAction::Run, _) => {
            let plan = &form.lab_plan;
            let seed = if plan.seed.is_empty() { seed::fresh() } else { plan.seed.clone() };
            *lab = Lab::start(plan.entries(), seed, plan.cubes);
        }
        // The results so far are kept.
        (LabAction::Cancel, _) => {
            if let Some(job) = &lab.job {
                job.cancel();
            }
        }
        (LabAction::ExportCsv, Some(run)) => {
            files.save("twistfall-lab.csv", survey::to_csv(&run.entries, &run.seed, &run.trials));
        }
        (LabAction::ShowTrial(cube, SurveyedMethod { method, score_rules }), Some(run)) => {
            let start = random_cube(&run.seed, cube);
            screen.show_example(start, Mode::OwnCube, Vec::new());
            form.tab = Tab::Solve;
            lesson::update::solve(
                &mut screen,
                Options { method, score_rules, ..form.proof_options(true) },
                false,
            );
        }
        (LabAction::ExportCsv | LabAction::ShowTrial(..), None) => {}
    }
}

pub fn collect_trials(mut lab: ResMut<Lab>, mut notices: ResMut<Notices>, mut activity: ResMut<Activity>) {
    let Lab { run: Some(run), job: Some(job), task } = &mut *lab else { return };
    if !job.is_running() {
        return;
    }
    let known = run.trials.len();
    while let Some(report) = job.poll(&mut notices) {
        match report {
            LabMessage::Trial(trial) => run.trials.push(trial),
            LabMessage::Progress(Progress::Task(now)) => *task = Some(now),
            LabMessage::Progress(Progress::Problem(text)) => notices.problem(text),
            LabMessage::Progress(_) => {}
        }
    }
    activity.check_back(job.is_running());
    if run.trials.len() > known {
        run.summaries = (0..run.entries.len()).map(|entry| Summary::of(&run.trials, entry)).collect();
    }
}
