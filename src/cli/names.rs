//! The flags that give a list, and say how to read it.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::report::{Failure, notice, read_input};
use crate::draw::roster::{self, Import, Remedy, Source};
use crate::draw::{Lineup, ListLayout, ListOptions, MAX_COINS, MAX_FILE_BYTES, Roster, RosterError, Rules};
use crate::text::excerpt;

#[derive(clap::Args, Debug)]
pub(crate) struct NamesArgs {
    /// The list: text, CSV, xlsx or a chat log, or - for standard input
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    /// How many different entrants win
    #[arg(long, value_name = "K", default_value_t = 1)]
    winners: usize,
    /// The machine: 2 has turntables and a gate; 1 is the classic one, for up to 1,000 coins [default: 2]
    #[arg(long, value_name = "N")]
    pub rules: Option<Rules>,
    #[command(flatten)]
    reading: ReadingArgs,
}

const HEADING: &str = "Reading the list";

#[derive(clap::Args, Debug)]
#[group(requires = "names")]
struct ReadingArgs {
    /// Which table, from 1, in a file that holds several
    #[arg(long, value_name = "N", help_heading = HEADING)]
    block: Option<usize>,
    /// The column that holds the names: its heading, or its number from 1. Repeat it to join several
    #[arg(long, value_name = "C", help_heading = HEADING)]
    column: Vec<String>,
    /// The column of tickets
    #[arg(long, value_name = "C", help_heading = HEADING)]
    tickets_column: Option<String>,
    /// Keep the rows with that value, in any case. Repeats on one column mean or, on different columns and
    #[arg(long = "where", value_name = "C=VALUE", value_parser = parse_filter, help_heading = HEADING)]
    filters: Vec<(String, String)>,
    /// Leave out the rows that a workbook hides
    #[arg(long, help_heading = HEADING)]
    skip_hidden: bool,
    /// How the text separates its names
    #[arg(long, value_enum, help_heading = HEADING)]
    layout: Option<ListLayout>,
    /// In a chat log, only those whose message starts with it, in any case
    #[arg(long, value_name = "WORD", allow_hyphen_values = true, help_heading = HEADING)]
    keyword: Option<String>,
    /// A repeated name enters once, with its largest number of tickets
    #[arg(long, help_heading = HEADING)]
    merge: bool,
    /// Leave out the names of that list. May repeat
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    exclude: Vec<PathBuf>,
    /// Multiply the tickets of the names in that list. May repeat
    #[arg(long, value_name = "FILE", help_heading = HEADING)]
    bonus: Vec<PathBuf>,
    /// What --bonus multiplies by [default: 2]
    #[arg(long, value_name = "N", requires = "bonus", help_heading = HEADING)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_COINS as i64))]
    bonus_tickets: Option<u32>,
}

impl clap::ValueEnum for ListLayout {
    fn value_variants<'a>() -> &'a [ListLayout] {
        &ListLayout::ALL
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        let help = match self {
            ListLayout::Lines => "Each line is one name",
            ListLayout::Flow => "Commas, semicolons and line ends all separate names",
            ListLayout::Words => "White space separates names",
            ListLayout::Chat => "It is a chat log, and each speaker enters once",
        };
        Some(clap::builder::PossibleValue::new(self.name()).help(help))
    }
}

fn parse_filter(text: &str) -> Result<(String, String), String> {
    let (column, value) = text.split_once('=').ok_or("write a column, = and a value, as in Status=paid")?;
    Ok((column.to_owned(), value.to_owned()))
}

impl NamesArgs {
    /// The lineup, if a list was given. Notices about the list go to standard error.
    pub fn read(&self) -> Result<Option<Lineup>, Failure> {
        let Some(path) = &self.names else { return Ok(None) };
        let paths = self.reading.exclude.iter().chain(&self.reading.bonus).chain([path]);
        if paths.filter(|path| *path == Path::new("-")).count() > 1 {
            return Err(Failure::bad_input("only one list can come from standard input"));
        }
        let source = Source::from_bytes(&read_bytes(path)?).map_err(Failure::bad_input)?;
        let import = Import::of(&source, &self.reading.options()?);
        // Also before a refusal, since what was left out may be its cause.
        import.notices.iter().for_each(|each| notice(with_flags(each, each.remedy().as_slice())));
        self.lineup(import.roster.map_err(refusal)?).map(Some)
    }

