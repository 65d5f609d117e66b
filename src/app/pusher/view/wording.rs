//! Words that the panels and the captions share.

use bevy_egui::egui::Color32;

use crate::app::pusher::beacon::{BeaconState, BeaconWait, WallClock};
use crate::app::pusher::playback::{self, Ceremony, Fault, Playback, TICKS};
use crate::app::ui::theme;
use crate::draw::{Announcement, EventKind, HeatPlan, Round, Seed, Variant};
use crate::seed;
use crate::text::shortened;

/// Twitch cuts a message at 500 characters, and the code and the round must survive.
const MOST_CHAT_TITLE_CHARS: usize = 100;
const MOST_CHAT_PRIZE_CHARS: usize = 180;
const MOST_CHAT_CHARS: usize = 500;
const NEWS_TICKS: f32 = 2.5 * TICKS;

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
    let (entrants, winners) = (lineup.roster().entrants().len(), lineup.winners());
    match Ceremony::of(announcement) {
        Ceremony::Order => t!("show.lineup_order", entrants = entrants),
        Ceremony::Teams => t!("show.lineup_teams", entrants = entrants),
        Ceremony::Spotlight { place: 1.. } => t!("show.lineup_last", entrants = entrants),
        _ => t!("pusher.lineup", entrants = entrants, winners = winners),
    }
    .into()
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
    let mut prizes = announcement.prizes().to_vec();
    match Ceremony::of(announcement) {
        Ceremony::Teams => {
            prizes.truncate(teams(announcement, (0..prizes.len()).map(|place| (place, ""))).len())
        }
        Ceremony::Spotlight { place } => prizes = prizes.split_off(place.min(prizes.len())),
        _ => {}
    }
    let prizes = shortened(&prizes.join(", "), MOST_CHAT_PRIZE_CHARS);
    let parts = [
        Some(t!("locking.chat_code", code = announcement.code()).into_owned()),
        announcement.title().map(|title| shortened(title, MOST_CHAT_TITLE_CHARS)),
        Some(lineup(announcement)),
        (!prizes.is_empty()).then(|| format!("{}: {prizes}", t!("locking.prizes"))),
        announcement.round().map(|due| format!("{}: {}", t!("common.seed"), round(due))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" | ")
}

/// One message, with as many of the places as fit. Like the announcement, it starts with our own words.
pub fn result_for_chat(playback: &Playback, own_words: &str) -> String {
    let (announcement, ceremony) = (&playback.setup().announcement, playback.ceremony());
    let holders = playback.winners().map(|(place, win)| (place, playback.name_of(win)));
    let with_prize = |(place, name): (usize, &str)| match announcement.prize(place) {
        Some(prize) => format!(
            "{} ({})",
            shortened(name, MOST_CHAT_TITLE_CHARS),
            shortened(prize, MOST_CHAT_TITLE_CHARS)
        ),
        None => shortened(name, MOST_CHAT_TITLE_CHARS),
    };
    let places: Vec<String> = match ceremony {
        Ceremony::Spotlight { place } => holders.filter(|&(at, _)| at == place).map(with_prize).collect(),
        Ceremony::Teams => {
            let members = |(team, names): (&str, Vec<&str>)| -> Vec<String> {
                let team = |at| if at == 0 { format!("[{team}] ") } else { String::new() };
                names.iter().enumerate().map(|(at, name)| team(at) + name).collect()
            };
            teams(announcement, holders).into_iter().flat_map(members).collect()
        }
        _ => holders.map(|holder| format!("{}. {}", holder.0 + 1, with_prize(holder))).collect(),
    };
    let title =
        announcement.title().map(|title| format!(" ({})", shortened(title, MOST_CHAT_TITLE_CHARS / 2)));
    let heading = shortened(&result_heading(ceremony, own_words), MOST_CHAT_TITLE_CHARS / 2);
    let message = |named: usize| {
        let more = (named < places.len())
            .then(|| format!(" {}", t!("pusher.and_more", count = places.len() - named)));
        let parts = [
            format!("{}{}", t!("show.result"), title.as_deref().unwrap_or_default()),
            format!("{heading} {}{}", places[..named].join(", "), more.unwrap_or_default()),
            t!("locking.chat_code", code = playback.code()).into(),
        ];
        parts.join(" | ")
    };
    let fitting = (1..=places.len().min(MOST_CHAT_CHARS))
        .map(message)
        .filter(|text| text.chars().count() <= MOST_CHAT_CHARS);
    fitting.last().unwrap_or_else(|| message(0))
}

/// Each team's name and members, from the places' holders.
pub fn teams<'a>(
    announcement: &'a Announcement,
    holders: impl Iterator<Item = (usize, &'a str)>,
) -> Vec<(&'a str, Vec<&'a str>)> {
    let mut teams: Vec<(&str, Vec<&str>)> = Vec::new();
    for (place, name) in holders {
        let team = announcement.prize(place).unwrap_or_default();
        match teams.iter_mut().find(|(other, _)| *other == team) {
            Some((_, members)) => members.push(name),
            None => teams.push((team, vec![name])),
        }
    }
    teams
}

