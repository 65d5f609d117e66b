//! The solvers, behind one function: [`solve`].
//!
//! ```
//! use twistfall::cube::Cube;
//! use twistfall::solve::{Method, Options, scramble, solve};
//!
//! let cube = Cube::SOLVED.after(&scramble("any text", 0));
//! let solution = solve(&cube, &Options::new(Method::Cfop));
//! assert!(cube.after(&solution.moves()).is_solved());
//! ```

pub(crate) mod cfop;
pub(crate) mod export;
mod methods;
mod options;
pub(crate) mod reconstruction;
pub(crate) mod scramble;
pub(crate) mod search;
pub(crate) mod solution;
pub(crate) mod survey;
pub(crate) mod teaching;

pub use options::{Method, Options};
pub use scramble::{random_cube, scramble};
#[doc(hidden)]
pub use search::internals;
pub use search::two_phase::prepare as prepare_two_phase;
pub use solution::{Outcome, Solution, Stage, Step};

use crate::cube::Cube;
pub(crate) use options::ScoreRules;

/// Solves a cube. The same cube and options give the same moves on any machine.
pub fn solve(cube: &Cube, options: &Options) -> Solution {
    let mut solution = (options.method.info().solve)(cube, options);
    let too_long = options.max_moves.is_some_and(|bound| solution.move_count() > bound);
    if solution.outcome == Outcome::Solved && too_long {
        solution.outcome = Outcome::MissedBound;
    }
    solution
}
