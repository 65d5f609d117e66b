//! Starting and stopping the lab, and tallying its results as they come.

use bevy::prelude::*;

use crate::app::activity::Activity;
use crate::app::cube::action::{CubeAction, LabAction};
use crate::app::cube::state::{Form, Lab, LabReport};
use crate::app::files::Files;
use crate::app::job::Job;
use crate::app::notices::Notices;
use crate::app::order::UpdateSet;
use crate::seed;
use crate::solve::progress::Progress;
use crate::solve::survey::{self, Summary};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lab>()
        .add_systems(Update, (apply_actions, collect_trials).chain().in_set(UpdateSet::Actions));
}

fn apply_actions(
    mut actions: MessageReader<CubeAction>,
    form: Res<Form>,
    mut lab: ResMut<Lab>,
    mut files: ResMut<Files>,
) {
    for action in actions.read() {
        match (action, &lab.run) {
            (CubeAction::Lab(LabAction::Run), _) => {
                let plan = &form.lab_plan;
                let seed = if plan.seed.is_empty() { seed::fresh() } else { plan.seed.clone() };
                *lab = Lab::start(plan.entries(), seed, plan.cubes);
            }
            // The results so far are kept.
            (CubeAction::Lab(LabAction::Cancel), _) => lab.job.iter().for_each(Job::cancel),
            (CubeAction::Lab(LabAction::ExportCsv), Some(run)) => {
                files.save("twistfall-lab.csv", survey::to_csv(&run.entries, &run.seed, &run.trials));
            }
            _ => {}
        }
    }
}

fn collect_trials(mut lab: ResMut<Lab>, mut notices: ResMut<Notices>, mut activity: ResMut<Activity>) {
    let Lab { run: Some(run), job: Some(job), task } = &mut *lab else { return };
    if !job.is_running() {
        return;
    }
    let known = run.trials.len();
    while let Some(report) = job.poll(&mut notices) {
        match report {
            LabReport::Trial(trial) => run.trials.push(trial),
            LabReport::Progress(Progress::Task(now)) => *task = Some(now),
            LabReport::Progress(Progress::Problem(text)) => notices.problem(text),
            LabReport::Progress(_) => {}
        }
    }
    activity.check_back(job.is_running());
    if run.trials.len() > known {
        run.summaries = (0..run.entries.len()).map(|entry| Summary::of(&run.trials, entry)).collect();
    }
}
