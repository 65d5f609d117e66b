//! The flags that give a list, and say how to read it.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use crate::cli::report::{Failure, notice, read_input};
use crate::draw::roster::{Import, NamesOnly, Remedy, Source};
use crate::draw::{
    HeadingRow, Lineup, ListLayout, ListOptions, MAX_COINS, MAX_FILE_BYTES, Roster, RosterError, Rules,
};
use crate::support::text::excerpt;

#[derive(clap::Args, Debug)]
pub(crate) struct NamesArgs {
    /// The list: text, CSV, a workbook (xlsx, xls, ods) or a chat log, or - for standard input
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
    /// Use the list as it was read, though a question is open
    #[arg(long, help_heading = HEADING)]
    as_read: bool,
    /// Whether the first row is a heading
    #[arg(long, value_name = "yes|no", value_parser = ["yes", "no"], hide_possible_values = true, help_heading = HEADING)]
    heading: Option<String>,
    /// Which table, from 1, in a file that holds several
    #[arg(long, value_name = "N", help_heading = HEADING)]
    block: Option<usize>,
    /// The column that holds the names: its heading, or its number from 1. Repeat it to join several
    #[arg(long, value_name = "C", help_heading = HEADING)]
    column: Vec<String>,
    /// The column of tickets, or none to give everyone one ticket
    #[arg(long, value_name = "C", help_heading = HEADING)]
    tickets_column: Option<String>,
    /// Read "Ada x3" and "Ada (3)" as tickets, and "Ada*3" even in a table's cell
    #[arg(long, help_heading = HEADING)]
    tickets_in_names: bool,
    /// Keep the rows with that value, or with C!=VALUE leave them out, in any case. Repeats on one column mean
    /// or, on different columns and
    #[arg(long = "where", value_name = "C=VALUE", value_parser = parse_filter, help_heading = HEADING)]
    filters: Vec<Filter>,
    /// Leave out the rows that a workbook hides
    #[arg(long, help_heading = HEADING)]
    skip_hidden: bool,
    /// Keep the rows that look like totals, labels, errors or repeated headings
    #[arg(long, help_heading = HEADING)]
    keep_all_rows: bool,
    /// Read quotation marks in a table as ordinary characters
    #[arg(long, help_heading = HEADING)]
    ignore_quotes: bool,
    /// The encoding of a file that is not Unicode, such as euc-kr or windows-1252 [default: a guess]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding, help_heading = HEADING)]
    encoding: Option<&'static Encoding>,
    /// How the text separates its names
    #[arg(long, value_enum, help_heading = HEADING)]
    layout: Option<ListLayout>,
    /// In a chat log, only those whose message starts with this whole word, in any case
    #[arg(long, value_name = "WORD", allow_hyphen_values = true, help_heading = HEADING)]
    keyword: Option<String>,
    /// The column in which --keyword is looked for
    #[arg(long, value_name = "C", help_heading = HEADING)]
    message_column: Option<String>,
    /// Leave out whoever has this name. May repeat
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, help_heading = HEADING)]
    leave_out: Vec<String>,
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
            ListLayout::Lines => "Each line is one name with one ticket, just as it is written",
            ListLayout::OnePerLine => {
                "Each line is one entrant; headings, numbering and *3 are read as usual"
            }
            ListLayout::Flow => "Commas, semicolons and line ends all separate names",
            ListLayout::Words => "White space separates names",
            ListLayout::Chat => "It is a chat log, and each speaker enters once",
        };
        Some(clap::builder::PossibleValue::new(self.name()).help(help))
    }
}

#[derive(Clone, Debug)]
struct Filter {
    column: String,
    value: String,
    keeps: bool,
}

fn parse_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("give an encoding's name as a browser knows it, such as euc-kr, shift_jis or windows-1252")
}

fn parse_filter(text: &str) -> Result<Filter, String> {
    let (column, value) =
        text.split_once('=').ok_or("write a column, = or != and a value, as in Status=paid")?;
    let (column, keeps) = column.strip_suffix('!').map_or((column, true), |column| (column, false));
    Ok(Filter { column: column.to_owned(), value: value.to_owned(), keeps })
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
        for each in &import.notices {
            // A question has its own advice.
            notice(with_flags(each, each.remedy().filter(|_| import.questions.is_empty()).as_slice()));
        }
        let questions: Vec<String> =
            import.questions.iter().map(|it| with_flags(it, it.remedies())).collect();
        if import.roster.is_ok() && !questions.is_empty() && !self.reading.as_read {
            return Err(Failure::BadInput(format!("{}\n  {AS_READ}", questions.join("\n"))));
        }
        for question in questions {
            notice(question);
        }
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

    /// Every file that is read, with its flag.
    pub fn files(&self) -> Vec<(&'static str, &Path)> {
        let ReadingArgs { exclude, bonus, .. } = &self.reading;
        let flags = [("--names", self.names.as_slice()), ("--exclude", exclude), ("--bonus", bonus)];
        flags
            .into_iter()
            .flat_map(|(flag, paths)| paths.iter().map(move |path| (flag, path.as_path())))
            .collect()
    }
}

