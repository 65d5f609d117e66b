//! What the χ² test can and cannot notice.

use statrs::distribution::{Binomial, ChiSquared, ContinuousCDF, Discrete};

use super::statistics::{SIGNIFICANCE, first_where, p_value};

/// The binomial's tails beyond this many standard deviations, and as many wins, weigh nothing.
const TAIL: f64 = 6.0;

/// The χ² test of one audit, as it bears on an entrant with the fewest tickets.
pub(super) struct Sensitivity {
    games: usize,
    chance: f64,
    others: f64,
    /// The sum of one over each other entrant's chance among the others.
    others_inverse_chances: f64,
    critical_chi_square: f64,
}

impl Sensitivity {
    pub fn new(games: usize, chances: &[f64]) -> Sensitivity {
        let (others, chance) = (chances.len() - 1, chances.iter().copied().fold(1.0, f64::min));
        let beyond_doubt = 2.0 * others as f64 + 10.0;
        let inverse_chances: f64 = chances.iter().map(|chance| chance.recip()).sum();
        Sensitivity {
            games,
            chance,
            others: others as f64,
            others_inverse_chances: (inverse_chances - chance.recip()) * (1.0 - chance),
            critical_chi_square: first_where(beyond_doubt, |x| p_value(x, others) <= SIGNIFICANCE),
        }
    }

    /// The chance of noticing that the entrant wins `factor` times as often as is fair.
    ///
    /// The entrant's wins are summed over exactly. The textbook's non-central χ² gives them the spread of a fair
    /// share, which is too little for a favourite and too much for someone who never wins.
    pub fn power(&self, factor: f64) -> f64 {
        let chance = (factor * self.chance).min(1.0);
        let wins = Binomial::new(chance, self.games as u64).expect("a chance is from 0 to 1");
        let mean = self.games as f64 * chance;
        let spread = TAIL * ((mean * (1.0 - chance)).sqrt() + 1.0);
        let likely = (mean - spread) as usize..=self.games.min((mean + spread) as usize);
        likely.map(|count| wins.pmf(count as u64) * self.power_given(count)).sum()
    }

    /// χ² is the entrant's own term plus a multiple of the others' χ² among themselves, which is fair.
    fn power_given(&self, wins: usize) -> f64 {
        let (games, rest) = (self.games as f64, (self.games - wins) as f64);
        let own = (wins as f64 - games * self.chance).powi(2) / (games * self.chance * (1.0 - self.chance));
        if own >= self.critical_chi_square {
            return 1.0;
        }
        let needed = (self.critical_chi_square - own) * games * (1.0 - self.chance) / rest;
        // Pearson's statistic has exactly this mean and variance, and a scaled χ² is fitted to them.
        let mean = self.others - 1.0;
        let sparseness = self.others_inverse_chances - self.others * (self.others + 2.0) + 2.0;
        let scale = (2.0 * mean + sparseness / rest) / (2.0 * mean);
        match ChiSquared::new(mean / scale) {
            Ok(fitted) if mean > 0.0 && rest > 1.0 => fitted.sf(needed / scale),
            // With one other entrant or one other game, nothing is left to vary.
            _ => f64::from(u8::from(mean >= needed)),
        }
    }

    /// The smallest advantage, as a factor, that is noticed with this power; `None` if even winning always is not.
    pub fn advantage_noticed(&self, power: f64) -> Option<f64> {
        let always = 1.0 / self.chance;
        (self.games > 0 && self.power(always) >= power)
            .then(|| 1.0 + first_where(always - 1.0, |gain| self.power(1.0 + gain) >= power))
    }
}

#[cfg(test)]
mod tests {
    use rand_core::Rng;

    use super::*;
    use crate::draw::audit::statistics::chi_square;
    use crate::draw::entrant::{Entrant, one_per_ticket};
    use crate::support::seed;

    const AUDITS: usize = 10_000;
    /// Three standard errors of the simulation, and half a point for the fit.
    const TOLERANCE: f64 = 0.02;

    /// The share of audits with p < 0.05 when the first entrant, who has one ticket, wins `factor` times their share.
    fn simulated(games: usize, tickets: &[u32], chances: &[f64], factor: f64) -> f64 {
        let mut rng = seed::chacha("power", "0", &[]);
        let entrants: Vec<Entrant> = tickets.iter().map(|&tickets| Entrant::new("", tickets)).collect();
        let others = one_per_ticket(&entrants, 1..tickets.len());
        let is_noticed = |_: &usize| {
            let mut wins = vec![0; tickets.len()];
            for _ in 0..games {
                let is_first = f64::from(rng.next_u32()) < factor * chances[0] * 2f64.powi(32);
                wins[if is_first {
                    0
                } else {
                    others[seed::below(&mut rng, others.len() as u32) as usize]
                }] += 1;
            }
            p_value(chi_square(&wins, chances), tickets.len() - 1) < SIGNIFICANCE
        };
        (0..AUDITS).filter(is_noticed).count() as f64 / AUDITS as f64
    }

    #[test]
    fn both_figures_match_simulated_audits() {
        let uneven = [vec![1; 10], vec![10; 5]].concat();
        for (games, tickets) in [
            (300, &[1; 20][..]),
            (300, &[1; 40]),
            (300, &[1; 200]),
            (300, &uneven),
            (100, &[1; 2]),
            (60, &[1, 2, 3]),
        ] {
            let total = f64::from(tickets.iter().sum::<u32>());
            let chances: Vec<f64> = tickets.iter().map(|&count| f64::from(count) / total).collect();
            let test = Sensitivity::new(games, &chances);
            for (factor, power) in [(0.0, test.power(0.0)), (test.advantage_noticed(0.8).unwrap(), 0.8)] {
                let simulated = simulated(games, tickets, &chances, factor);
                let case = format!(
                    "{} players, {games} games, × {factor}: {power} against {simulated}",
                    tickets.len()
                );
                println!("{case}");
                assert!((simulated - power).abs() < TOLERANCE, "{case}");
            }
        }
    }

    #[test]
    fn the_advantage_noticed_in_many_tosses_matches_the_textbook_sample_size() {
        // With one degree of freedom, 80% power takes a non-centrality of 7.85.
        let factor = Sensitivity::new(78_500, &[0.5; 2]).advantage_noticed(0.8).unwrap();
        assert!((factor - 1.01).abs() < 0.0002, "{factor}");
    }

    #[test]
    fn the_smallest_audits_give_a_chance_and_no_panic() {
        for (games, players) in (1..8).flat_map(|games| [2, 3, 4, 1000].map(|players| (games, players))) {
            let test = Sensitivity::new(games, &vec![1.0 / players as f64; players]);
            assert!((0.0..=1.0).contains(&test.power(0.0)), "{games} {players}");
            assert!(test.advantage_noticed(0.8).is_none_or(|factor| factor > 1.0));
        }
    }
}
