//! The solvers, behind one function: [`solve`].

pub(crate) mod cfop;
pub(crate) mod export;
pub(crate) mod reconstruction;
pub(crate) mod scramble;
pub(crate) mod search;
pub(crate) mod solution;
pub(crate) mod survey;
pub(crate) mod teaching;

use serde::{Deserialize, Serialize};

use crate::Cancel;
use crate::cube::{Colour, Cube};
#[doc(hidden)]
pub use search::internals;
pub use solution::{Outcome, Solution, Stage, Step};

/// A way to solve the cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Method {
    /// CFOP as people solve it, with all 57 OLL and 21 PLL algorithms
    #[default]
    Cfop,
    /// CFOP with the last layer in four looks, as beginners learn it
    #[serde(rename = "cfop-2look")]
    #[value(name = "cfop-2look")]
    CfopTwoLook,
    /// CFOP found by a score, with no algorithms
    CfopSearch,
    /// A score for orienting all pieces and then placing them; it can get stuck
    Greedy,
    /// Edge orientation, domino reduction, finish
    Domino,
    /// The shortest answer soonest
    TwoPhase,
}

impl Method {
    pub(crate) const ALL: [Method; 6] = [
        Method::Cfop,
        Method::CfopTwoLook,
        Method::CfopSearch,
        Method::Greedy,
        Method::Domino,
        Method::TwoPhase,
    ];

    /// Its name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Method::Cfop => "cfop",
            Method::CfopTwoLook => "cfop-2look",
            Method::CfopSearch => "cfop-search",
            Method::Greedy => "greedy",
            Method::Domino => "domino",
            Method::TwoPhase => "two-phase",
        }
    }

    pub(crate) fn has_cross(self) -> bool {
        matches!(self, Method::Cfop | Method::CfopTwoLook | Method::CfopSearch)
    }
}

/// The three lessons that the score of `cfop-search` learned. Each can be switched off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScoreRules {
    pub corner_above_edge: bool,
    pub flipped_edge_penalty: bool,
    pub one_or_four_corners: bool,
}

impl ScoreRules {
    pub const ALL: ScoreRules =
        ScoreRules { corner_above_edge: true, flipped_edge_penalty: true, one_or_four_corners: true };
}

/// How to solve. Start from [`Options::new`] and set the fields you need.
#[derive(Clone, Debug)]
pub struct Options {
    /// The solver.
    pub method: Method,
    /// The cross colour of the CFOP methods; `None` takes the shortest of the six.
    pub cross: Option<Colour>,
    /// `two-phase` stops at the first solution this short; any method that exceeds it misses its bound.
    pub max_moves: Option<usize>,
    /// How many first-phase solutions `two-phase` tries; `None` is the default effort.
    pub effort: Option<u64>,
    /// Stops the search from another thread.
    pub cancel: Cancel,
    pub(crate) score_rules: ScoreRules,
}

impl Options {
    /// This method with a white cross and the default effort.
    pub fn new(method: Method) -> Options {
        Options {
            method,
            cross: Some(Colour::White),
            max_moves: None,
            effort: None,
            cancel: Cancel::default(),
            score_rules: ScoreRules::ALL,
        }
    }
}

/// Solves a cube. The same cube and options give the same moves on any machine.
pub fn solve(cube: &Cube, options: &Options) -> Solution {
    let mut solution = match options.method {
        Method::Cfop | Method::CfopTwoLook => cfop::solve(cube, options),
        Method::CfopSearch => search::cfop_search::solve(cube, options),
        Method::Greedy => search::greedy::solve(cube, options),
        Method::Domino => search::domino::solve(cube, options),
        Method::TwoPhase => search::two_phase::solve(cube, options),
    };
    let too_long = options.max_moves.is_some_and(|bound| solution.move_count() > bound);
    if solution.outcome == Outcome::Solved && too_long {
        solution.outcome = Outcome::MissedBound;
    }
    solution
}
