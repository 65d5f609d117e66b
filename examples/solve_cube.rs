//! Solves a cube with CFOP and prints its steps.
//!
//! ```text
//! cargo run --release --example solve_cube -- "R U F' L2 D B"
//! ```

use std::process::ExitCode;

use twistfall::cube::{Cube, format_moves};
use twistfall::solve::{Method, Options, solve};

fn main() -> ExitCode {
    let text = std::env::args().nth(1).unwrap_or_else(|| "F2 D' B U2 L' F R2 D B2 U' L2 F' R U".to_owned());
    let cube: Cube = match text.parse() {
        Ok(cube) => cube,
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::from(2);
        }
    };
    let solution = solve(&cube, &Options::new(Method::Cfop));
    for step in solution.steps() {
        println!("{:6}{:8}{}", step.stage().name(), step.case().unwrap_or(""), format_moves(step.moves()));
    }
    println!("{} moves", solution.move_count());
    ExitCode::SUCCESS
}
