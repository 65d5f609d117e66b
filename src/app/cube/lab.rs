//! The lab: several methods on the same seeded cubes, tallied as the results come.

use bevy::prelude::*;

use crate::app::Phase;
use crate::app::activity::Activity;
use crate::app::job::Job;
use crate::solve::survey::{self, Entry, Summary, Trial};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lab>().add_systems(Update, collect_trials.in_set(Phase::Act));
}

fn collect_trials(mut lab: ResMut<Lab>, mut activity: ResMut<Activity>) {
    let Some(run) = lab.run.as_mut().filter(|run| run.is_running()) else { return };
    let known = run.trials.len();
    run.trials.extend(std::iter::from_fn(|| run.job.poll()));
    activity.check_back(run.is_running());
    if run.trials.len() > known {
        run.summaries = (0..run.entries.len()).map(|entry| Summary::of(&run.trials, entry)).collect();
    }
}

#[derive(Resource, Default)]
pub struct Lab {
    pub run: Option<LabRun>,
}

pub struct LabRun {
    pub entries: Vec<Entry>,
    pub seed: String,
    pub cubes: usize,
    pub trials: Vec<Trial>,
    /// One for each entry, from the first result on.
    pub summaries: Vec<Summary>,
    job: Job<Trial>,
}

impl LabRun {
    pub fn start(entries: Vec<Entry>, seed: String, cubes: usize) -> LabRun {
        let (their_entries, their_seed) = (entries.clone(), seed.clone());
        let job = Job::streaming(move |cancel, report| {
            survey::run(&their_entries, &their_seed, cubes, cancel, report)
        });
        LabRun { entries, seed, cubes, trials: Vec::new(), summaries: Vec::new(), job }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    /// Stops, and keeps the results so far.
    pub fn cancel(&self) {
        self.job.cancel();
    }
}
