//! What is typed and ticked in the cube's panels, and not kept from one run to the next.

use bevy::prelude::{Resource, default};

use super::lab::LabPlan;
use super::net::Net;
use crate::solve::ScoreRules;
use crate::solve::cfop::practice::Drill;
use crate::solve::cfop::{Case, CaseSet, Slot};

#[derive(Resource)]
pub(in crate::app) struct Form {
    pub tab: Tab,
    pub seed: String,
    pub scramble: String,
    pub solution: String,
    pub score_rules: ScoreRules,
    pub case_group: CaseGroup,
    /// Where the browser shows F2L cases.
    pub slot: Slot,
    pub drill: DrillKind,
    pub chosen_cases: Vec<&'static Case>,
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
            case_group: CaseGroup::F2l,
            slot: Slot::FrontRight,
            drill: DrillKind::Cross,
            chosen_cases: default(),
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

    /// What to deal; none while there are cases still to choose.
    pub fn chosen_drill(&self) -> Option<Drill> {
        Some(match self.drill {
            DrillKind::Cross => Drill::Cross,
            DrillKind::LastPair => Drill::LastPair,
            DrillKind::Oll => Drill::Oll,
            DrillKind::Pll => Drill::Pll,
            DrillKind::ChosenCases if self.chosen_cases.is_empty() => return None,
            DrillKind::ChosenCases => Drill::Cases(self.chosen_cases.clone()),
        })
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

/// One page of the case browser.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum CaseGroup {
    F2l,
    Oll,
    Pll,
    TwoLook,
}

impl CaseGroup {
    pub fn sets(self) -> &'static [CaseSet] {
        match self {
            CaseGroup::F2l => &[CaseSet::F2l],
            CaseGroup::Oll => &[CaseSet::Oll],
            CaseGroup::Pll => &[CaseSet::Pll],
            CaseGroup::TwoLook => {
                &[CaseSet::OllEdges, CaseSet::OllCorners, CaseSet::PllCorners, CaseSet::PllEdges]
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum DrillKind {
    Cross,
    LastPair,
    Oll,
    Pll,
    ChosenCases,
}
