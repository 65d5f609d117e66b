//! The flags that give a list: `--names`, `--column` and `--winners`.

use std::path::{Path, PathBuf};

use super::report::{Failure, notice, read_input};
use crate::draw::{self, Lineup, MAX_FILE_BYTES, Roster};

#[derive(clap::Args, Debug)]
pub(crate) struct NamesArgs {
    /// The list: text, CSV or xlsx, or - for standard input
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    /// The column that holds the names: its heading, or its number from 1
    #[arg(long, value_name = "C", requires = "names")]
    column: Option<String>,
    /// How many different entrants win
    #[arg(long, value_name = "K", default_value_t = 1)]
    winners: usize,
}

impl NamesArgs {
    /// The lineup, if a list was given. Notices about the list go to standard error.
    pub fn read(&self) -> Result<Option<Lineup>, Failure> {
        let Some(path) = &self.names else { return Ok(None) };
        // One byte too many is enough for the reader to refuse the file.
        let bytes = read_input(path, MAX_FILE_BYTES + 1)?;
        let reading =
            draw::read_bytes(&bytes, self.column.as_deref()).map_err(|error| match error.columns() {
                [] => Failure::bad_input(error),
                _ => Failure::BadInput(format!(
                    "{error}\nChoose a column with --column, by its heading or its number."
                )),
            })?;
        reading.notices.iter().for_each(notice);
        self.lineup(reading.roster).map(Some)
    }

    /// The lineup, for a command that cannot do without a list.
    pub fn require(&self) -> Result<Lineup, Failure> {
        self.read()?.ok_or_else(|| Failure::bad_input("give the list with --names FILE"))
    }

    /// This roster with the number of winners asked for.
    pub fn lineup(&self, roster: Roster) -> Result<Lineup, Failure> {
        Lineup::new(roster, self.winners).map_err(Failure::bad_input)
    }

    pub fn path(&self) -> Option<&Path> {
        self.names.as_deref()
    }
}
