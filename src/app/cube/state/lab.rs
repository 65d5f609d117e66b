//! The lab: several methods on the same seeded cubes.

use bevy::prelude::Resource;

use crate::app::job::Job;
use crate::solve::survey::{self, Entry, ScoreRule, Summary, Trial};
use crate::solve::{Method, ScoreRules};

/// What the next run is to be.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::app) struct LabPlan {
    pub methods: Vec<Method>,
    /// Each of these gets a run of `cfop-search` without it.
    pub without: Vec<ScoreRule>,
    pub cubes: usize,
    pub seed: String,
}

impl Default for LabPlan {
    fn default() -> LabPlan {
        let methods = Method::ALL.into_iter().filter(|method| method.info().is_surveyed_by_default).collect();
        LabPlan { methods, without: Vec::new(), cubes: 1000, seed: String::new() }
    }
}

impl LabPlan {
    /// In the order of the table of methods, whatever the order of ticking.
    pub fn entries(&self) -> Vec<Entry> {
        let methods = Method::ALL.into_iter().filter(|method| self.methods.contains(method));
        let lacking = ScoreRule::ALL.into_iter().filter(|rule| self.without.contains(rule)).map(|rule| {
            let mut score_rules = ScoreRules::ALL;
            *rule.switch(&mut score_rules) = false;
            Entry { method: Method::CfopSearch, score_rules }
        });
        methods.map(|method| Entry { method, score_rules: ScoreRules::ALL }).chain(lacking).collect()
    }
}

#[derive(Resource, Default)]
pub(in crate::app) struct Lab {
    pub run: Option<LabRun>,
}

pub(in crate::app) struct LabRun {
    pub entries: Vec<Entry>,
    pub seed: String,
    pub cubes: usize,
    pub trials: Vec<Trial>,
    /// One for each entry, from the first result on.
    pub summaries: Vec<Summary>,
    pub job: Job<Trial>,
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
}
