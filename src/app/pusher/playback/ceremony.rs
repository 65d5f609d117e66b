//! How a result is shown. It follows from the announcement alone, so a receipt's replay shows it the same way, and
//! a host cannot turn the first into the last after the game.

use std::collections::HashSet;

use crate::draw::{Announcement, Win};

/// With more, the show would drag; the board names them all.
const MOST_MOMENTS: usize = 30;
/// The first few get longer.
const LONG_MOMENTS: usize = 3;
const LONG_MOMENT_SECONDS: f32 = 3.2;
const SHORT_MOMENT_SECONDS: f32 = 1.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ceremony {
    /// One place matters, and its holder stays in the spotlight.
    Spotlight { place: usize },
    /// The first few places, each with a moment, and then all on a board.
    Winners { moments: usize },
    /// Everyone has a place, and none has a moment.
    Order,
    /// Everyone has a place, and the places' prizes are the names of their teams.
    Teams,
}

/// A winner in the spotlight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub win: Win,
    pub place: usize,
    pub seconds: f32,
    /// Infinite for the one that ends the show.
    pub length: f32,
}

impl Ceremony {
    pub fn of(announcement: &Announcement) -> Ceremony {
        let (lineup, prize) = (announcement.lineup(), |place| announcement.prize(place));
        let winners = lineup.winners();
        let prized: Vec<usize> = (0..winners).filter(|&place| prize(place).is_some()).collect();
        let different = (0..winners).filter_map(prize).collect::<HashSet<_>>().len();
        let is_dealt_round = || (different..winners).all(|place| prize(place) == prize(place - different));
        match prized[..] {
            _ if winners == 1 => Ceremony::Spotlight { place: 0 },
            _ if winners < lineup.roster().entrants().len() => {
                Ceremony::Winners { moments: winners.min(MOST_MOMENTS) }
            }
            [] => Ceremony::Order,
            [place] if place + 1 == winners => Ceremony::Spotlight { place },
            _ if prized.len() == winners && (2..winners).contains(&different) && is_dealt_round() => {
                Ceremony::Teams
            }
            [.., last] => Ceremony::Winners { moments: (last + 1).min(MOST_MOMENTS) },
        }
    }

    /// Whether it is the last coin to fall that matters.
    pub fn is_for_last(self) -> bool {
        matches!(self, Ceremony::Spotlight { place: 1.. })
    }

    /// How long the game stands still for this place's holder, if it does.
    pub(super) fn moment_seconds(self, place: usize) -> Option<f32> {
        let Ceremony::Winners { moments } = self else { return None };
        (place < moments).then_some(if place < LONG_MOMENTS {
            LONG_MOMENT_SECONDS
        } else {
            SHORT_MOMENT_SECONDS
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::{Lineup, Roster};

    #[test]
    fn the_places_and_prizes_decide_the_ceremony() {
        for (entrants, winners, prizes, expected) in [
            (4, 1, "", Ceremony::Spotlight { place: 0 }),
            (4, 3, "mug,mug,mug", Ceremony::Winners { moments: 3 }),
            (99, 40, "", Ceremony::Winners { moments: 30 }),
            (4, 4, "", Ceremony::Order),
            (4, 4, ",,,the bill", Ceremony::Spotlight { place: 3 }),
            (5, 5, "A,B,A,B,A", Ceremony::Teams),
            (4, 4, "car,mug,mug,mug", Ceremony::Winners { moments: 4 }),
            (4, 4, "car", Ceremony::Winners { moments: 1 }),
        ] {
            let lineup = Lineup::new(Roster::numbered(entrants).unwrap(), winners).unwrap();
            let announcement =
                Announcement::new(lineup, "", prizes.split(',').map(Into::into).collect(), None);
            assert_eq!(Ceremony::of(&announcement.unwrap()), expected, "{prizes}");
        }
    }
}
