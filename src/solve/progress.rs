//! What a long search says on its way.

use std::time::Duration;

use super::solution::Solution;

#[derive(Clone, Debug)]
pub(crate) enum Progress {
    /// The best so far, whenever a bound has moved.
    Best(Solution),
    Task(Task),
    /// This long went on tables, and so was not the cube's doing.
    TableTime(Duration),
    /// Something that the user should hear of, such as a table that could not be cached.
    Problem(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Task {
    LoadTable,
    /// With the share that is done.
    BuildTable(f32),
    Search {
        length: usize,
        share: f32,
    },
}

impl Task {
    pub fn share(self) -> f32 {
        match self {
            Task::LoadTable => 0.0,
            Task::BuildTable(share) | Task::Search { share, .. } => share,
        }
    }

    pub fn label(self) -> String {
        match self {
            Task::LoadTable => t!("proof.loading"),
            Task::BuildTable(_) => t!("proof.building"),
            Task::Search { length, .. } => t!("proof.searching", length = length),
        }
        .into_owned()
    }
}

pub(crate) type OnProgress<'a> = &'a (dyn Fn(Progress) + Sync);
