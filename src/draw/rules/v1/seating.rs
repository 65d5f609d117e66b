//! Who sits where. The whole fairness of a draw rests on this shuffle; `docs/fairness.md` specifies it.

use super::streams;
use crate::draw::entrant::{Entrant, one_per_ticket};
use crate::support::seed;

/// For each seat, the index of its entrant.
pub(in crate::draw::rules) fn shuffled(entrants: &[Entrant], seed: &str) -> Vec<usize> {
    let mut owners = one_per_ticket(entrants, sorted(entrants));
    seed::shuffle(&mut streams::seating(seed, sorted_list(entrants).as_bytes()), &mut owners);
    owners
}

/// A line for each entrant. Names hold no tabs or line breaks, so no two lists give the same text.
pub(in crate::draw::rules) fn sorted_list(entrants: &[Entrant]) -> String {
    let entrants = sorted(entrants).into_iter().map(|index| &entrants[index]);
    entrants.map(|entrant| format!("{}\t{}\n", entrant.name, entrant.tickets)).collect()
}

/// By the name's bytes, then tickets. Entrants alike in both keep the order typed.
fn sorted(entrants: &[Entrant]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..entrants.len()).collect();
    order.sort_by_key(|&index| (entrants[index].name.as_bytes(), entrants[index].tickets));
    order
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::draw::Roster;
    use crate::draw::audit::statistics::{chi_square, p_value};

    #[test]
    fn every_seating_is_equally_likely_over_two_million_seeds() {
        const DRAWS: usize = 2_000_000;
        let roster: Roster = "a\nb\nc\nd\ne".parse().unwrap();
        let mut counts: HashMap<Vec<usize>, usize> = HashMap::new();
        for seed in 0..DRAWS {
            *counts.entry(shuffled(roster.entrants(), &seed.to_string())).or_default() += 1;
        }
        let counts: Vec<usize> = counts.into_values().collect();
        assert_eq!(counts.len(), 120);
        let p = p_value(chi_square(&counts, &[1.0 / 120.0; 120]), 119);
        assert!(p > 0.001, "p = {p}");
    }

    #[test]
    fn each_ticket_gets_one_seat_whatever_the_order_typed() {
        let names = |text: &str| {
            let roster: Roster = text.parse().unwrap();
            let owners = shuffled(roster.entrants(), "seed");
            owners.iter().map(|&owner| roster.entrants()[owner].name.clone()).collect::<Vec<_>>()
        };
        let mut seated = names("Ada*3\n하늘*2\nBo");
        assert_eq!(seated, names("하늘*2\nBo\nAda*3"));
        seated.sort();
        assert_eq!(seated, ["Ada", "Ada", "Ada", "Bo", "하늘", "하늘"]);
    }
}
