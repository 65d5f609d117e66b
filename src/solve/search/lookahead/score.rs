//! Scores as sums of terms, each with a table of the best that it can be some turns from now.

use super::super::coordinates::MoveTable;
use super::super::turns::TurnSet;
use crate::cube::cubies::Cubies;

/// The most terms that a score has.
pub const MOST_TERMS: usize = 5;

/// The two coordinates that a term depends on.
pub type Pair = (u16, u16);

/// A cube as a score sees it.
pub type Position = [Pair; MOST_TERMS];

/// The part of a score that depends on two coordinates.
pub struct Term {
    pub(super) high: &'static MoveTable,
    pub(super) low: &'static MoveTable,
    pub(super) low_size: usize,
    read: Box<dyn Fn(&Cubies) -> Pair + Send + Sync>,
    most: i32,
    /// Points are counted in multiples of this, so that a shortfall fits a byte.
    pub(super) unit: i32,
    /// Entry `n`: for each pair, how far short of `most` the term must stay after `n` turns.
    pub(super) shortfalls: Vec<Vec<u8>>,
}

impl Term {
    /// How far the tables look. Further off, a term can nearly always reach its most.
    const HORIZON: usize = 5;

    /// A term worth `unit` points for each one that `units` counts.
    pub fn new(
        (high, low): (&'static MoveTable, &'static MoveTable),
        read: impl Fn(&Cubies) -> Pair + Send + Sync + 'static,
        unit: i32,
        units: impl Fn(usize, usize) -> i32,
    ) -> Term {
        let (size, low_size) = (high.size() * low.size(), low.size());
        let now: Vec<i32> = (0..size).map(|pair| units(pair / low_size, pair % low_size)).collect();
        let most = now.iter().copied().fold(i32::MIN, i32::max);
        let short = |units: &i32| u8::try_from(most - units).expect("a term spans at most 255 units");
        let mut shortfalls = vec![now.iter().map(short).collect::<Vec<u8>>()];
        for turns in 0..Self::HORIZON {
            shortfalls.push(one_turn_earlier(&shortfalls[turns], high, low));
        }
        Term { high, low, low_size, read: Box::new(read), most: most * unit, unit, shortfalls }
    }

    fn points(&self, (high, low): Pair) -> i32 {
        let shortfall = self.shortfalls[0][usize::from(high) * self.low_size + usize::from(low)];
        self.most - self.unit * i32::from(shortfall)
    }
}

/// For each pair, the least shortfall among the pairs one turn on.
fn one_turn_earlier(later: &[u8], high: &MoveTable, low: &MoveTable) -> Vec<u8> {
    let low_size = low.size();
    let low_columns: Vec<Vec<u16>> = (0..low.row(0).len())
        .map(|column| (0..low_size).map(|value| low.row(value as u16)[column]).collect())
        .collect();
    let mut earlier = vec![u8::MAX; later.len()];
    for (value, row) in earlier.chunks_exact_mut(low_size).enumerate() {
        for (&next_high, next_lows) in high.row(value as u16).iter().zip(&low_columns) {
            let next_row = &later[usize::from(next_high) * low_size..][..low_size];
            for (least, &next_low) in row.iter_mut().zip(next_lows) {
                *least = (*least).min(next_row[usize::from(next_low)]);
            }
        }
    }
    earlier
}

/// A score, and the turns with which to raise it.
pub struct Score {
    /// The terms that prune the most come first. Their move tables are for `set`.
    pub terms: Vec<&'static Term>,
    pub set: &'static TurnSet,
    /// Points that these turns cannot change.
    pub banked: i32,
}

impl Score {
    pub fn of(&self, cubies: &Cubies) -> i32 {
        self.at(&self.position(cubies))
    }

    pub fn most(&self) -> i32 {
        self.banked + self.terms.iter().map(|term| term.most).sum::<i32>()
    }

    pub(super) fn position(&self, cubies: &Cubies) -> Position {
        std::array::from_fn(|n| self.terms.get(n).map_or((0, 0), |term| (term.read)(cubies)))
    }

    pub(super) fn at(&self, position: &Position) -> i32 {
        self.banked + self.terms.iter().zip(position).map(|(term, &pair)| term.points(pair)).sum::<i32>()
    }

    #[inline]
    pub(super) fn after(&self, position: &Position, column: usize) -> Position {
        let mut next = *position;
        for (term, pair) in self.terms.iter().zip(&mut next) {
            *pair = (term.high.row(pair.0)[column], term.low.row(pair.1)[column]);
        }
        next
    }
}
