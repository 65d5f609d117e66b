//! Name lists: what one is, and reading one from whatever people have.

mod entries;
mod error;
mod headings;
mod lines;
mod notice;
mod read;
mod table;
#[cfg(test)]
mod tests;
mod workbook;

use std::collections::{HashMap, HashSet};

use super::entrant::Entrant;
use super::rules::v1::names::{is_blank, tidy};
use error::Problem;
pub use error::RosterError;
pub(crate) use read::{MAX_FILE_BYTES, Reading, read_bytes, read_text};

/// The most coins, that is tickets, that a draw can have.
pub const MAX_COINS: usize = 1000;
const MAX_NAME_CHARACTERS: usize = 200;

/// A list that can be drawn from: at least two entrants and at most [`MAX_COINS`] tickets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    entrants: Vec<Entrant>,
}

impl Roster {
    /// Checks the entrants and tidies their names: NFC, single spaces, no invisible or control characters.
    /// An error's line is the entrant's place in the list, from 1.
    pub fn new(entrants: impl IntoIterator<Item = Entrant>) -> Result<Roster, RosterError> {
        Roster::from_lines((1..).zip(entrants))
    }

    fn from_lines(lines: impl IntoIterator<Item = (usize, Entrant)>) -> Result<Roster, RosterError> {
        let (mut entrants, mut coins) = (Vec::new(), 0);
        for (line, Entrant { name, tickets }) in lines {
            let name = tidy(&name);
            coins += u64::from(tickets);
            if name.is_empty() {
                return Err(Problem::NoName { line }.into());
            } else if name.chars().count() > MAX_NAME_CHARACTERS {
                return Err(Problem::LongName { line }.into());
            } else if tickets == 0 {
                return Err(Problem::BadTickets { line, value: tickets.to_string() }.into());
            } else if coins > MAX_COINS as u64 {
                return Err(Problem::TooManyCoins { line }.into());
            }
            entrants.push(Entrant { name, tickets });
        }
        match entrants.len() {
            0 => Err(Problem::Empty.into()),
            1 => Err(Problem::OneEntrant.into()),
            _ => Ok(Roster { entrants }),
        }
    }

    /// The names `1` to `players`.
    pub(crate) fn numbered(players: usize) -> Result<Roster, RosterError> {
        if !(2..=MAX_COINS).contains(&players) {
            return Err(Problem::PlayerCount { players }.into());
        }
        Roster::new((1..=players).map(|number| Entrant::new(number.to_string(), 1)))
    }

    /// In the order given.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// The sum of the tickets.
    pub fn coins(&self) -> usize {
        self.entrants.iter().map(|entrant| entrant.tickets as usize).sum()
    }

    /// A different label for each entrant: the name, and a number after it if it is repeated.
    pub fn labels(&self) -> Vec<String> {
        let repeated: HashSet<&str> = self.repeated_names().into_iter().collect();
        let mut taken: HashSet<String> = self.entrants.iter().map(|entrant| entrant.name.clone()).collect();
        let mut last_number: HashMap<&str, usize> = HashMap::new();
        let mut labels = Vec::new();
        for Entrant { name, .. } in &self.entrants {
            let mut label = name.clone();
            // Someone else may really be called "Ada (1)".
            while repeated.contains(name.as_str()) && !taken.insert(label.clone()) {
                let number = last_number.entry(name).or_default();
                *number += 1;
                label = format!("{name} ({number})");
            }
            labels.push(label);
        }
        labels
    }

    /// The list as it could be typed. Reading this gives the same entrants.
    pub(crate) fn to_text(&self) -> String {
        lines::write(&self.entrants)
    }

    /// The list less the entrants at these indices.
    pub fn without(&self, indices: &[usize]) -> Result<Roster, RosterError> {
        let kept = self.entrants.iter().enumerate().filter(|(index, _)| !indices.contains(index));
        Roster::new(kept.map(|(_, entrant)| entrant.clone()))
    }

    fn repeated_names(&self) -> Vec<&str> {
        let mut counts: HashMap<&str, usize> = HashMap::new();
        let names = self.entrants.iter().map(|entrant| entrant.name.as_str());
        names.filter(|name| *counts.entry(name).and_modify(|count| *count += 1).or_insert(1) == 2).collect()
    }
}

#[cfg(test)]
impl std::str::FromStr for Roster {
    type Err = RosterError;

    fn from_str(text: &str) -> Result<Roster, RosterError> {
        read_text(text, None).map(|reading| reading.roster)
    }
}
