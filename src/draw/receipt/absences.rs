//! Who holds each place when winners are absent.
//!
//! The first coins to fall take the places in order, and those winners who are present keep them. The places of the
//! others go, the best first, to the next entrants to fall who are present. So the result depends on who is absent,
//! and not on the order in which the host marked them.

use std::collections::HashSet;

use crate::draw::outcome::Win;

/// The entrants whom the host marked absent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Absences {
    entrants: Vec<usize>,
    /// In a receipt of format 2, each absence in its turn handed that place to the next coin.
    are_in_turn: bool,
}

/// An absent entrant, and the place, from 0, that they gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Vacated {
    pub entrant: usize,
    pub place: usize,
}

impl Absences {
    pub fn of(entrants: Vec<usize>) -> Absences {
        Absences { entrants, are_in_turn: false }
    }

    pub(in crate::draw) fn in_turn(entrants: Vec<usize>) -> Absences {
        Absences { entrants, are_in_turn: true }
    }

    pub(in crate::draw) fn are_in_turn(&self) -> bool {
        self.are_in_turn
    }

    pub fn entrants(&self) -> &[usize] {
        &self.entrants
    }

    pub fn add(&mut self, entrant: usize) {
        self.entrants.push(entrant);
    }

    /// The holder of each place, or `None` while its coin has yet to fall.
    pub fn holders(&self, falls: &[Win], places: usize) -> Vec<Option<Win>> {
        self.fill(falls, places).0
    }

    /// Leaves out anyone who never held a place.
    pub fn vacated(&self, falls: &[Win], places: usize) -> Vec<Vacated> {
        self.fill(falls, places).1
    }

    /// Those who held a place and were replaced, in a game with these falls.
    pub(in crate::draw) fn possible(&self, falls: &[Win], places: usize) -> Absences {
        let replaced = self.vacated(falls, places).into_iter().take(falls.len().saturating_sub(places));
        Absences { entrants: replaced.map(|vacated| vacated.entrant).collect(), ..*self }
    }

    fn fill(&self, falls: &[Win], places: usize) -> (Vec<Option<Win>>, Vec<Vacated>) {
        let mut falls = falls.iter().copied();
        let mut holders: Vec<Option<Win>> = (0..places).map(|_| falls.next()).collect();
        let mut vacated = Vec::new();
        if self.are_in_turn {
            for &entrant in &self.entrants {
                let holds = |holder: &Option<Win>| holder.is_some_and(|win| win.entrant == entrant);
                let Some(place) = holders.iter().position(holds) else { break };
                holders[place] = falls.next();
                vacated.push(Vacated { entrant, place });
            }
            return (holders, vacated);
        }
        let absent: HashSet<usize> = self.entrants.iter().copied().collect();
        for (place, holder) in holders.iter_mut().enumerate() {
            while let Some(Win { entrant, .. }) = holder.take_if(|win| absent.contains(&win.entrant)) {
                vacated.push(Vacated { entrant, place });
                *holder = falls.next();
            }
        }
        (holders, vacated)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Entrants 10, 11 and so on.
    fn falls(count: usize) -> Vec<Win> {
        (0..count).map(|seat| Win { entrant: 10 + seat, seat, coin: seat, tick: 0 }).collect()
    }

    fn holders(absences: &Absences, fallen: usize) -> Vec<Option<usize>> {
        absences.holders(&falls(fallen), 3).into_iter().map(|holder| Some(holder?.entrant)).collect()
    }

    #[test]
    fn the_best_vacated_place_goes_to_the_next_coin_and_the_others_keep_theirs() {
        for (absent, expected) in [
            (vec![], [10, 11, 12]),
            (vec![11], [10, 13, 12]),
            (vec![11, 10], [13, 14, 12]),
            (vec![10, 13], [14, 11, 12]),
            (vec![12, 13, 10], [14, 11, 15]),
        ] {
            assert_eq!(holders(&Absences::of(absent), 7), expected.map(Some));
        }
    }

    #[test]
    fn a_receipt_of_format_2_took_its_absences_in_turn() {
        assert_eq!(holders(&Absences::in_turn(vec![11, 10]), 6), [14, 13, 12].map(Some));
    }

    #[test]
    fn a_place_is_vacant_until_its_coin_falls() {
        assert_eq!(holders(&Absences::default(), 1), [Some(10), None, None]);
        assert_eq!(holders(&Absences::of(vec![11]), 3), [Some(10), None, Some(12)]);
    }

    #[test]
    fn only_the_holder_of_a_place_can_vacate_it() {
        for (claimed, possible) in [(vec![13], vec![]), (vec![10, 10], vec![10]), (vec![14, 10], vec![10])] {
            assert_eq!(Absences::of(claimed).possible(&falls(6), 3).entrants(), possible);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn the_order_of_marking_changes_nothing_and_nobody_present_moves_down(
            marked_places in prop::collection::vec(0..3usize, 1..8),
        ) {
            let mut absences = Absences::default();
            for marked in marked_places {
                let before = holders(&absences, 12);
                absences.add(before[marked].unwrap());
                let after = holders(&absences, 12);
                for (place, holder) in before.iter().enumerate().filter(|&(place, _)| place != marked) {
                    let now = after.iter().position(|other| other == holder).unwrap();
                    let is_first_winner = *holder == Some(10 + place);
                    prop_assert!(now == place || now < place && !is_first_winner);
                }
            }
            let reversed = Absences::of(absences.entrants().iter().rev().copied().collect());
            prop_assert_eq!(reversed.fill(&falls(12), 3), absences.fill(&falls(12), 3));
            prop_assert_eq!(absences.vacated(&falls(12), 3).len(), absences.entrants().len());
        }
    }
}
