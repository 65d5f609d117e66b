//! Which columns hold the names, the tickets and a chat's messages.

use super::profile::{Profile, Profiles};
use super::shape::Table;
use crate::draw::roster::cells::{is_data, is_placeholder};
use crate::draw::roster::error::{Problem, RosterError};
use crate::draw::roster::grid::Row;
use crate::draw::roster::headings::{self, Heading, Sureness};
use crate::draw::roster::options::{ListLayout, ListOptions, Remedy};
use crate::draw::roster::vocabulary::*;

/// Columns count from 0.
#[derive(Clone, Debug, Default)]
pub(in crate::draw::roster) struct Columns {
    pub names: Vec<usize>,
    /// Whether the names are a given and a family name that were found by their headings.
    pub are_halves: bool,
    pub tickets: Option<usize>,
    /// Set if the table is read as a chat.
    pub messages: Option<usize>,
    /// The e-mail addresses, which tell namesakes apart.
    pub addresses: Option<usize>,
}

impl Columns {
    pub fn find(table: &Table, profiles: &Profiles, options: &ListOptions) -> Result<Columns, RosterError> {
        let chosen = |wanted: &String| resolve(table, profiles, wanted);
        let chosen_tickets = options.tickets_column.as_ref().map(chosen).transpose()?;
        let mut names = options.columns.iter().map(chosen).collect::<Result<Vec<_>, _>>()?;
        if names.is_empty() {
            let found = by_heading(table, profiles).or_else(|| by_content(table, profiles, chosen_tickets));
            names = found.ok_or_else(|| which_column(table, profiles))?;
        }
        let headed = |words: Words| {
            let mut columns = table.headings()?.columns_where(move |cell| Heading::of(cell).is(words));
            columns.find(|column| !names.contains(column))
        };
        let is_speakers = table.heading(names[0]).is_some_and(|heading| {
            let heading = Heading::of(heading);
            // Many a form has "Username" and "Comment".
            (heading.is(SPEAKER) && !heading.is(PERSON)) || heading.has(WRITER)
        });
        let headed_tickets =
            headed(TICKETS).filter(|&column| !holds_kinds_of_ticket(table, profiles, column));
        let tickets = chosen_tickets.or(headed_tickets);
        let chosen_messages = options.message_column.as_ref().map(chosen).transpose()?;
        let is_chat = (is_speakers && options.columns.is_empty() && tickets.is_none())
            || options.keyword().is_some()
            || options.layout == Some(ListLayout::Chat);
        let mentions_messages = || {
            let columns = table.headings()?.columns_where(|cell| Heading::of(cell).has(MESSAGE));
            only(
                columns.filter(|it| !names.contains(it) && profiles.get(*it).is_some_and(|it| !it.is_data())),
            )
        };
        Ok(Columns {
            tickets: tickets.filter(|_| !options.ignores_tickets),
            messages: chosen_messages.or(headed(MESSAGE).or_else(mentions_messages).filter(|_| is_chat)),
            addresses: profiles
                .iter()
                .find(|(it, profile)| profile.is_emails() && !names.contains(it))
                .map(|it| it.0),
            are_halves: options.columns.is_empty() && names.len() > 1,
            names,
        })
    }

    /// The row's name as it is written. Korean, Chinese and Japanese put the family name first, with no space.
    pub fn name_in(&self, row: &Row) -> String {
        let parts: Vec<&str> = self.names.iter().filter_map(|&column| row.text(column)).collect();
        let is_east_asian =
            |c: char| ('\u{3040}'..='힣').contains(&c) || ('\u{1100}'..='\u{11ff}').contains(&c);
        match parts[..] {
            [given, family] if self.are_halves && family.starts_with(is_east_asian) => {
                format!("{family}{given}")
            }
            _ => parts.join(" "),
        }
    }
}

/// Under "Ticket" may stand "General" and "VIP".
fn holds_kinds_of_ticket(table: &Table, profiles: &Profiles, column: usize) -> bool {
    let is_word = |(value, _): &(&str, usize)| value.starts_with(char::is_alphabetic);
    Heading::of(&table.column_name(column)).is(ONE_TICKET)
        && profiles.get(column).is_some_and(|profile| profile.values().iter().all(is_word))
}