impl ReadingArgs {
    fn options(&self) -> Result<ListOptions, Failure> {
        let defaults = ListOptions::default();
        let filters = |keeps: bool| {
            let chosen = self.filters.iter().filter(|filter| filter.keeps == keeps);
            chosen.map(|filter| (filter.column.clone(), filter.value.clone())).collect()
        };
        let ignores_tickets = self.tickets_column.as_deref() == Some("none");
        Ok(ListOptions {
            as_read: self.as_read,
            block: self.block,
            heading: self
                .heading
                .as_deref()
                .map_or(HeadingRow::Guess, |said| HeadingRow::said(said == "yes")),
            columns: self.column.clone(),
            tickets_column: self.tickets_column.clone().filter(|_| !ignores_tickets),
            ignores_tickets,
            tickets_in_names: self.tickets_in_names,
            filters: filters(true),
            filters_out: filters(false),
            skip_hidden: self.skip_hidden,
            keep_all_rows: self.keep_all_rows,
            ignore_quotes: self.ignore_quotes,
            encoding: self.encoding,
            layout: self.layout,
            keyword: self.keyword.clone(),
            message_column: self.message_column.clone(),
            merge: self.merge,
            exclude: [self.names_in("--exclude", &self.exclude)?, self.leave_out.clone()].concat(),
            bonus: self.names_in("--bonus", &self.bonus)?,
            bonus_tickets: self.bonus_tickets.unwrap_or(defaults.bonus_tickets),
            ..defaults
        })
    }

    fn names_in(&self, flag: &str, paths: &[PathBuf]) -> Result<Vec<String>, Failure> {
        let mut all = Vec::new();
        for path in paths {
            let about = |text: &dyn Display| format!("{flag} {}: {text}", path.display());
            let source = Source::from_bytes(&read_bytes(path)?);
            let read = source.and_then(|source| NamesOnly::of(&source, &ListOptions::default()));
            let NamesOnly { names, notices, questions } =
                read.map_err(|error| Failure::BadInput(about(&error)))?;
            let questions: Vec<String> = questions.iter().map(|it| about(it)).collect();
            if !questions.is_empty() && !self.as_read {
                let advice = "Give a file with just the names, one a line.";
                return Err(Failure::BadInput(format!("{}\n  {advice}\n  {AS_READ}", questions.join("\n"))));
            }
            for text in notices.iter().map(|each| about(each)).chain(questions) {
                notice(text);
            }
            all.extend(names);
        }
        Ok(all)
    }
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    // One byte too many is enough for the reader to refuse the file.
    read_input(path, MAX_FILE_BYTES + 1)
}

pub(crate) fn refusal(error: RosterError) -> Failure {
    Failure::BadInput(with_flags(&error, error.remedies()))
}

/// The message, and under it the flags that would settle it.
fn with_flags(message: impl Display, remedies: &[Remedy]) -> String {
    remedies.iter().fold(message.to_string(), |text, remedy| format!("{text}\n  {}", advice(remedy)))
}

const AS_READ: &str = "To use the list as it was read, add --as-read";

fn advice(remedy: &Remedy) -> String {
    const MOST_REPEATS: usize = 12;
    let repeated = |flag: &str, values: Vec<String>| {
        let flags: Vec<String> =
            values.iter().take(MOST_REPEATS).map(|it| format!("{flag} {}", word(it))).collect();
        flags.join(" ")
    };
    match remedy {
        Remedy::Block => "Choose a table with --block, by its number.".into(),
        Remedy::Column => "Choose a column with --column, by its heading or its number.".into(),
        Remedy::MessageColumn => "If a column holds the messages, name it with --message-column".into(),
        Remedy::Encoding => "To choose another, add for example --encoding euc-kr".into(),
        Remedy::Heading(true) => "If the first row is a heading, add --heading yes".into(),
        Remedy::Heading(false) => "If the list has no heading, add --heading no".into(),
        Remedy::TicketsColumn(column) => {
            format!("If they are tickets, add --tickets-column {}", word(column))
        }
        Remedy::NoTickets => "To give everyone one ticket, add --tickets-column none".into(),
        Remedy::TicketsInNames => "If you meant them as tickets, add --tickets-in-names".into(),
        Remedy::Filter { column, value } => {
            format!("To keep only some, add for example --where {}", word(&format!("{column}={value}")))
        }
        Remedy::FilterOut { column, values } => {
            let filters = values.iter().map(|value| format!("{column}!={value}")).collect();
            format!("To leave some out, add for example {}", repeated("--where", filters))
        }
        Remedy::SkipHidden => "To leave them out, add --skip-hidden".into(),
        Remedy::KeepAllRows => "To enter them, add --keep-all-rows".into(),
        Remedy::IgnoreQuotes => "If the quotation marks are part of the text, add --ignore-quotes".into(),
        Remedy::Layout(layout) => {
            let condition = match layout {
                ListLayout::Lines => "If each line is one name, just as it is written",
                ListLayout::OnePerLine => "If each line is one entrant",
                ListLayout::Flow => "If every comma separates names, and nothing else does",
                ListLayout::Words => "If spaces separate the names",
                ListLayout::Chat => "To enter everyone who spoke",
            };
            format!("{condition}, add --layout {}", layout.name())
        }
        Remedy::Keyword(said) => {
            let said = word(said.as_deref().unwrap_or("WORD"));
            format!("To enter only those who said a word, add --keyword {said}")
        }
        Remedy::Merge => "To enter each once, add --merge".into(),
        Remedy::LeaveOut(people) => {
            let mut names: Vec<String> = people.iter().map(|person| person.name.clone()).collect();
            names.dedup();
            format!("To leave them out, add {}", repeated("--leave-out", names))
        }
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
