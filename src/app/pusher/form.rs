//! What the host has typed and chosen in the panels, beside the list.

use std::borrow::Cow;
use std::collections::HashSet;

use bevy::prelude::*;

use super::playback::Ceremony;
use crate::draw::{Announcement, Lineup, Roster, Round, Rules};
use crate::{relay, seed};

/// A round must leave the host this long to announce the code.
const LEAST_LEAD_SECONDS: i64 = 30;
pub const LONGEST_WAIT_MINUTES: u32 = 7 * 24 * 60;

#[derive(Resource, Default)]
pub struct Form {
    pub tab: Tab,
    pub options: DrawOptions,
    /// As it was typed or pasted.
    pub seed: String,
    pub pasted_round: String,
    /// Why the pasted text is not the round.
    pub paste_problem: Option<String>,
    /// Part of a name to mark among the coins.
    pub find: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub enum Tab {
    #[default]
    Draw,
    History,
    Audit,
}

impl Form {
    /// Whether the name is one that the host is looking for.
    pub fn finds(&self, name: &str) -> bool {
        !self.find.is_empty() && name.to_lowercase().contains(&self.find.trim().to_lowercase())
    }
}

/// What is locked together with the list.
#[derive(Clone, Debug, PartialEq)]
pub struct DrawOptions {
    pub aim: Aim,
    pub teams: usize,
    pub rules: Rules,
    pub title: String,
    /// One a line, for the places in order. An empty line is a place with no prize.
    pub prizes: String,
    /// One a line.
    pub team_names: String,
    /// What the last coin's owner gets.
    pub forfeit: String,
    pub seed_source: SeedSource,
    pub wait_minutes: u32,
    /// A round's number, in place of the wait.
    pub round: String,
    pub relay: String,
}

/// What the draw is for. All but the first give everyone a place, and are told apart by the places' prizes, so that
/// the code and the receipt hold them too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Winners,
    Order,
    Teams,
    LastLoses,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SeedSource {
    Dice,
    Beacon,
}

impl Default for DrawOptions {
    fn default() -> DrawOptions {
        DrawOptions {
            aim: Aim::Winners,
            teams: 2,
            rules: Rules::default(),
            title: String::new(),
            prizes: String::new(),
            team_names: String::new(),
            forfeit: String::new(),
            seed_source: SeedSource::Dice,
            wait_minutes: 2,
            round: String::new(),
            relay: String::new(),
        }
    }
}

impl DrawOptions {
    /// The options that gave this announcement, but for its round.
    pub fn of(announcement: &Announcement, relay: Option<String>) -> DrawOptions {
        let mut prizes = announcement.prizes();
        let aim = match Ceremony::of(announcement) {
            Ceremony::Order => Aim::Order,
            Ceremony::Teams => {
                prizes = &prizes[..prizes.iter().collect::<HashSet<_>>().len()];
                Aim::Teams
            }
            Ceremony::Spotlight { place: place @ 1.. } => {
                prizes = &prizes[place..];
                Aim::LastLoses
            }
            _ => Aim::Winners,
        };
        let typed = |is_used: bool| if is_used { prizes.join("\n") } else { String::new() };
        DrawOptions {
            aim,
            teams: if aim == Aim::Teams { prizes.len() } else { DrawOptions::default().teams },
            rules: announcement.lineup().rules(),
            title: announcement.title().unwrap_or_default().to_owned(),
            prizes: typed(matches!(aim, Aim::Winners | Aim::Order)),
            team_names: typed(aim == Aim::Teams),
            forfeit: typed(aim == Aim::LastLoses),
            seed_source: if announcement.round().is_some() { SeedSource::Beacon } else { SeedSource::Dice },
            relay: relay.unwrap_or_default(),
            ..default()
        }
    }

    /// What locking would announce at this Unix time, or why it cannot.
    pub fn announce(&self, roster: Roster, winners: usize, now: i64) -> Result<Announcement, String> {
        let entrants = roster.entrants().len();
        let places = if self.aim == Aim::Winners { winners } else { entrants };
        let lineup = Lineup::new(roster, places).and_then(|lineup| lineup.with_rules(self.rules));
        let lineup = lineup.map_err(|error| error.to_string())?;
        Announcement::new(lineup, self.title.trim(), self.prizes_for(entrants)?, self.round(now)?)
            .map_err(|error| error.to_string())
    }

    fn prizes_for(&self, entrants: usize) -> Result<Vec<String>, String> {
        let text = match self.aim {
            Aim::Winners | Aim::Order => &self.prizes,
            Aim::Teams => &self.team_names,
            Aim::LastLoses => &self.forfeit,
        };
        let typed: Vec<String> = text.trim_end().lines().map(str::trim).map(str::to_owned).collect();
        let typed_or = |line: usize, usual: Cow<str>| {
            typed.get(line).filter(|text| !text.is_empty()).cloned().unwrap_or(usual.into_owned())
        };
        Ok(match self.aim {
            Aim::Winners | Aim::Order => typed.clone(),
            Aim::Teams if self.teams >= entrants => {
                return Err(t!("show.too_many_teams", teams = self.teams, entrants = entrants).into());
            }
            Aim::Teams => {
                let names: Vec<_> =
                    (0..self.teams).map(|team| typed_or(team, t!("show.team", number = team + 1))).collect();
                if names.iter().collect::<HashSet<_>>().len() < names.len() {
                    return Err(t!("show.same_teams").into());
                }
                names.into_iter().cycle().take(entrants).collect()
            }
            Aim::LastLoses => {
                [vec![String::new(); entrants - 1], vec![typed_or(0, t!("show.forfeit"))]].concat()
            }
        })
    }

    pub fn relay(&self) -> Option<String> {
        Some(self.relay.trim().to_owned()).filter(|relay| !relay.is_empty())
    }

    fn round(&self, now: i64) -> Result<Option<Round>, String> {
        if self.seed_source == SeedSource::Dice {
            return Ok(None);
        }
        self.relay().as_deref().map(relay::parse_url).transpose()?;
        let typed = seed::clean(&self.round).seed;
        if typed.is_empty() {
            return Ok(Some(Round::first_from(now + 60 * i64::from(self.wait_minutes))));
        }
        let round = typed.parse::<Round>().map_err(|error| error.to_string())?;
        if round.unix_time() < now + LEAST_LEAD_SECONDS {
            let (time, seconds) = (round.utc(), LEAST_LEAD_SECONDS);
            return Err(t!("locking.round_not_ahead", round = round, time = time, seconds = seconds).into());
        }
        Ok(Some(round))
    }
}