/// The column meant by a heading, "2" or "B". "2:" is the second column even beside a heading "2".
pub(super) fn resolve(table: &Table, profiles: &Profiles, wanted: &str) -> Result<usize, RosterError> {
    let is_wanted = |cell: &str| headings::same(cell.trim_matches('"'), wanted);
    let by_heading = table.headings().and_then(|row| row.columns_where(is_wanted).next());
    let place = match wanted.trim().as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter.to_ascii_uppercase() - b'A')),
        _ => wanted.split(':').next().and_then(|number| number.trim().parse::<usize>().ok()?.checked_sub(1)),
    };
    let exists = |column: &usize| profiles.get(*column).is_some() || table.heading(*column).is_some();
    // A sheet's only column is its first, wherever it stands.
    let only = profiles.iter().next().filter(|_| place == Some(0) && profiles.iter().nth(1).is_none());
    by_heading.or(place.filter(exists)).or(only.map(|(column, _)| column)).ok_or_else(|| {
        Problem::NoSuchColumn { wanted: wanted.into(), columns: describe(table) }.with([Remedy::Column])
    })
}

/// A column whose heading speaks of names.
struct Headed {
    column: usize,
    heading: Heading,
    /// The least is the best.
    rank: (bool, bool, Sureness),
}

impl Headed {
    fn holds_names(&self) -> bool {
        !self.rank.1
    }
}

fn by_heading(table: &Table, profiles: &Profiles) -> Option<Vec<usize>> {
    let headings = table.headings()?;
    let marked = headings.cells.iter().filter_map(|cell| {
        let heading = Heading::of(&cell.text);
        Some((cell.column, heading.sureness()?, heading))
    });
    let marked: Vec<(usize, Sureness, Heading)> = marked.collect();
    let filled = |column: usize| profiles.get(column).map_or(0, |profile| profile.filled);
    let related = marked.iter().filter(|(_, sureness, _)| *sureness != Sureness::Unrelated);
    let fullest = related.map(|(column, ..)| filled(*column)).max().unwrap_or(0);
    let headed = marked.into_iter().map(|(column, sureness, heading)| {
        let holds_names = profiles.get(column).is_some_and(|profile| {
            // Under "Participants" or "User", numbers are a count or an ID.
            let is_count = profile.is_numbers() && !heading.has(NAME);
            let is_constant = profile.different() == 1 && profile.filled > 1;
            2 * profile.filled >= fullest && !profile.is_emails() && !is_count && !is_constant
        });
        Headed { column, heading, rank: (sureness == Sureness::Unrelated, !holds_names, sureness) }
    });
    let headed: Vec<Headed> = headed.collect();
    let best = headed.iter().min_by_key(|headed| headed.rank)?;
    if table.body().is_empty() {
        return Some(vec![best.column]);
    }
    let is_poor = profiles.get(best.column).is_none_or(Profile::is_emails);
    if is_poor {
        let full_names = only(profiles.iter().filter(|(_, profile)| profile.is_full_names()));
        let has_words = profiles.iter().any(|(_, profile)| !profile.is_data());
        let fallback = (profiles.get(best.column).is_some() || !has_words).then_some(best.column);
        return full_names.map(|(column, _)| column).or(fallback).map(|column| vec![column]);
    }
    halves(table, &headed, best)
        .or_else(|| Some(vec![only(headed.iter().filter(|h| h.rank == best.rank))?.column]))
}

