//! What a survey runs: a method, with or without the rules of its score.

use crate::Cancel;
use crate::solve::{Method, Options, ScoreRules};

/// One of the [`ScoreRules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum ScoreRule {
    /// An F2L corner is worth more than an F2L edge
    CornerAboveEdge,
    /// A middle edge that is in its place but flipped costs points
    FlippedEdgePenalty,
    /// Top corners score only when exactly one or all four are oriented
    OneOrFourCorners,
}

impl ScoreRule {
    pub const ALL: [ScoreRule; 3] =
        [ScoreRule::CornerAboveEdge, ScoreRule::FlippedEdgePenalty, ScoreRule::OneOrFourCorners];

    /// Its name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            ScoreRule::CornerAboveEdge => "corner-above-edge",
            ScoreRule::FlippedEdgePenalty => "flipped-edge-penalty",
            ScoreRule::OneOrFourCorners => "one-or-four-corners",
        }
    }

    /// Whether it is learned, to read or to set.
    pub fn switch(self, score_rules: &mut ScoreRules) -> &mut bool {
        match self {
            ScoreRule::CornerAboveEdge => &mut score_rules.corner_above_edge,
            ScoreRule::FlippedEdgePenalty => &mut score_rules.flipped_edge_penalty,
            ScoreRule::OneOrFourCorners => &mut score_rules.one_or_four_corners,
        }
    }
}

/// A method as a survey runs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SurveyedMethod {
    pub method: Method,
    /// Only `cfop-search` has any use for these.
    pub score_rules: ScoreRules,
}

impl SurveyedMethod {
    /// The method's name, and the rules that it goes without.
    pub fn label(&self) -> String {
        match self.rules_off().as_slice() {
            [] => self.method.name().to_owned(),
            off => format!("{} without {}", self.method.name(), off.join(", ")),
        }
    }

    /// The names of the rules that are switched off.
    pub fn rules_off(&self) -> Vec<&'static str> {
        let mut score_rules = self.score_rules;
        let is_off = |rule: &ScoreRule| self.method.info().has_score_rules && !*rule.switch(&mut score_rules);
        ScoreRule::ALL.into_iter().filter(is_off).map(ScoreRule::name).collect()
    }

    pub(super) fn options(&self, cancel: &Cancel) -> Options {
        Options { score_rules: self.score_rules, cancel: cancel.clone(), ..Options::new(self.method) }
    }
}
