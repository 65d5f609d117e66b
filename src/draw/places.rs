//! Who holds each place when winners are absent.
//!
//! The first coins to fall take the places in order. Each absence hands that entrant's place to the next coin
//! after those, and everyone else keeps theirs.

use super::outcome::Win;

/// The holder of each place, or `None` while its coin has yet to fall. `absent` holds entrants' indices, in the order
/// that they were marked.
pub(crate) fn places(falls: &[Win], winner_count: usize, absent: &[usize]) -> Vec<Option<Win>> {
    fill(falls, winner_count, absent).0
}

/// The place, from 0, that each absence vacated. It stops at the first absent entrant who held none.
pub(crate) fn vacated_places(falls: &[Win], winner_count: usize, absent: &[usize]) -> Vec<usize> {
    fill(falls, winner_count, absent).1
}

fn fill(falls: &[Win], winner_count: usize, absent: &[usize]) -> (Vec<Option<Win>>, Vec<usize>) {
    let mut falls = falls.iter().copied();
    let mut holders: Vec<Option<Win>> = (0..winner_count).map(|_| falls.next()).collect();
    let vacate = |&entrant: &usize| {
        let place = holders.iter().position(|holder| holder.is_some_and(|win| win.entrant == entrant))?;
        holders[place] = falls.next();
        Some(place)
    };
    let vacated = absent.iter().map_while(vacate).collect();
    (holders, vacated)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Entrants 10, 11 and so on have fallen, and there are three places.
    fn after(fallen: usize, absent: &[usize]) -> (Vec<Option<usize>>, Vec<usize>) {
        let falls: Vec<Win> =
            (0..fallen).map(|seat| Win { entrant: 10 + seat, seat, coin: seat, tick: 0 }).collect();
        let holders = places(&falls, 3, absent).into_iter().map(|holder| Some(holder?.entrant));
        (holders.collect(), vacated_places(&falls, 3, absent))
    }

    #[test]
    fn the_next_coin_takes_the_vacated_place_and_the_others_keep_theirs() {
        assert_eq!(after(6, &[]), (vec![Some(10), Some(11), Some(12)], vec![]));
        assert_eq!(after(6, &[11, 10]), (vec![Some(14), Some(13), Some(12)], vec![1, 0]));
        assert_eq!(after(6, &[10, 13]), (vec![Some(14), Some(11), Some(12)], vec![0, 0]));
    }

    #[test]
    fn a_place_is_vacant_until_its_coin_falls() {
        assert_eq!(after(1, &[]), (vec![Some(10), None, None], vec![]));
        assert_eq!(after(3, &[11]), (vec![Some(10), None, Some(12)], vec![1]));
    }

    #[test]
    fn only_the_holder_of_a_place_can_vacate_it() {
        assert_eq!(after(6, &[13, 10]), after(6, &[]));
        assert_eq!(after(6, &[10, 10]), after(6, &[10]));
    }
}
