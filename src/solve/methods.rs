//! The one table of methods, which the command line, the panels and the lab all read.

use super::cfop;
use super::options::{Method, Options};
use super::search::{cfop_search, domino, greedy, two_phase};
use super::solution::Solution;
use crate::Cancel;
use crate::cube::Cube;

/// A row of the table. The window's texts for it are `method.NAME` and `method_note.NAME`.
pub(crate) struct MethodInfo {
    method: Method,
    name: &'static str,
    /// For `--help`.
    summary: &'static str,
    pub solve: fn(&Cube, &Options) -> Solution,
    /// Loads or builds the tables that make many solves quicker.
    pub prepare: Option<fn(&Cancel)>,
    /// Whether it heeds [`Options::cross`].
    pub has_cross: bool,
    /// Whether it heeds [`Options::score_rules`].
    pub has_score_rules: bool,
    /// Whether `survey` and the lab run it unasked.
    pub is_surveyed_by_default: bool,
}

const TABLE: &[MethodInfo] = &[
    MethodInfo {
        method: Method::Cfop,
        name: "cfop",
        summary: "CFOP as people solve it, with all 57 OLL and 21 PLL algorithms",
        solve: cfop::solve,
        prepare: None,
        has_cross: true,
        has_score_rules: false,
        is_surveyed_by_default: true,
    },
    MethodInfo {
        method: Method::CfopTwoLook,
        name: "cfop-2look",
        summary: "CFOP with the last layer in four looks, as beginners learn it",
        solve: cfop::solve,
        prepare: None,
        has_cross: true,
        has_score_rules: false,
        is_surveyed_by_default: true,
    },
    MethodInfo {
        method: Method::CfopSearch,
        name: "cfop-search",
        summary: "CFOP found by a score, with no algorithms",
        solve: cfop_search::solve,
        prepare: None,
        has_cross: true,
        has_score_rules: true,
        is_surveyed_by_default: true,
    },
    MethodInfo {
        method: Method::Greedy,
        name: "greedy",
        summary: "A score for orienting all pieces and then placing them; it can get stuck",
        solve: greedy::solve,
        prepare: None,
        has_cross: false,
        has_score_rules: false,
        is_surveyed_by_default: true,
    },
    MethodInfo {
        method: Method::Domino,
        name: "domino",
        summary: "Edge orientation, domino reduction, finish",
        solve: domino::solve,
        prepare: None,
        has_cross: false,
        has_score_rules: false,
        is_surveyed_by_default: true,
    },
    MethodInfo {
        method: Method::TwoPhase,
        name: "two-phase",
        summary: "The shortest answer soonest",
        solve: two_phase::solve,
        prepare: Some(two_phase::prepare),
        has_cross: false,
        has_score_rules: false,
        is_surveyed_by_default: true,
    },
];

impl Method {
    pub(crate) const ALL: [Method; TABLE.len()] = {
        let mut all = [Method::Cfop; TABLE.len()];
        let mut row = 0;
        while row < all.len() {
            all[row] = TABLE[row].method;
            assert!(all[row] as usize == row, "the rows must be in the order of the variants");
            row += 1;
        }
        all
    };

    /// Its name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        self.info().name
    }

    pub(crate) fn info(self) -> &'static MethodInfo {
        &TABLE[self as usize]
    }

    pub(crate) fn has_cross(self) -> bool {
        self.info().has_cross
    }

    /// Worth calling before many solves, and never needed.
    pub(crate) fn prepare(self, cancel: &Cancel) {
        if let Some(prepare) = self.info().prepare {
            prepare(cancel);
        }
    }
}

#[cfg(feature = "cli")]
impl clap::ValueEnum for Method {
    fn value_variants<'a>() -> &'a [Method] {
        &Method::ALL
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(clap::builder::PossibleValue::new(self.name()).help(self.info().summary))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn json_and_the_command_line_share_a_methods_name() {
        for method in Method::ALL {
            assert_eq!(serde_json::to_value(method).unwrap(), method.name());
        }
    }
}
