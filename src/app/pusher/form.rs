//! What the host has typed and chosen in the panels, beside the list.

use bevy::prelude::*;

use crate::draw::{Announcement, Lineup, Round};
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
    pub title: String,
    /// One a line, for the places in order. An empty line is a place with no prize.
    pub prizes: String,
    pub seed_source: SeedSource,
    pub wait_minutes: u32,
    /// A round's number, in place of the wait.
    pub round: String,
    pub relay: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SeedSource {
    Dice,
    Beacon,
}

impl Default for DrawOptions {
    fn default() -> DrawOptions {
        DrawOptions {
            title: String::new(),
            prizes: String::new(),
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
        DrawOptions {
            title: announcement.title().unwrap_or_default().to_owned(),
            prizes: announcement.prizes().join("\n"),
            seed_source: if announcement.round().is_some() { SeedSource::Beacon } else { SeedSource::Dice },
            relay: relay.unwrap_or_default(),
            ..default()
        }
    }

    /// What locking would announce at this Unix time, or why it cannot.
    pub fn announce(&self, lineup: Lineup, now: i64) -> Result<Announcement, String> {
        let prizes = self.prizes.trim_end().lines().map(str::trim).map(str::to_owned).collect();
        Announcement::new(lineup, self.title.trim(), prizes, self.round(now)?)
            .map_err(|error| error.to_string())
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
