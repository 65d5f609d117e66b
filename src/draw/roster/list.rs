//! A list that has been checked.

use std::collections::HashMap;

use super::error::{Problem, RosterError};
use super::limits::{MAX_COINS, MAX_NAME_CHARACTERS};
use crate::draw::entrant::Entrant;
use crate::draw::rules::v1::names::tidy;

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

    pub(super) fn from_lines(
        lines: impl IntoIterator<Item = (usize, Entrant)>,
    ) -> Result<Roster, RosterError> {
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
        let mut counts: HashMap<&str, usize> = HashMap::new();
        for entrant in &self.entrants {
            *counts.entry(&entrant.name).or_default() += 1;
        }
        let mut last_number: HashMap<&str, usize> = HashMap::new();
        let mut labels = Vec::new();
        for Entrant { name, .. } in &self.entrants {
            let mut label = name.clone();
            // Someone else may really be called "Ada (1)".
            while counts[name.as_str()] > 1 && counts.contains_key(label.as_str()) {
                let number = last_number.entry(name).or_default();
                *number += 1;
                label = format!("{name} ({number})");
            }
            labels.push(label);
        }
        labels
    }

    /// The list less the entrants at these indices.
    pub fn without(&self, indices: &[usize]) -> Result<Roster, RosterError> {
        let kept = self.entrants.iter().enumerate().filter(|(index, _)| !indices.contains(index));
        Roster::new(kept.map(|(_, entrant)| entrant.clone()))
    }
}
