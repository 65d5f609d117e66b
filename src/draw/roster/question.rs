//! What the reader asks when a doubt changes who is in, or their chances.

use std::collections::HashSet;
use std::fmt;

use super::options::{Accepted, Doubt, ListLayout, ListOptions, Remedy};
use super::wording::quoted_list;
use crate::support::text::excerpt;

/// A doubt that changes who is in a draw, or their chances. It prints as a question for the host.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListQuestion {
    pub(super) doubt: Doubt,
    /// The column, table or line that the subjects are in, if the question names one.
    pub(super) place: String,
    /// The entries, values or columns that are in doubt. There is at least one.
    pub(super) subjects: Vec<String>,
    pub(super) remedies: Vec<Remedy>,
}

impl ListQuestion {
    /// The choices that answer it.
    pub(crate) fn remedies(&self) -> &[Remedy] {
        &self.remedies
    }

    /// Those that give another list than the one that was read.
    pub(crate) fn alternatives(&self) -> impl Iterator<Item = &Remedy> {
        self.remedies.iter().filter(|remedy| {
            !matches!(
                (self.doubt, remedy),
                (Doubt::Counts, Remedy::NoTickets)
                    | (Doubt::FirstRow, Remedy::Heading(false))
                    | (Doubt::Keyword, Remedy::Layout(ListLayout::Chat))
                    | (Doubt::SplitLines, Remedy::Layout(ListLayout::Flow))
            )
        })
    }

    /// Records that the host wants the list as it was read.
    pub(crate) fn accept(&self, options: &mut ListOptions) {
        options.accepted.extend(self.subjects.iter().map(|subject| self.acceptance(subject)));
    }

    /// The question less the subjects that the host has accepted, if any are left.
    pub(super) fn still_open(mut self, options: &ListOptions) -> Option<ListQuestion> {
        let mut subjects = std::mem::take(&mut self.subjects);
        subjects.retain(|subject| !options.accepted.contains(&self.acceptance(subject)));
        let open: HashSet<&String> = subjects.iter().collect();
        for remedy in &mut self.remedies {
            if let Remedy::LeaveOut(people) = remedy {
                people.retain(|person| open.contains(&person.name));
            }
        }
        (!subjects.is_empty()).then_some(ListQuestion { subjects, ..self })
    }

    /// A doubt about the whole text quotes a line only as an example, so its answer outlasts edits.
    fn acceptance(&self, subject: &str) -> Accepted {
        let about = match self.doubt {
            Doubt::MayBeChat | Doubt::Timestamps | Doubt::LongSpeakers | Doubt::DroppedCells => String::new(),
            Doubt::Status => format!("{}={subject}", self.place),
            _ => subject.to_owned(),
        };
        Accepted { doubt: self.doubt, about }
    }

    /// Whether it can hide a name. Nothing else matters in a list of people to leave out or to favour.
    pub(super) fn affects_names(&self) -> bool {
        use Doubt::*;
        !matches!(self.doubt, Counts | TicketNumbers | MostCoins | Repeats | LookAlike | OddEntries | Bots)
            && !matches!(self.doubt, FirstRow | StarredTickets)
    }
}

impl fmt::Display for ListQuestion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (what, place) = (quoted_list(&self.subjects), excerpt(&self.place));
        f.write_str(&match self.doubt {
            Doubt::OtherTables => t!("roster.ask.other_tables", what = what, place = place),
            Doubt::FirstRow => t!("roster.ask.first_row", what = what),
            Doubt::AboveHeading => t!("roster.ask.above_heading", what = what, place = place),
            Doubt::DroppedCells => t!("roster.ask.dropped_cells", what = what, place = place),
            Doubt::SwallowedRows => t!("roster.ask.swallowed_rows", what = what, place = place),
            Doubt::EmailsAsNames => t!("roster.ask.emails_as_names", what = what),
            Doubt::NamelessRows => t!("roster.ask.nameless_rows", what = what, place = place),
            Doubt::HiddenRows => t!("roster.ask.hidden_rows", what = what),
            Doubt::Status => t!("roster.ask.status", what = what, place = place),
            Doubt::Counts => t!("roster.ask.counts", what = what),
            Doubt::TicketNumbers => t!("roster.ask.ticket_numbers", what = what, place = place),
            Doubt::CountsInNames => t!("roster.ask.counts_in_names", what = what, place = place),
            Doubt::StarredTickets => t!("roster.ask.starred_tickets", what = what),
            Doubt::MostCoins => t!("roster.ask.most_coins", what = what, place = place),
            Doubt::WholeLines => t!("roster.ask.whole_lines", what = what),
            Doubt::SplitLines => t!("roster.ask.split_lines", what = what),
            Doubt::SpacedNames => t!("roster.ask.spaced_names", what = what),
            Doubt::MayBeChat => t!("roster.ask.may_be_chat", what = what),
            Doubt::Timestamps => t!("roster.ask.timestamps", what = what),
            Doubt::NamesInChat => t!("roster.ask.names_in_chat", what = what),
            Doubt::LongSpeakers => t!("roster.ask.long_speakers", what = what),
            Doubt::Keyword => t!("roster.ask.keyword", what = what, place = place),
            Doubt::Bots => t!("roster.ask.bots", what = what),
            Doubt::Repeats => t!("roster.ask.repeats", what = what),
            Doubt::LookAlike => t!("roster.ask.look_alike", what = what),
            Doubt::OddEntries => t!("roster.ask.odd_entries", what = what),
        })
    }
}
