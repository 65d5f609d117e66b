//! The last steps to a list: repeats merged, people left out, and members' tickets multiplied.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::findings::Findings;
use super::listings::Listing;
use super::notice::Notice;
use super::options::{ListOptions, Person};
use super::spelling::{folded, matching_key, seen_part};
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
    /// Which of the people of this name it is, as far as their e-mail addresses tell. The same for repeats.
    pub(super) bearer: usize,
    /// Whether its row or line lacks what the others have.
    pub(super) stands_out: bool,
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

pub(super) fn from_listings(
    mut listings: Vec<Listing>,
    options: &ListOptions,
    findings: &mut Findings,
) -> Vec<Candidate> {
    spell_twins_alike(&mut listings);
    let mut listings: Vec<(usize, Listing)> = bearers(&listings).into_iter().zip(listings).collect();
    if options.merge {
        listings = merged(listings, findings);
    }
    let excluded: HashSet<String> = options.exclude.iter().map(|name| matching_key(name)).collect();
    let unticked: HashSet<&Person> = options.unticked.iter().collect();
    let let_in: HashSet<&Person> = options.let_in.iter().collect();
    let mut seen: HashMap<String, usize> = HashMap::new();
    let (mut candidates, mut is_any_listed) = (Vec::new(), false);
    for (bearer, Listing { line, name, tickets, stands_out, .. }) in listings {
        let tickets = tickets.unwrap_or(1);
        let namesakes_before = *seen.entry(name.clone()).and_modify(|count| *count += 1).or_default();
        let person = Person { name, namesakes_before };
        let is_excluded = !excluded.is_empty() && excluded.contains(&matching_key(&person.name));
        let left_out = if unticked.contains(&person) {
            Some(LeftOut::Unticked)
        } else {
            (is_excluded && !let_in.contains(&person)).then_some(LeftOut::Excluded)
        };
        is_any_listed |= is_excluded;
        candidates.push(Candidate {
            person,
            tickets,
            listed_tickets: tickets,
            line,
            left_out,
            is_excluded,
            bearer,
            stands_out,
        });
    }
    let names = |reason| -> Vec<String> {
        candidates.iter().filter(|c| c.left_out == Some(reason)).map(|c| c.person.name.clone()).collect()
    };
    findings.naming(Notice::Excluded, names(LeftOut::Excluded));
    if !excluded.is_empty() && !is_any_listed {
        findings.add(Notice::NoneExcluded);
    }
    findings.naming(Notice::Unticked, names(LeftOut::Unticked));
    give_bonus(&mut candidates, options, findings);
    candidates
}

/// Only names that are equal get numbers, so names that look equal are made so.
fn spell_twins_alike(listings: &mut [Listing]) {
    let mut first: HashMap<String, String> = HashMap::new();
    for Listing { name, .. } in listings {
        *name = first.entry(seen_part(name).into_owned()).or_insert_with(|| name.clone()).clone();
    }
}

/// For each listing, which of its name's addresses it has. One with no address counts as the first.
fn bearers(listings: &[Listing]) -> Vec<usize> {
    let mut addresses: HashMap<String, HashMap<&str, usize>> = HashMap::new();
    let bearers = listings.iter().map(|listing| {
        let Some(address) = &listing.address else { return 0 };
        let known = addresses.entry(folded(&listing.name)).or_default();
        let next = known.len();
        *known.entry(address).or_insert(next)
    });
    bearers.collect()
}

fn merged(listings: Vec<(usize, Listing)>, findings: &mut Findings) -> Vec<(usize, Listing)> {
    let total = listings.len();
    let mut kept: Vec<(usize, Listing)> = Vec::new();
    let mut places: HashMap<(String, usize), usize> = HashMap::new();
    let mut repeated = BTreeSet::new();
    for (bearer, listing) in listings {
        let place = *places.entry((folded(&listing.name), bearer)).or_insert(kept.len());
        match kept.get_mut(place) {
            Some((_, first)) => {
                first.tickets = first.tickets.max(listing.tickets);
                repeated.insert(place);
            }
            None => kept.push((bearer, listing)),
        }
    }
    let names = repeated.into_iter().map(|place| kept[place].1.name.clone()).collect();
    findings.naming(|names| Notice::Merged { repeats: total - kept.len(), names }, names);
    kept
}

fn give_bonus(candidates: &mut [Candidate], options: &ListOptions, findings: &mut Findings) {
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
    findings.add(if names.is_empty() { Notice::NoBonus } else { Notice::Bonus { factor, names } });
}
