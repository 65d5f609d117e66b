//! Words that the panels and the captions share.

use crate::app::pusher::beacon::{BeaconState, BeaconWait, WallClock};
use crate::app::pusher::playback::Fault;
use crate::draw::{Announcement, Round, Seed, Variant};
use crate::seed;
use crate::text::shortened;

/// Twitch cuts a message at 500 characters, and the code and the round must survive.
const MOST_CHAT_TITLE_CHARS: usize = 100;
const MOST_CHAT_PRIZE_CHARS: usize = 180;

pub fn variant_name(variant: Variant) -> String {
    t!(format!("variant.{}", variant.name())).into_owned()
}

pub fn fault(fault: Fault) -> String {
    match fault {
        Fault::OutOfTime => t!("pusher.timed_out").into(),
        Fault::SimulationDied => t!("pusher.simulation_died").into(),
    }
}

pub fn lineup(announcement: &Announcement) -> String {
    let lineup = announcement.lineup();
    t!("pusher.lineup", entrants = lineup.roster().entrants().len(), winners = lineup.winners()).into()
}

pub fn round(round: Round) -> String {
    t!("locking.round_at", round = round, time = round.utc()).into()
}

/// What to call a seed, by where it came from.
pub fn seed_title(seed: &Seed) -> String {
    match seed {
        Seed::Beacon(beacon) => t!("locking.seed_of_round", round = beacon.round()).into(),
        Seed::Text(text) => typed_seed_title(text),
    }
}

pub fn typed_seed_title(seed: &str) -> String {
    if seed::is_made_up(seed) { t!("locking.made_up_seed").into() } else { t!("common.seed").into() }
}

/// The countdown, and then how the fetch is going.
pub fn beacon_status(wait: &BeaconWait, clock: &WallClock) -> String {
    match wait.state {
        BeaconState::Waiting => t!("locking.seed_in", time = countdown(clock.seconds_until(wait.round))),
        BeaconState::Fetching(_) => t!("locking.fetching"),
        BeaconState::Failed(_) => t!("locking.not_arrived"),
        BeaconState::Received(_) => t!("locking.arrived"),
    }
    .into()
}

fn countdown(seconds: i64) -> String {
    let seconds = seconds.max(0);
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// One line. It starts with our own words, so that a title is never taken for a chat's command.
pub fn announcement_for_chat(announcement: &Announcement) -> String {
    let prizes = shortened(&announcement.prizes().join(", "), MOST_CHAT_PRIZE_CHARS);
    let parts = [
        Some(t!("locking.chat_code", code = announcement.code()).into_owned()),
        announcement.title().map(|title| shortened(title, MOST_CHAT_TITLE_CHARS)),
        Some(lineup(announcement)),
        (!prizes.is_empty()).then(|| format!("{}: {prizes}", t!("locking.prizes"))),
        announcement.round().map(|due| format!("{}: {}", t!("common.seed"), round(due))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" | ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::{Lineup, MAX_TITLE_CHARACTERS, Roster};

    #[test]
    fn a_countdown_shows_hours_only_when_there_are_any() {
        assert_eq!([-3, 59, 600, 3661].map(countdown), ["0:00", "0:59", "10:00", "1:01:01"]);
    }

    #[test]
    fn the_longest_announcement_fits_one_message_and_is_no_command() {
        let lineup = Lineup::new(Roster::numbered(1000).unwrap(), 1000).unwrap();
        let (long, round) = ("/".repeat(MAX_TITLE_CHARACTERS), Round::new(33_187_201).unwrap());
        let announcement = Announcement::new(lineup, &long, vec![long.clone(); 20], Some(round)).unwrap();
        let text = announcement_for_chat(&announcement);
        assert!(text.chars().count() <= 500 && !text.starts_with('/') && !text.contains('\n'), "{text}");
        assert!(
            text.contains(&announcement.code()) && text.contains("33187201") && text.contains(&round.utc())
        );
    }
}