/// The given name's column and the family name's, unless a column of whole names is the better choice.
fn halves(table: &Table, headed: &[Headed], best: &Headed) -> Option<Vec<usize>> {
    let half = |words: Words| {
        let halves = headed.iter().filter(|h| h.heading.is_half(words) && !h.heading.is(SECOND_FAMILY));
        // One family can share its name, so the contents count for little.
        let halves = halves
            .filter(|h| h.rank.0 == best.rank.0 && table.body().iter().any(|r| r.text(h.column).is_some()));
        halves.min_by_key(|h| (!h.heading.is(words), h.rank.2))
    };
    let is_filled =
        |h: &Headed| table.body().iter().all(|row| row.text(h.column).is_some_and(|it| !is_data(it)));
    let mut plain = headed.iter().filter(|h| h.heading.is(NAME) || h.heading.is(NAME_IN_TABLE));
    let plain = plain.find(|h| h.holds_names() || is_filled(h));
    let includes = |whole: &Headed, part: &Headed| {
        let rows =
            table.body().iter().filter_map(|row| Some((row.text(whole.column)?, row.text(part.column)?)));
        let verdicts: Vec<bool> =
            rows.take(100).map(|(whole, part)| whole != part && whole.contains(part)).collect();
        2 * verdicts.iter().filter(|&&includes| includes).count() > verdicts.len()
    };
    let (given, family) = match (half(GIVEN), half(FAMILY), plain) {
        (Some(given), Some(family), None) if given.heading.is(GIVEN) || given.rank.2 <= best.rank.2 => {
            (given, family)
        }
        // Beside one half of a name, "Name" is the other half, unless it has both.
        (Some(given), None, Some(plain)) if !includes(plain, given) && given.heading.is(GIVEN) => {
            (given, plain)
        }
        (None, Some(family), Some(plain)) if !includes(plain, family) && family.heading.is(FAMILY) => {
            (plain, family)
        }
        _ => return None,
    };
    // A guest may have given a display name and no other.
    let lacks = |row: &Row, column: usize| row.text(column).is_none_or(is_placeholder);
    let nameless = || table.body().iter().filter(|row| lacks(row, given.column) && lacks(row, family.column));
    let has_both = |whole: &Headed| {
        let holds = |row: &Row, half: usize| {
            row.text(whole.column).zip(row.text(half)).is_some_and(|(a, b)| a.contains(b))
        };
        table.body().iter().any(|row| holds(row, given.column) && holds(row, family.column))
    };
    let wholes = headed
        .iter()
        .filter(|h| h.holds_names() && !h.rank.0 && ![given.column, family.column].contains(&h.column));
    if let Some(whole) = wholes
        .filter(|h| h.rank.2 <= Sureness::Qualified)
        .find(|h| has_both(h) && nameless().any(|row| !lacks(row, h.column)))
    {
        return Some(vec![whole.column]);
    }
    let headed_as =
        |words: Words| table.headings()?.columns_where(move |cell| Heading::of(cell).is(words)).next();
    let columns = [Some(given.column), headed_as(INFIX), Some(family.column), headed_as(SECOND_FAMILY)];
    (given.column != family.column).then(|| columns.into_iter().flatten().collect())
}

/// With no heading to go by: the one column that is not row numbers, dates, addresses or a few notes.
fn by_content(table: &Table, profiles: &Profiles, tickets: Option<usize>) -> Option<Vec<usize>> {
    let headings = table.headings().into_iter().flat_map(|row| row.texts());
    if headings.filter(|cell| Heading::of(cell).sureness().is_some()).count() > 0 {
        return None;
    }
    let rows = table.body().len();
    let others = || profiles.iter().filter(|(column, _)| Some(*column) != tickets);
    if !table.is_wide() {
        let fullest = others().max_by_key(|(column, profile)| (profile.filled, std::cmp::Reverse(*column)));
        return Some(vec![fullest.map_or(0, |(column, _)| column)]);
    }
    let first = profiles.iter().next().map(|(column, _)| column);
    let numbers_rows = |column: usize, profile: &Profile| Some(column) == first && profile.is_row_numbers();
    let columns =
        || others().filter(|(column, profile)| 3 * profile.filled > rows && !numbers_rows(*column, profile));
    let is_aside = |profile: &Profile| profile.is_data() && (tickets.is_some() || !profile.may_be_counts());
    let found = only(columns()).or_else(|| only(columns().filter(|(_, profile)| !is_aside(profile))));
    found.map(|(column, _)| vec![column])
}

fn which_column(table: &Table, profiles: &Profiles) -> RosterError {
    let mut remedies = vec![Remedy::Column];
    let counts = profiles.iter().skip(1).find(|(_, profile)| profile.may_be_counts());
    remedies.extend(counts.map(|(column, _)| Remedy::TicketsColumn(table.column_name(column))));
    if table.sheet.is_none() && !table.has_headings && counts.is_none() {
        remedies.extend([ListLayout::Lines, ListLayout::Flow].map(Remedy::Layout));
    }
    Problem::WhichColumn(describe(table)).with(remedies)
}

/// Each column's number and top cell.
fn describe(table: &Table) -> Vec<String> {
    let body = table.body();
    let top = table.headings().or_else(|| body.iter().find(|row| row.is_wide())).or(body.first());
    let cells = top.into_iter().flat_map(|row| &row.cells);
    cells.map(|cell| format!("{} \"{}\"", cell.column + 1, cell.text)).collect()
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
