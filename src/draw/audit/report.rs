//! An audit's figures, and what they mean in plain words.

use serde::Serialize;

use super::power::Sensitivity;
use super::statistics::{CLEAR_BIAS, SIGNIFICANCE, games_needed};

/// The power that counts as reliably noticing a bias: four times in five.
const RELIABLE_POWER: f64 = 0.8;

/// Wins are first winners: later ones are not in proportion to tickets. Times are in simulated seconds.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct AuditReport {
    pub rules: u32,
    pub variant: &'static str,
    pub players: usize,
    pub games: usize,
    /// In the order of the list as typed.
    pub wins: Vec<usize>,
    /// In the order of the seeds; `None` for a game that nobody won.
    pub winners: Vec<Option<String>>,
    pub chi_square: f64,
    pub degrees_of_freedom: usize,
    pub p_value: f64,
    /// Too few games to say anything, whatever the p-value.
    pub too_early: bool,
    pub first_quarter_share: f64,
    pub wins_by_seat: Vec<usize>,
    /// How often the winner started in the back half of the seats.
    pub back_half_share: f64,
    pub duration: Durations,
    pub share_8_to_48s: f64,
    pub halftime_leader_share: f64,
    /// How often the winner's coin was in the rear half of the named coins at half time.
    pub comeback_share: f64,
    /// Between two winners of one game.
    pub longest_wait: f64,
    pub absent: usize,
    pub escaped: usize,
    pub timeouts: usize,
    /// For each entrant.
    #[serde(skip)]
    pub expected: Vec<Band>,
    /// The first quarter's share of the tickets.
    #[serde(skip)]
    pub fair_first_quarter_share: f64,
    /// For each entrant.
    #[serde(skip)]
    pub(super) chances: Vec<f64>,
}

/// To the first winner.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Durations {
    pub min: f64,
    pub median: f64,
    pub max: f64,
}

/// The wins that a fair draw gives an entrant on average, and the range that holds them 95 times in 100.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Band {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

/// What an audit comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    TooEarly,
    Even,
    Doubtful,
    Biased,
}

impl AuditReport {
    pub fn finding(&self) -> Finding {
        match self.p_value {
            _ if self.too_early => Finding::TooEarly,
            _ if self.is_rough() => Finding::Biased,
            p if p >= SIGNIFICANCE => Finding::Even,
            p if p >= CLEAR_BIAS => Finding::Doubtful,
            _ => Finding::Biased,
        }
    }

    /// The finding in one sentence with no statistics, for an audience.
    pub fn headline(&self) -> String {
        match self.finding() {
            Finding::TooEarly => t!("audit.headline.too_early"),
            Finding::Even => t!("audit.headline.even"),
            Finding::Doubtful => t!("audit.headline.doubtful", audits = self.p_value.recip().round()),
            Finding::Biased => t!("audit.headline.biased"),
        }
        .into_owned()
    }

    /// What the figures say about fairness.
    pub fn verdict(&self) -> String {
        if self.games == 0 {
            return t!("audit.no_games").into_owned();
        }
        let percent = format!("{:.*}", usize::from(self.p_value < SIGNIFICANCE), 100.0 * self.p_value);
        let mut sentences = vec![match self.finding() {
            Finding::TooEarly => t!("audit.too_early"),
            Finding::Even => t!("audit.even", percent = percent),
            Finding::Doubtful => t!("audit.doubtful", percent = percent),
            Finding::Biased => t!("audit.biased"),
        }];
        if self.is_rough() {
            sentences.push(t!("audit.rough", games = games_needed(&self.chances)));
        }
        if self.absent + self.escaped + self.timeouts > 0 {
            sentences.push(t!(
                "audit.faults",
                absent = self.absent,
                escaped = self.escaped,
                timeouts = self.timeouts
            ));
        }
        sentences.join(" ")
    }

    /// How large a bias this many games could miss, for an entrant with the fewest tickets.
    pub fn blind_spot(&self) -> String {
        let test = Sensitivity::new(self.decided(), &self.chances);
        let Some(factor) = test.advantage_noticed(RELIABLE_POWER) else {
            return t!("audit.blind").into_owned();
        };
        // Never rounded up to certainty.
        let percent = (100.0 * test.power(0.0)).round().min(99.0);
        t!("audit.blind_spot", games = self.decided(), percent = percent, factor = format!("{factor:.2}"))
            .into_owned()
    }

    fn is_rough(&self) -> bool {
        self.decided() < games_needed(&self.chances)
    }

    fn decided(&self) -> usize {
        self.wins.iter().sum()
    }
}
