//! Pearson's χ² test, and what it can and cannot notice.

use statrs::distribution::{Binomial, ChiSquared, ContinuousCDF, Discrete, DiscreteCDF, Poisson};

/// A p-value below this counts as a sign of bias.
pub const SIGNIFICANCE: f64 = 0.05;

/// χ² of counts against the chances that they should follow; 0 when nothing has been counted.
pub fn chi_square(counts: &[usize], chances: &[f64]) -> f64 {
    let total = counts.iter().sum::<usize>() as f64;
    if total == 0.0 {
        return 0.0;
    }
    let term = |(&count, chance): (&usize, &f64)| (count as f64 - total * chance).powi(2) / (total * chance);
    counts.iter().zip(chances).map(term).sum()
}

/// The chance that a fair draw gives at least this χ².
pub fn p_value(chi_square: f64, degrees_of_freedom: usize) -> f64 {
    ChiSquared::new(degrees_of_freedom as f64).map_or(1.0, |distribution| distribution.sf(chi_square))
}

/// The fewest and the most wins that an entrant with this chance has in at least 95 of 100 fair audits.
pub fn usual_wins(games: usize, chance: f64) -> (f64, f64) {
    let Ok(wins) = Binomial::new(chance, games as u64) else { return (0.0, games as f64) };
    let quantile = |share| first_where(games as f64 + 1.0, |count| wins.cdf(count as u64) >= share).floor();
    (quantile(SIGNIFICANCE / 2.0), quantile(1.0 - SIGNIFICANCE / 2.0))
}

/// The χ² test of one audit, as it bears on one entrant.
pub struct Sensitivity {
    games: f64,
    chance: f64,
    degrees_of_freedom: usize,
    critical_chi_square: f64,
}

impl Sensitivity {
    pub fn new(games: usize, chance: f64, degrees_of_freedom: usize) -> Sensitivity {
        let beyond_doubt = 2.0 * degrees_of_freedom as f64 + 10.0;
        let critical_chi_square =
            first_where(beyond_doubt, |x| p_value(x, degrees_of_freedom) <= SIGNIFICANCE);
        Sensitivity { games: games as f64, chance, degrees_of_freedom, critical_chi_square }
    }

    /// The chance of noticing that the entrant wins `factor` times as often as is fair.
    ///
    /// Under such a bias χ² is about non-central, which is a Poisson mixture of central ones.
    pub fn power(&self, factor: f64) -> f64 {
        let noncentrality = self.games * self.chance * (factor - 1.0).powi(2) / (1.0 - self.chance);
        if noncentrality > 4.0 * self.critical_chi_square + 100.0 {
            return 1.0;
        }
        let mean = noncentrality / 2.0;
        let Ok(weights) = Poisson::new(mean) else { return SIGNIFICANCE };
        let spread = 6.0 * mean.sqrt() + 6.0;
        let term = |j: usize| {
            weights.pmf(j as u64) * p_value(self.critical_chi_square, self.degrees_of_freedom + 2 * j)
        };
        ((mean - spread) as usize..=(mean + spread) as usize).map(term).sum()
    }

    /// The smallest advantage, as a factor, that is noticed with this power; `None` if even winning always is not.
    pub fn advantage_noticed(&self, power: f64) -> Option<f64> {
        let always = 1.0 / self.chance;
        (self.power(always) >= power)
            .then(|| 1.0 + first_where(always - 1.0, |gain| self.power(1.0 + gain) >= power))
    }
}

/// By bisection, just above the least number from 0 to `high` at which a rising condition holds.
fn first_where(mut high: f64, holds: impl Fn(f64) -> bool) -> f64 {
    let mut low = 0.0;
    while high - low > 1e-4 {
        let middle = (low + high) / 2.0;
        if holds(middle) { high = middle } else { low = middle }
    }
    high
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chi_square_and_p_match_the_tables() {
        assert_eq!(chi_square(&[60, 40], &[0.5, 0.5]), 4.0);
        assert_eq!(chi_square(&[75, 25], &[0.75, 0.25]), 0.0);
        assert!((p_value(10.27, 19) - 0.946).abs() < 0.001);
        assert!((p_value(3.841, 1) - 0.05).abs() < 0.001);
    }

    #[test]
    fn a_hundred_tosses_usually_give_40_to_60_heads() {
        assert_eq!(usual_wins(100, 0.5), (40.0, 60.0));
        assert_eq!(usual_wins(0, 0.5), (0.0, 0.0));
    }

    #[test]
    fn three_hundred_games_notice_a_barred_entrant_among_40_one_time_in_five() {
        let power = Sensitivity::new(300, 1.0 / 40.0, 39).power(0.0);
        assert!((0.18..0.23).contains(&power), "{power}");
    }

    #[test]
    fn the_advantage_noticed_matches_the_textbook_sample_size() {
        // With one degree of freedom, 80% power takes a non-centrality of 7.85.
        let factor = Sensitivity::new(785, 0.5, 1).advantage_noticed(0.8).unwrap();
        assert!((factor - 1.1).abs() < 0.001, "{factor}");
    }
}
