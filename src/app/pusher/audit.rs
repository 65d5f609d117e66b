//! Audits that fill in while their games are played.

use std::sync::Mutex;

use bevy::prelude::*;

use crate::app::Phase;
use crate::app::activity::Activity;
use crate::app::job::Job;
use crate::draw::audit::{self, Report, Tally};
use crate::draw::{Lineup, Variant};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Audits>().add_systems(Update, collect_reports.in_set(Phase::Act));
}

fn collect_reports(mut audits: ResMut<Audits>, mut activity: ResMut<Activity>) {
    for run in audits.0.iter_mut().filter(|run| run.is_running()) {
        if let Some(latest) = std::iter::from_fn(|| run.job.poll()).last() {
            run.findings = Some(latest);
        }
        activity.check_back(run.is_running());
    }
}

/// One for each variant, side by side.
#[derive(Resource, Default)]
pub struct Audits(pub Vec<AuditRun>);

pub struct Findings {
    pub report: Report,
    /// Worked out with the report, as it takes a search.
    pub blind_spot: String,
}

pub struct AuditRun {
    pub lineup: Lineup,
    pub variant: Variant,
    pub first_seed: u64,
    pub games: usize,
    pub findings: Option<Findings>,
    job: Job<Findings>,
}

impl AuditRun {
    pub fn start(lineup: Lineup, variant: Variant, first_seed: u64, games: usize) -> AuditRun {
        let their_lineup = lineup.clone();
        let job = Job::streaming(move |cancel, send| {
            let tally = Mutex::new(Tally::new(&their_lineup, variant));
            audit::run(&their_lineup, variant, first_seed, games, cancel, &|record| {
                let Ok(mut tally) = tally.lock() else { return };
                tally.add(record);
                let report = tally.report();
                send(Findings { blind_spot: report.blind_spot(), report });
            });
        });
        AuditRun { lineup, variant, first_seed, games, findings: None, job }
    }

    pub fn played(&self) -> usize {
        self.findings.as_ref().map_or(0, |findings| findings.report.games)
    }

    pub fn is_running(&self) -> bool {
        self.job.is_running()
    }

    /// Stops, and keeps the results so far.
    pub fn cancel(&self) {
        self.job.cancel();
    }
}
