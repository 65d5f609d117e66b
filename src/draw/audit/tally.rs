//! Adding up games. Only whole numbers are summed, so their order cannot change the report.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::record::GameRecord;
use super::report::{AuditReport, Band, Durations};
use super::statistics;
use crate::draw::announcement::Lineup;
use crate::draw::game::Variant;
use crate::draw::roster::Roster;
use crate::draw::rules::board::{TICKS_PER_SECOND, seconds};

const WATCHABLE_TICKS: RangeInclusive<u32> = 8 * TICKS_PER_SECOND..=48 * TICKS_PER_SECOND;

#[derive(Clone, Debug)]
pub(crate) struct Tally {
    roster: Roster,
    rules: u32,
    variant: Variant,
    /// Each game's number and first winner: all that grows with the number of games.
    winners: Vec<(usize, Option<usize>)>,
    wins: Vec<usize>,
    wins_by_seat: Vec<usize>,
    games_by_ticks: BTreeMap<u32, usize>,
    halftime_leader_wins: usize,
    comebacks: usize,
    longest_wait_ticks: u32,
    absent: usize,
    escaped: usize,
    timeouts: usize,
}

impl Tally {
    pub fn new(lineup: &Lineup, variant: Variant) -> Tally {
        let roster = lineup.roster().clone();
        Tally {
            rules: lineup.rules().version(),
            variant,
            winners: Vec::new(),
            wins: vec![0; roster.entrants().len()],
            wins_by_seat: vec![0; roster.coins()],
            games_by_ticks: BTreeMap::new(),
            halftime_leader_wins: 0,
            comebacks: 0,
            longest_wait_ticks: 0,
            absent: 0,
            escaped: 0,
            timeouts: 0,
            roster,
        }
    }

    pub fn add(&mut self, record: GameRecord) {
        let place = self.winners.partition_point(|&(game, _)| game < record.game);
        self.winners.insert(place, (record.game, record.first_win.map(|win| win.entrant)));
        if let Some(win) = record.first_win {
            self.wins[win.entrant] += 1;
            self.wins_by_seat[win.seat] += 1;
            *self.games_by_ticks.entry(win.tick).or_default() += 1;
        }
        self.halftime_leader_wins += usize::from(record.halftime_leader_won);
        self.comebacks += usize::from(record.is_comeback);
        self.longest_wait_ticks = self.longest_wait_ticks.max(record.longest_wait_ticks);
        self.absent += record.absent;
        self.escaped += record.escaped;
        self.timeouts += usize::from(record.timed_out);
    }

    pub fn report(&self) -> AuditReport {
        let entrants = self.roster.entrants();
        let (games, decided) = (self.winners.len(), self.wins.iter().sum());
        let chances: Vec<f64> = entrants.iter().map(|entrant| self.chance(entrant.tickets)).collect();
        let chi_square = statistics::chi_square(&self.wins, &chances);
        let first_quarter = ..entrants.len().div_ceil(4);
        let name = |&(_, winner): &(usize, Option<usize>)| winner.map(|index| entrants[index].name.clone());
        AuditReport {
            rules: self.rules,
            variant: self.variant.name(),
            players: entrants.len(),
            games,
            wins: self.wins.clone(),
            winners: self.winners.iter().map(name).collect(),
            chi_square,
            degrees_of_freedom: entrants.len() - 1,
            p_value: statistics::p_value(chi_square, entrants.len() - 1),
            too_early: statistics::is_too_early(&self.wins, &chances),
            first_quarter_share: share(self.wins[first_quarter].iter().sum(), decided),
            wins_by_seat: self.wins_by_seat.clone(),
            back_half_share: share(
                self.wins_by_seat[self.wins_by_seat.len().div_ceil(2)..].iter().sum(),
                decided,
            ),
            duration: self.durations(decided),
            share_8_to_48s: share(
                self.games_by_ticks.range(WATCHABLE_TICKS).map(|(_, count)| count).sum(),
                games,
            ),
            halftime_leader_share: share(self.halftime_leader_wins, decided),
            comeback_share: share(self.comebacks, decided),
            longest_wait: seconds(self.longest_wait_ticks),
            absent: self.absent,
            escaped: self.escaped,
            timeouts: self.timeouts,
            expected: self.bands(decided),
            fair_first_quarter_share: chances[first_quarter].iter().sum(),
            chances,
        }
    }

    fn chance(&self, tickets: u32) -> f64 {
        f64::from(tickets) / self.wins_by_seat.len() as f64
    }

    fn bands(&self, games: usize) -> Vec<Band> {
        let mut by_tickets = BTreeMap::new();
        let band = |tickets| {
            let (low, high) = statistics::usual_wins(games, self.chance(tickets));
            Band { mean: games as f64 * self.chance(tickets), low, high }
        };
        let tickets = self.roster.entrants().iter().map(|entrant| entrant.tickets);
        tickets.map(|tickets| *by_tickets.entry(tickets).or_insert_with(|| band(tickets))).collect()
    }

    fn durations(&self, games: usize) -> Durations {
        let at_rank = |rank| {
            let mut sorted =
                self.games_by_ticks.iter().flat_map(|(&ticks, &count)| std::iter::repeat_n(ticks, count));
            seconds(sorted.nth(rank).unwrap_or(0))
        };
        let last = games.saturating_sub(1);
        Durations { min: at_rank(0), median: at_rank(last / 2), max: at_rank(last) }
    }
}

fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}
