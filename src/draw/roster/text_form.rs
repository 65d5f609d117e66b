//! A list as it could be typed.

use super::entries::may_have_marker;
use super::headings;
use super::list::Roster;
use crate::draw::entrant::Entrant;

impl Roster {
    /// Reading this gives the same entrants, if their names have been cleaned.
    pub(crate) fn to_text(&self) -> String {
        typed(self.entrants())
    }
}

/// A name on each line, in quotes only if it would otherwise be read as something else.
pub(crate) fn typed(entrants: &[Entrant]) -> String {
    let lines: Vec<String> = entrants.iter().map(line).collect();
    let is_heading =
        |lines: &[String]| headings::in_single_column(lines.iter().map(String::as_str)).is_some();
    format!("{}{}", if is_heading(&lines) { "Name\n" } else { "" }, lines.concat())
}

fn line(Entrant { name, tickets }: &Entrant) -> String {
    let has_meaning = |c: char| ",;|，、；*×＊\":：<#`=—".contains(c) || c.is_control();
    let is_plain = !name.contains(has_meaning)
        && !may_have_marker(name)
        && !name.starts_with(['@', '['])
        && !headings::same(name, "Name");
    let name = if is_plain { name.clone() } else { format!("\"{}\"", name.replace('"', "\"\"")) };
    if *tickets == 1 { format!("{name}\n") } else { format!("{name}*{tickets}\n") }
}
