//! What is typed and ticked in the cube's panels, and not kept from one run to the next.

use bevy::prelude::{Resource, default};

use super::lab::LabPlan;
use super::net::Net;
use crate::cube::input::SolveList;
use crate::solve::ScoreRules;
use crate::solve::cfop::{CaseGroup, Slot};
use crate::solve::search::optimal::TableSize;

#[derive(Resource)]
pub(in crate::app) struct Form {
    pub tab: Tab,
    pub seed: String,
    pub scramble: String,
    pub solution: String,
    pub score_rules: ScoreRules,
    pub table: TableSize,
    pub table_folder: Option<std::path::PathBuf>,
    pub case_group: CaseGroup,
    /// Where the browser shows F2L cases.
    pub slot: Slot,
    pub solve_file: Option<SolveFile>,
    pub lab_plan: LabPlan,
    /// Kept when its dialog closes, so that closing it by accident loses no painting.
    pub net: Option<Net>,
}

impl Default for Form {
    fn default() -> Form {
        Form {
            tab: Tab::Solve,
            seed: default(),
            scramble: default(),
            solution: default(),
            score_rules: ScoreRules::ALL,
            table: TableSize::Medium,
            table_folder: crate::store::cache_dir(),
            case_group: CaseGroup::F2l,
            slot: Slot::FrontRight,
            solve_file: None,
            lab_plan: default(),
            net: None,
        }
    }
}

impl Form {
    pub fn text(&self, which: TextBox) -> &str {
        match which {
            TextBox::Scramble => &self.scramble,
            TextBox::Solution => &self.solution,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(in crate::app) enum Tab {
    Solve,
    Cases,
    Practice,
    Notation,
    Lab,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(in crate::app) enum TextBox {
    Scramble,
    Solution,
}

/// A timer's export, open as a list.
pub(in crate::app) struct SolveFile {
    pub name: String,
    pub list: SolveList,
    pub loaded: Option<usize>,
}
