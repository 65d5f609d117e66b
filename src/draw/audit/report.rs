//! An audit's figures, and what they mean in plain words.

use serde::Serialize;

use super::statistics::{SIGNIFICANCE, Sensitivity};

/// A p-value below this is more than bad luck.
const CLEAR_BIAS: f64 = 0.001;
/// With fewer wins than this expected of someone, the p-value is only rough.
const ENOUGH_EXPECTED_WINS: f64 = 5.0;
/// The power that counts as reliably noticing a bias: four times in five.
const RELIABLE_POWER: f64 = 0.8;

/// Wins are first winners: later ones are not in proportion to tickets. Times are in simulated seconds.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Report {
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
    pub first_quarter_share: f64,
    pub wins_by_seat: Vec<usize>,
    pub duration: Durations,
    pub share_8_to_48s: f64,
    pub halftime_leader_share: f64,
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
    #[serde(skip)]
    pub(super) smallest_chance: f64,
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

impl Report {
    /// What the figures say about fairness.
    pub fn verdict(&self) -> String {
        if self.games == 0 {
            return t!("audit.no_games").into_owned();
        }
        let percent = format!("{:.*}", usize::from(self.p_value < SIGNIFICANCE), 100.0 * self.p_value);
        let is_rough = (self.decided() as f64) * self.smallest_chance < ENOUGH_EXPECTED_WINS;
        let mut sentences = vec![match self.p_value {
            p if p >= SIGNIFICANCE => t!("audit.even", percent = percent),
            p if p >= CLEAR_BIAS => t!("audit.doubtful", percent = percent),
            _ if is_rough => t!("audit.uneven"),
            _ => t!("audit.biased"),
        }];
        if is_rough {
            let games = (ENOUGH_EXPECTED_WINS / self.smallest_chance).round();
            sentences.push(t!("audit.rough", games = games));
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
        let test = Sensitivity::new(self.decided(), self.smallest_chance, self.degrees_of_freedom);
        let Some(factor) = test.advantage_noticed(RELIABLE_POWER) else {
            return t!("audit.blind").into_owned();
        };
        // Rounded down, so as never to promise certainty.
        let percent = (100.0 * test.power(0.0)).floor().min(99.0);
        t!("audit.blind_spot", games = self.decided(), percent = percent, factor = format!("{factor:.2}"))
            .into_owned()
    }

    fn decided(&self) -> usize {
        self.wins.iter().sum()
    }
}
