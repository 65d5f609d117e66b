//! `twistfall state`: the facelets that some moves give.

use super::report::{CommandResult, Failure, print};
use crate::cube::input::{self, Pasted};

#[derive(clap::Args, Debug)]
pub(crate) struct Args {
    /// Notation, a link or a facelet string; quote it, as in "R U R' U'"
    #[arg(value_name = "MOVES", required = true)]
    moves: Vec<String>,
}

pub(crate) fn run(args: Args) -> CommandResult {
    print(read_cube(&args.moves.join(" "))?.end().facelets())
}

/// Reads a cube from the command line. An error shows its line, with a caret under the fault.
pub(crate) fn read_cube(text: &str) -> Result<Pasted, Failure> {
    input::read(text).map_err(|error| Failure::BadInput(error.report(text)))
}
