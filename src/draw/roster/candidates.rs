//! The last steps to a list: repeats merged, people left out, and members' tickets multiplied.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use super::notice::{Notice, Notices};
use super::options::{ListOptions, Person};
use super::spelling::{folded, matching_key, outline, seen_part};
use crate::draw::entrant::Entrant;

/// Someone who was read, and who is in the draw unless left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Candidate {
    pub person: Person,
    pub tickets: u32,
    /// Before a member's are multiplied.
    pub listed_tickets: u32,
    pub line: usize,
    pub left_out: Option<LeftOut>,
    /// Named on the list of those to leave out, though perhaps let in.
    pub is_excluded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LeftOut {
    /// Named on the list of those to leave out.
    Excluded,
    Unticked,
}

impl Candidate {
    pub fn is_in(&self) -> bool {
        self.left_out.is_none()
    }

    pub fn entrant(&self) -> Entrant {
        Entrant::new(&self.person.name, self.tickets)
    }
}

pub(super) fn from_entrants(
    mut entrants: Vec<(usize, Entrant)>,
    options: &ListOptions,
    notices: &mut Notices,
) -> Vec<Candidate> {
    spell_twins_alike(&mut entrants);
    if options.merge {
        entrants = merged(entrants, notices);
    }
    let excluded: HashSet<String> = options.exclude.iter().map(|name| matching_key(name)).collect();
    let unticked: HashSet<&Person> = options.unticked.iter().collect();
    let let_in: HashSet<&Person> = options.let_in.iter().collect();
    let mut seen: HashMap<String, usize> = HashMap::new();
    let (mut candidates, mut is_any_listed) = (Vec::new(), false);
    for (line, Entrant { name, tickets }) in entrants {
        let namesakes_before = *seen.entry(name.clone()).and_modify(|count| *count += 1).or_default();
        let person = Person { name, namesakes_before };
        let is_excluded = !excluded.is_empty() && excluded.contains(&matching_key(&person.name));
        let left_out = if unticked.contains(&person) {
            Some(LeftOut::Unticked)
        } else {
            (is_excluded && !let_in.contains(&person)).then_some(LeftOut::Excluded)
        };
        is_any_listed |= is_excluded;
        candidates.push(Candidate { person, tickets, listed_tickets: tickets, line, left_out, is_excluded });
    }
    let names = |reason| -> Vec<String> {
        candidates.iter().filter(|c| c.left_out == Some(reason)).map(|c| c.person.name.clone()).collect()
    };
    notices.naming(Notice::Excluded, names(LeftOut::Excluded));
    if !excluded.is_empty() && !is_any_listed {
        notices.add(Notice::NoneExcluded);
    }
    notices.naming(Notice::Unticked, names(LeftOut::Unticked));
    give_bonus(&mut candidates, options, notices);
    note_twins(&candidates, notices);
    candidates
}

/// Only names that are equal get numbers, so names that look equal are made so.
fn spell_twins_alike(entrants: &mut [(usize, Entrant)]) {
    let mut first: HashMap<String, String> = HashMap::new();
    for (_, Entrant { name, .. }) in entrants {
        *name = first.entry(seen_part(name).into_owned()).or_insert_with(|| name.clone()).clone();
    }
}

fn merged(entrants: Vec<(usize, Entrant)>, notices: &mut Notices) -> Vec<(usize, Entrant)> {
    let total = entrants.len();
    let mut kept: Vec<(usize, Entrant)> = Vec::new();
    let mut places: HashMap<String, usize> = HashMap::new();
    let mut repeated = Vec::new();
    for (line, entrant) in entrants {
        match places.entry(folded(&entrant.name)) {
            Entry::Occupied(place) => {
                let first = &mut kept[*place.get()].1;
                first.tickets = first.tickets.max(entrant.tickets);
                repeated.push(*place.get());
            }
            Entry::Vacant(place) => {
                place.insert(kept.len());
                kept.push((line, entrant));
            }
        }
    }
    repeated.sort_unstable();
    repeated.dedup();
    let names = repeated.into_iter().map(|place| kept[place].1.name.clone()).collect();
    notices.naming(|names| Notice::Merged { repeats: total - kept.len(), names }, names);
    kept
}

fn give_bonus(candidates: &mut [Candidate], options: &ListOptions, notices: &mut Notices) {
    if options.bonus.is_empty() {
        return;
    }
    let members: HashSet<String> = options.bonus.iter().map(|name| matching_key(name)).collect();
    let (factor, mut names) = (options.bonus_tickets.max(1), Vec::new());
    for member in
        candidates.iter_mut().filter(|c| c.is_in() && members.contains(&matching_key(&c.person.name)))
    {
        member.tickets = member.tickets.saturating_mul(factor);
        names.push(member.person.name.clone());
    }
    notices.add(if names.is_empty() { Notice::NoBonus } else { Notice::Bonus { factor, names } });
}

/// Names that are repeated, and names that only look the same.
fn note_twins(candidates: &[Candidate], notices: &mut Notices) {
    let (mut repeated, mut alike) = (Vec::new(), Vec::new());
    let mut counts: HashMap<String, usize> = HashMap::new();
    let mut outlines: HashMap<String, &Candidate> = HashMap::new();
    for candidate in candidates.iter().filter(|candidate| candidate.is_in()) {
        let name = &candidate.person.name;
        match *counts.entry(folded(name)).and_modify(|count| *count += 1).or_insert(1) {
            1 => {
                let first = *outlines.entry(outline(&seen_part(name))).or_insert(candidate);
                if first != candidate {
                    let placed =
                        |c: &Candidate| format!("{} ({})", c.person.name, t!("roster.line", line = c.line));
                    alike.push(format!("{} / {}", placed(first), placed(candidate)));
                }
            }
            2 => repeated.push(name.clone()),
            _ => {}
        }
    }
    notices.naming(Notice::Repeated, repeated);
    notices.naming(Notice::LookAlike, alike);
}
