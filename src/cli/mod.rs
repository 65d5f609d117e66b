//! The command line: one module a command.

mod absent;
mod announcement;
mod audit;
mod beacon;
mod draw;
mod history;
mod names;
mod output;
mod proving;
#[cfg(feature = "app")]
mod render;
mod report;
mod result;
mod review;
mod roster;
mod scramble;
mod sheet;
mod solve;
mod state;
mod survey;
mod verify;
#[cfg(feature = "app")]
mod window;
#[cfg(not(feature = "app"))]
mod without_graphics;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use report::{Failure, notice};
#[cfg(not(feature = "app"))]
use without_graphics::{self as render, self as window};

/// A Rubik's cube that teaches its solvers, and a coin-pusher lottery that anyone can check.
///
/// With no command, it opens the window on the cube.
#[derive(Parser)]
#[command(version)]
#[cfg_attr(not(feature = "app"), command(after_help = without_graphics::HOW_TO_GET_THEM))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window on the cube, with a scramble solved and ready to play
    Cube(window::CubeArgs),
    /// Open the window on the coin pusher
    Pusher(window::PusherArgs),
    /// Print random-state scrambles, one a line
    Scramble(scramble::Args),
    /// Print the 54 facelets that some moves give
    State(state::Args),
    /// Solve one cube, or a file of them
    Solve(solve::Args),
    /// Go through a solve step by step, beside what the solver would have played
    Review(review::Args),
    /// Write a sheet of algorithms, or the beginner's guide, to print
    Sheet(sheet::Args),
    /// Compare solvers on the same seeded cubes
    Survey(survey::Args),
    /// Show a list of names as it was read, and the code to announce
    Roster(roster::Args),
    /// Play a draw and print its winners
    Draw(draw::Args),
    /// Play a receipt's game again and compare
    Verify(verify::Args),
    /// List the window's past draws
    History(history::Args),
    /// Play many draws and measure how fair they are
    Audit(audit::Args),
    /// Make a PNG, GIF or MP4 of a solve or a draw, with no window
    #[cfg_attr(feature = "app", command(subcommand))]
    Render(render::Args),
}

/// Runs the `twistfall` command with this process's arguments.
pub fn run() -> ExitCode {
    let result = match Cli::parse().command.unwrap_or(Command::Cube(window::CubeArgs::default())) {
        Command::Cube(args) => window::run_cube(args),
        Command::Pusher(args) => window::run_pusher(args),
        Command::Scramble(args) => scramble::run(args),
        Command::State(args) => state::run(args),
        Command::Solve(args) => solve::run(args),
        Command::Review(args) => review::run(args),
        Command::Sheet(args) => sheet::run(args),
        Command::Survey(args) => survey::run(args),
        Command::Roster(args) => roster::run(args),
        Command::Draw(args) => draw::run(args),
        Command::Verify(args) => verify::run(args),
        Command::History(args) => history::run(args),
        Command::Audit(args) => audit::run(args),
        Command::Render(args) => render::run(args),
    };
    let (message, code) = match result {
        Ok(()) | Err(Failure::OutputClosed) => return ExitCode::SUCCESS,
        Err(Failure::Unmet(message)) => (message, 1),
        Err(Failure::BadInput(message)) => (message, 2),
    };
    notice(format_args!("error: {message}"));
    ExitCode::from(code)
}
