//! What a search knows of the shortest solution's length.

/// The solutions that were found bring one bound down, and the lengths that were ruled out push the other up.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Bounds {
    /// The lengths of the solutions that were found, each shorter than the one before.
    pub found: Vec<usize>,
    /// How many ways into the domino group were tried to find them.
    pub reductions: u64,
    /// No solution is shorter.
    pub at_least: usize,
    /// Each length that took a round of its own to rule out, and the positions that it looked up.
    pub rounds: Vec<(usize, u64)>,
    /// Why the search could not go on.
    pub obstacle: Option<Obstacle>,
}

impl Bounds {
    pub fn at_most(&self) -> usize {
        self.found.last().copied().unwrap_or(usize::MAX)
    }

    pub fn have_met(&self) -> bool {
        self.at_least >= self.at_most()
    }

    /// Takes in solutions of these lengths too.
    pub fn add_found(&mut self, lengths: &[usize]) {
        self.found.extend(lengths);
        self.found.sort_by(|a, b| b.cmp(a));
        self.found.dedup();
    }
}

/// Why the table of `optimal` is not to be had. Sizes are in megabytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Obstacle {
    #[error("{}", t!("proof.needs_table", megabytes = .0))]
    NotAllowedToBuild(u32),
    #[error("{}", t!("proof.no_memory", megabytes = .0))]
    TooLittleMemory(u32),
    #[error("{}", t!("proof.limit_too_low", megabytes = .0))]
    LimitBelow(u32),
}

/// The sequences of this many turns, less those whose turns merge or only swap opposite faces.
pub(crate) fn sequences(length: usize) -> u128 {
    // After a turn of U, R or F, five faces may follow; after one of the others, four.
    let longer = |[first, second]: [u128; 2]| [6 * (first + second), 9 * first + 6 * second];
    if length == 0 { 1 } else { (1..length).fold([9, 9], |counts, _| longer(counts)).iter().sum() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sequences_have_the_known_counts() {
        assert_eq!([0, 1, 2, 3, 4, 5].map(sequences), [1, 18, 243, 3240, 43254, 577368]);
    }
}
