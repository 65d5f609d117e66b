//! `twistfall sheet`: a page to print.

use std::path::PathBuf;

use crate::cli::output::Output;
use crate::cli::report::CommandResult;
use crate::cube::Colour;
use crate::solve::cfop::{CaseGroup, OwnAlgorithms};
use crate::support::language;
use crate::teach::diagram::STICKER_COLOURS;
use crate::teach::sheet::{Sheet, SheetStyle};

#[derive(clap::Args, Debug)]
pub(crate) struct Args {
    /// What it teaches
    #[arg(value_enum)]
    subject: Subject,
    /// An HTML file, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The language of its words
    #[arg(long, value_parser = ["en", "ko"], default_value = "en")]
    language: String,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug)]
enum Subject {
    F2l,
    Oll,
    Pll,
    #[value(name = "2look")]
    TwoLook,
    Beginner,
}

pub(crate) fn run(args: Args) -> CommandResult {
    let output = Output::checked(&args.output, &[])?;
    language::set_for_thread(if args.language == "ko" { "ko" } else { "en" });
    let sheet = match args.subject {
        Subject::F2l => Sheet::Group(CaseGroup::F2l),
        Subject::Oll => Sheet::Group(CaseGroup::Oll),
        Subject::Pll => Sheet::Group(CaseGroup::Pll),
        Subject::TwoLook => Sheet::Group(CaseGroup::TwoLook),
        Subject::Beginner => Sheet::Beginner,
    };
    let style = SheetStyle { cross: Colour::White, stickers: STICKER_COLOURS, student: String::new() };
    output.write(sheet.to_html(&style, &OwnAlgorithms::new()).as_bytes())
}