/// The host's own words, if there are any.
pub fn result_heading(ceremony: Ceremony, own_words: &str) -> String {
    match ceremony {
        _ if !own_words.trim().is_empty() => own_words.trim().into(),
        Ceremony::Spotlight { place: 0 } => t!("pusher.winner"),
        Ceremony::Spotlight { .. } => t!("show.last_is"),
        Ceremony::Winners { .. } => t!("pusher.winners"),
        Ceremony::Order => t!("show.order"),
        Ceremony::Teams => t!("show.teams"),
    }
    .into()
}

/// The game in a few sentences, for a viewer who has never seen it.
pub fn how_it_goes(announcement: Option<&Announcement>) -> String {
    let has_heats = |announcement: &Announcement| HeatPlan::are_needed(announcement.lineup());
    let aim = match announcement.map(Ceremony::of) {
        None | Some(Ceremony::Spotlight { place: 0 }) => t!("show.how_first"),
        Some(Ceremony::Spotlight { .. }) => t!("show.how_last"),
        Some(Ceremony::Winners { .. } | Ceremony::Order) => t!("show.how_order"),
        Some(Ceremony::Teams) => t!("show.how_teams"),
    };
    let heats = announcement.is_some_and(has_heats).then(|| t!("show.how_heats"));
    [Some(t!("show.how_coins")), heats, Some(aim)].into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

/// The ticker's line.
pub fn news(playback: &Playback) -> (String, Color32) {
    let setup = playback.setup();
    if setup.variant != Variant::Fair {
        return (t!("pusher.unfair", variant = variant_name(setup.variant)).into(), theme::ERROR);
    } else if let Some((played, count)) = playback.waits_for_heats() {
        return (t!("show.playing_heats", played = played, count = count).into(), theme::TEXT_STRONG);
    }
    let Some((layout, frame)) = playback.current() else {
        return (lineup(&setup.announcement), theme::ACCENT);
    };
    let is_recent = |tick: u32| playback.tick() - (tick as f32) < NEWS_TICKS;
    let latest = playback
        .winning_falls()
        .last()
        .filter(|win| is_recent(win.tick) && !setup.absent.contains(&win.entrant));
    if let Some(&win) =
        latest.filter(|_| playback.is_decided() || playback.falls().len() < setup.lineup().winners())
    {
        let name = playback.name_of(win);
        let text = match playback.ceremony() {
            Ceremony::Spotlight { place: 0 } | Ceremony::Winners { .. } => t!("pusher.falls", name = name),
            Ceremony::Spotlight { .. } if !playback.is_decided() => t!("show.is_safe", name = name),
            _ => t!("show.is_over", name = name),
        };
        return (text.into(), theme::WINNER);
    } else if let Some((_, absent)) = playback.absences().last().filter(|_| !playback.is_decided()) {
        return (t!("pusher.is_absent", name = absent).into(), theme::WARNING);
    }
    let ticks_to_gate = layout.board.mixer.map(|mixer| mixer.gate_tick as f32 - frame.tick as f32);
    let event = playback.event().map(|event| match event.kind {
        EventKind::Kick => t!("event.kick"),
        EventKind::Tilt { side } if side < 0.0 => t!("event.tilt_left"),
        EventKind::Tilt { .. } => t!("event.tilt_right"),
        EventKind::TiltBack => t!("event.tilt_back"),
        EventKind::Fling => t!("event.fling"),
        EventKind::Shake => t!("event.shake"),
        EventKind::Burst { .. } => t!("event.burst"),
    });
    let (text, colour) = match (layout.round, ticks_to_gate) {
        (playback::Round::Heat { number, count, places }, _) => {
            (t!("show.heat", number = number + 1, count = count, places = places), theme::TEXT_STRONG)
        }
        (playback::Round::Final { number: 0 }, _) if frame.tick == 0 => (t!("show.final"), theme::WINNER),
        (playback::Round::Final { .. }, _) if frame.tick < 120 && !playback.falls().is_empty() => {
            (t!("show.next_final"), theme::WINNER)
        }
        _ if frame.tick == 0 => (lineup(&setup.announcement).into(), theme::ACCENT),
        (_, Some(ticks)) if ticks > 0.0 => {
            let gate = t!("show.gate_in", seconds = (ticks / TICKS).ceil());
            let is_close = ticks <= 3.0 * TICKS;
            let with_event = event.filter(|_| !is_close).map(|event| format!("{event}   {gate}").into());
            (with_event.unwrap_or(gate), if is_close { theme::WARNING } else { theme::ACCENT })
        }
        (_, Some(ticks)) if ticks > -NEWS_TICKS => (t!("show.gate_open"), theme::GOOD),
        _ => match event {
            Some(event) => (event, theme::ACCENT),
            None if playback.ceremony().is_for_last() => (t!("show.who_last"), theme::TEXT),
            None if playback.falls().is_empty() => (t!("pusher.invitation"), theme::TEXT),
            None => (t!("show.who_next"), theme::TEXT),
        },
    };
    (text.into(), colour)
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
