//! Small tables of exact distances, for two coordinates taken together.

use super::coordinates::MoveTable;

/// The fewest turns that bring a pair of coordinates to their goal.
pub(super) struct Distances {
    low_size: usize,
    turns: Vec<u8>,
}

impl Distances {
    const UNREACHED: u8 = u8::MAX;

    /// A breadth-first search from `goal`. Both tables must be for the same set of turns.
    pub fn new(high: &MoveTable, low: &MoveTable, goal: (u16, u16)) -> Distances {
        let low_size = low.size();
        let mut turns = vec![Self::UNREACHED; high.size() * low_size];
        turns[usize::from(goal.0) * low_size + usize::from(goal.1)] = 0;
        for depth in 0.. {
            let mut expanded = false;
            for high_value in 0..high.size() {
                let high_row = high.row(high_value as u16);
                for low_value in 0..low_size {
                    if turns[high_value * low_size + low_value] != depth {
                        continue;
                    }
                    expanded = true;
                    for (&next_high, &next_low) in high_row.iter().zip(low.row(low_value as u16)) {
                        let known = &mut turns[usize::from(next_high) * low_size + usize::from(next_low)];
                        *known = (*known).min(depth + 1);
                    }
                }
            }
            if !expanded {
                break;
            }
        }
        Distances { low_size, turns }
    }

    #[inline]
    pub fn get(&self, high: u16, low: u16) -> usize {
        self.turns[usize::from(high) * self.low_size + usize::from(low)].into()
    }

    /// How many pairs lie at each distance.
    #[cfg(test)]
    pub fn counts(&self) -> Vec<usize> {
        let count = |depth| self.turns.iter().filter(|&&turns| turns == depth).count();
        (0..Self::UNREACHED).map(count).take_while(|&count| count > 0).collect()
    }
}
