//! Pearson's χ² test.

use statrs::distribution::{Binomial, ChiSquared, ContinuousCDF, DiscreteCDF};

/// A p-value below this counts as a sign of bias.
pub const SIGNIFICANCE: f64 = 0.05;
/// A p-value below this is more than bad luck.
pub const CLEAR_BIAS: f64 = 0.001;
/// With fewer wins than this expected of someone, the p-value is only rough.
const ENOUGH_EXPECTED_WINS: f64 = 5.0;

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

/// The games that it takes for the p-value to be more than rough.
pub fn games_needed(chances: &[f64]) -> usize {
    (ENOUGH_EXPECTED_WINS / chances.iter().copied().fold(1.0, f64::min)).round() as usize
}

/// Whether there are too few wins to trust χ², and nobody has so many that it takes no χ² to see a bias.
pub fn is_too_early(counts: &[usize], chances: &[f64]) -> bool {
    let games: usize = counts.iter().sum();
    // Exact at any size: the chance that someone wins this often is at most the sum over everyone.
    let is_far_ahead = |(&count, &chance): (&usize, &f64)| {
        let at_least = |wins: Binomial| count.checked_sub(1).map_or(1.0, |fewer| wins.sf(fewer as u64));
        Binomial::new(chance, games as u64).map_or(1.0, at_least) * (counts.len() as f64) < CLEAR_BIAS
    };
    games < games_needed(chances) && !counts.iter().zip(chances).any(is_far_ahead)
}

/// By bisection, just above the least number from 0 to `high` at which a rising condition holds.
pub fn first_where(mut high: f64, holds: impl Fn(f64) -> bool) -> f64 {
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
    fn a_few_games_are_too_early_unless_one_entrant_keeps_winning() {
        let after =
            |wins: &[usize]| is_too_early(&[wins, &vec![0; 200 - wins.len()]].concat(), &[0.005; 200]);
        // χ² gives the second of these p < 0.001, yet one fair audit in twenty starts so.
        assert!(after(&[]) && after(&[2, 1, 1, 1]) && after(&[5; 199]));
        assert!(!after(&[4, 1]) && !after(&[5; 200]));
    }
}
