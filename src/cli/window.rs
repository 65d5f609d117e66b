//! `twistfall cube` and `twistfall pusher`: the window.

use std::path::PathBuf;

use super::cube::state::read_cube;
use super::draw::names::NamesArgs;
use super::report::{CommandResult, Failure, seed_of_draw};
use crate::app::failure::message::{show_bad_start, use_language_of_reader};
use crate::app::launch::{StartScene, run_window};
use crate::solve::Method;

#[derive(clap::Args, Debug)]
pub(crate) struct CubeArgs {
    /// Notation, a link or a facelet string; quote it, as in "R U R' U'"
    #[arg(value_name = "MOVES")]
    moves: Vec<String>,
    /// The solver [default: the one used last]
    #[arg(long, value_name = "M", value_enum)]
    method: Option<Method>,
    /// Hide the panels and show large captions
    #[arg(long)]
    present: bool,
}

#[derive(clap::Args, Debug)]
#[command(mut_arg("rules", |rules| rules.requires("names")))]
pub(crate) struct PusherArgs {
    #[command(flatten)]
    names: NamesArgs,
    /// Any text
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    seed: Option<String>,
    /// Hide the panels and show large captions
    #[arg(long)]
    present: bool,
}

pub(crate) fn run_without_command() -> CommandResult {
    open(false, || Ok(StartScene::Unspecified))
}

/// For arguments that are no command. What is dropped on the program's icon comes as such, by its whole path.
pub(crate) fn run_with_no_terminal(error: &clap::Error) -> CommandResult {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    open(false, || {
        if paths.iter().all(|path| path.is_absolute() || path.exists()) {
            Ok(StartScene::Dropped(paths))
        } else {
            Err(Failure::bad_input(error.to_string().lines().next().unwrap_or_default()))
        }
    })
}

pub(crate) fn run_cube(args: CubeArgs) -> CommandResult {
    open(args.present, || {
        let text = (!args.moves.is_empty()).then(|| args.moves.join(" "));
        text.as_deref().map(read_cube).transpose()?;
        Ok(StartScene::Cube { text, method: args.method })
    })
}

pub(crate) fn run_pusher(args: PusherArgs) -> CommandResult {
    open(args.present, || {
        let seed = args.seed.map(|seed| seed_of_draw(Some(seed))).transpose()?;
        Ok(StartScene::Pusher { lineup: args.names.read()?, seed })
    })
}

fn open(presenting: bool, read_start: impl FnOnce() -> Result<StartScene, Failure>) -> CommandResult {
    use_language_of_reader();
    let start = read_start();
    // A desktop shortcut may name a list that has moved.
    if let Err(Failure::BadInput(cause)) = &start {
        show_bad_start(cause);
    }
    run_window(start?, presenting).map_err(Failure::bad_input)
}
