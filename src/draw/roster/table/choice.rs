//! Which of a file's tables is read.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::blocks::sureness;
use super::profile::Profiles;
use super::shape::{Subject, Table};
use crate::draw::roster::error::{Problem, RosterError};
use crate::draw::roster::findings::Findings;
use crate::draw::roster::headings::{self, Heading, Sureness};
use crate::draw::roster::notice::Notice;
use crate::draw::roster::options::{Doubt, ListOptions, Remedy};

/// The index of the table that was asked for, or else of the likeliest.
pub(in crate::draw::roster) fn choose(
    tables: &[Table],
    options: &ListOptions,
    findings: &mut Findings,
) -> Result<usize, RosterError> {
    let numbered = || (1..).zip(tables).map(|(number, table)| format!("{number} \"{}\"", table.name()));
    match (options.block, tables.len()) {
        (_, 0) => Err(Problem::Empty.into()),
        (Some(wanted), count) if (1..=count).contains(&wanted) => Ok(wanted - 1),
        (Some(wanted), _) => {
            Err(Problem::NoSuchBlock { wanted, tables: numbered().collect() }.with([Remedy::Block]))
        }
        (None, 1) => Ok(0),
        (None, _) => {
            let index = likeliest(tables, options);
            let mut others: Vec<String> = numbered().collect();
            let rivals =
                rivals(tables, index, options).map(|at| format!("{}: {}", at + 1, tables[at].name()));
            findings.ask_at(Doubt::OtherTables, &others[index], rivals, [Remedy::Block]);
            findings.add(Notice::OtherTables { read: others.remove(index), others });
            Ok(index)
        }
    }
}

/// On the first sheet that has names: the section about the audience, or else the one with the most people.
fn likeliest(tables: &[Table], options: &ListOptions) -> usize {
    let mut sheet_number = 0;
    let ranked = tables.iter().enumerate().map(|(index, table)| {
        sheet_number += usize::from(index > 0 && tables[index - 1].sheet != table.sheet);
        let table = table.as_chosen(options);
        let cells = || table.headings().into_iter().flat_map(|row| row.texts());
        let wanted =
            options.wanted_columns().filter(|wanted| cells().any(|cell| headings::same(cell, wanted)));
        let people = people(&table);
        let is_headed = table.headings().and_then(sureness).is_some();
        let size = if people > 0 { people } else { table.body().len() };
        let subject = Subject::of(table.titles().last());
        (wanted.count(), people > 0, is_headed, Reverse(sheet_number), subject, size, Reverse(index))
    });
    ranked.max().map_or(0, |(.., Reverse(index))| index)
}

/// How many different names stand under its headings for names.
fn people(table: &Table) -> usize {
    let Some(headings) = table.headings() else { return 0 };
    let profiles = Profiles::of(table.body());
    let columns = headings.columns_where(|cell| Heading::of(cell).sureness().is_some());
    let of_words = columns.filter_map(|column| profiles.get(column)).filter(|profile| !profile.is_data());
    of_words.map(|profile| profile.different()).max().unwrap_or(0)
}

/// The other tables that have people whom the chosen one lacks, unless their titles say that those are not meant.
fn rivals<'a>(
    tables: &'a [Table],
    chosen: usize,
    options: &'a ListOptions,
) -> impl Iterator<Item = usize> + 'a {
    let subject = |index: usize| Subject::of(tables[index].titles().last());
    let entered = names(&tables[chosen].as_chosen(options));
    (0..tables.len()).filter(move |&index| {
        let table = tables[index].as_chosen(options);
        let has_others =
            || if entered.is_empty() { table.body().len() > 1 } else { !names(&table).is_subset(&entered) };
        index != chosen && subject(index) >= subject(chosen) && has_others()
    })
}

/// What stands under a heading for names, or with no headings in a column of full names.
fn names<'a>(table: &Table<'a>) -> HashSet<&'a str> {
    let profiles = Profiles::of(table.body());
    let of_names = profiles.iter().filter(|(column, profile)| match table.heading(*column) {
        Some(heading) => {
            Heading::of(heading).sureness().is_some_and(|it| it != Sureness::Unrelated) && !profile.is_data()
        }
        None => profile.filled > 1 && profile.is_full_names(),
    });
    of_names.flat_map(|(_, profile)| profile.values()).map(|(name, _)| name).collect()
}