    /// The lineup, for a command that cannot do without a list.
    pub fn require(&self) -> Result<Lineup, Failure> {
        self.read()?.ok_or_else(|| Failure::bad_input("give the list with --names FILE"))
    }

    /// This roster with the number of winners asked for.
    pub fn lineup(&self, roster: Roster) -> Result<Lineup, Failure> {
        Lineup::new(roster, self.winners)
            .and_then(|it| it.with_rules(self.rules.unwrap_or_default()))
            .map_err(Failure::bad_input)
    }

    pub fn path(&self) -> Option<&Path> {
        self.names.as_deref()
    }
}

impl ReadingArgs {
    fn options(&self) -> Result<ListOptions, Failure> {
        let defaults = ListOptions::default();
        Ok(ListOptions {
            block: self.block,
            columns: self.column.clone(),
            tickets_column: self.tickets_column.clone(),
            filters: self.filters.clone(),
            skip_hidden: self.skip_hidden,
            layout: self.layout,
            keyword: self.keyword.clone(),
            merge: self.merge,
            exclude: names_in("--exclude", &self.exclude)?,
            bonus: names_in("--bonus", &self.bonus)?,
            bonus_tickets: self.bonus_tickets.unwrap_or(defaults.bonus_tickets),
            ..defaults
        })
    }
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    // One byte too many is enough for the reader to refuse the file.
    read_input(path, MAX_FILE_BYTES + 1)
}

fn names_in(flag: &str, paths: &[PathBuf]) -> Result<Vec<String>, Failure> {
    let mut all = Vec::new();
    for path in paths {
        let about = |text: &dyn Display| format!("{flag} {}: {text}", path.display());
        let read = Source::from_bytes(&read_bytes(path)?).and_then(|source| roster::other_list(&source));
        let (names, notices) = read.map_err(|error| Failure::BadInput(about(&error)))?;
        notices.iter().for_each(|each| notice(about(each)));
        all.extend(names);
    }
    Ok(all)
}

pub(super) fn refusal(error: RosterError) -> Failure {
    Failure::BadInput(with_flags(&error, error.remedies()))
}

/// The message, and under it the flags that would settle it.
fn with_flags(message: impl Display, remedies: &[Remedy]) -> String {
    remedies.iter().fold(message.to_string(), |text, remedy| format!("{text}\n  {}", advice(remedy)))
}

fn advice(remedy: &Remedy) -> String {
    match remedy {
        Remedy::Block => "Choose a table with --block, by its number.".into(),
        Remedy::Column => "Choose a column with --column, by its heading or its number.".into(),
        Remedy::TicketsColumn(column) => {
            format!("If they are tickets, add --tickets-column {}", word(column))
        }
        Remedy::Filter { column, value } => {
            format!("To keep only some, add for example --where {}", word(&format!("{column}={value}")))
        }
        Remedy::SkipHidden => "To leave them out, add --skip-hidden".into(),
        Remedy::Layout(layouts) => {
            let way = |layout: &ListLayout| match layout {
                ListLayout::Lines => "If each line is one name, add --layout lines",
                ListLayout::Flow => "If every comma separates names, add --layout flow",
                ListLayout::Words => "If spaces separate the names, add --layout words",
                ListLayout::Chat => "To enter its speakers, add --layout chat",
            };
            layouts.iter().map(way).collect::<Vec<_>>().join("\n  ")
        }
        Remedy::Keyword(said) => {
            format!(
                "To enter only those who said a word, add --keyword {}",
                word(said.as_deref().unwrap_or("WORD"))
            )
        }
        Remedy::Merge => "To enter each once, add --merge".into(),
        Remedy::LeaveOut => "To leave someone out, name them in a file for --exclude".into(),
    }
}

/// Text from the list as one word of a command, so that pasting the advice into a shell runs nothing else.
fn word(text: &str) -> String {
    let text = excerpt(text);
    if text.chars().all(|c| c.is_alphanumeric() || "_=.".contains(c)) {
        text
    } else if text.contains(['\'', '‘', '’', '‚', '‛', '&', '|', '<', '>', '%', '^']) {
        // No way of quoting these is safe in every shell.
        "…".into()
    } else {
        format!("'{text}'")
    }
}
