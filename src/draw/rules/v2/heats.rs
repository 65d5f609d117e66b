//! Who plays in which heat, and who goes on to which final. Only seats are known here.

use crate::draw::rules::interface::Sitting;

const MOST_ON_A_BOARD: usize = 1000;
/// Few enough for a viewer to follow.
const MOST_IN_THE_FINAL: usize = 100;

/// The seats are dealt round like cards, so that a low seat is near the edge in its heat too.
pub(super) fn heats(seats: usize, seed: &str) -> Vec<Sitting> {
    let count = if seats > MOST_ON_A_BOARD { seats.div_ceil(MOST_ON_A_BOARD) } else { 0 };
    let heat = |heat| Sitting {
        seed: format!("{seed}\nheat {}", heat + 1),
        seats: (heat..seats).step_by(count).collect(),
    };
    (0..count).map(heat).collect()
}

/// The first of each heat meet in the final. Those who fell next meet in further finals, for later places.
pub(super) fn finals(seed: &str, heats: &[&[usize]]) -> Vec<Sitting> {
    let longest = heats.iter().map(|heat| heat.len()).max().unwrap_or(0);
    let (mut finals, mut ranks) = (Vec::new(), 0..MOST_IN_THE_FINAL / heats.len());
    while ranks.start < longest {
        let of_rank = |rank| heats.iter().filter_map(move |heat| heat.get(rank).copied());
        let seed = format!("{seed}\nfinal {}", finals.len() + 1);
        finals.push(Sitting { seed, seats: ranks.clone().flat_map(of_rank).collect() });
        ranks = ranks.end..ranks.end + MOST_ON_A_BOARD / heats.len();
    }
    finals
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorted_seats(sittings: &[Sitting]) -> Vec<usize> {
        let mut seats: Vec<usize> = sittings.iter().flat_map(|sitting| sitting.seats.clone()).collect();
        seats.sort();
        seats
    }

    #[test]
    fn every_seat_plays_in_one_heat_and_has_a_place_in_one_final() {
        assert_eq!(heats(1000, ""), []);
        for seats in (1001..=10_000).step_by(97).chain([2000, 2001, 9999, 10_000]) {
            let heats = heats(seats, "seed");
            let orders: Vec<&[usize]> = heats.iter().map(|heat| &heat.seats[..]).collect();
            let finals = finals("seed", &orders);
            assert!(sorted_seats(&heats).into_iter().eq(0..seats), "{seats}");
            assert!(sorted_seats(&finals).into_iter().eq(0..seats), "{seats}");
            assert!(heats.iter().chain(&finals).all(|sitting| (1..=1000).contains(&sitting.seats.len())));
            assert!((96..=100).contains(&finals[0].seats.len()), "{seats}");
        }
    }

    #[test]
    fn the_final_holds_the_first_to_fall_in_each_heat() {
        let orders = [(0..600).rev().collect::<Vec<_>>(), (600..1199).collect()];
        let finals = finals("seed", &[&orders[0], &orders[1]]);
        assert_eq!(finals[0].seats[..4], [599, 600, 598, 601]);
        assert!(sorted_seats(&finals[..1]).into_iter().eq(550..650));
    }
}
