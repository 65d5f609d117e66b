//! How a result is shown. It follows from the announcement alone, so a receipt's replay shows it the same way, and
//! a host cannot turn the first into the last after the game.

use crate::draw::{Announcement, Awards, Win};

/// With more, the show would drag; the board names them all.
const MOST_MOMENTS: usize = 30;
/// The first few get longer.
const LONG_MOMENTS: usize = 3;
const LONG_MOMENT_SECONDS: f32 = 3.2;
const SHORT_MOMENT_SECONDS: f32 = 1.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ceremony {
    /// One place matters, and its holder stays in the spotlight.
    Spotlight {
        place: usize,
    },
    /// The first few places, each with a moment, and then all on a board.
    Winners {
        moments: usize,
    },
    /// Everyone has a place, and none has a moment.
    Order,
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
        let places = announcement.lineup().winners();
        match announcement.awards() {
            Awards::Winners { .. } if places == 1 => Ceremony::Spotlight { place: 0 },
            Awards::Winners { .. } => Ceremony::Winners { moments: places.min(MOST_MOMENTS) },
            Awards::Order { .. } => match (0..places).rfind(|&place| announcement.award(place).is_win()) {
                Some(last) => Ceremony::Winners { moments: (last + 1).min(MOST_MOMENTS) },
                None => Ceremony::Order,
            },
            Awards::Teams { .. } => Ceremony::Teams,
            Awards::LastLoses { .. } => Ceremony::Spotlight { place: places - 1 },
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
    fn the_aim_decides_the_ceremony_whatever_the_prizes_look_like() {
        let words = |text: &str| text.split(',').map(Into::into).collect();
        for (entrants, places, awards, expected) in [
            (4, 1, Awards::Winners { prizes: words("") }, Ceremony::Spotlight { place: 0 }),
            (99, 40, Awards::Winners { prizes: words("") }, Ceremony::Winners { moments: 30 }),
            (4, 4, Awards::Winners { prizes: words("mug,pin,mug,pin") }, Ceremony::Winners { moments: 4 }),
            (4, 4, Awards::Order { prizes: words("") }, Ceremony::Order),
            (4, 4, Awards::Order { prizes: words("car") }, Ceremony::Winners { moments: 1 }),
            (4, 4, Awards::LastLoses { forfeit: None }, Ceremony::Spotlight { place: 3 }),
            (5, 5, Awards::Teams { names: words("A,B") }, Ceremony::Teams),
        ] {
            let lineup = Lineup::new(Roster::numbered(entrants).unwrap(), places).unwrap();
            let announcement = Announcement::new(lineup, "", awards, None).unwrap();
            assert_eq!(Ceremony::of(&announcement), expected, "{:?}", announcement.awards());
        }
    }
}
