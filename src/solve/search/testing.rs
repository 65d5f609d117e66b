//! Positions for the unit tests of the searches.

use super::turns::{ALL_TURNS, Turn, TurnSet, to_moves};
use crate::seed;

pub fn turns(text: &str) -> Vec<Turn> {
    let named = |name| ALL_TURNS.turns().iter().find(|&&turn| to_moves(&[turn])[0].to_string() == name);
    text.split(' ').map(|name| *named(name).unwrap()).collect()
}

/// Seeded turns of which no two neighbours merge.
pub fn random_turns(set: &TurnSet, length: usize, case: usize) -> Vec<Turn> {
    let mut rng = seed::chacha("search tests", &case.to_string(), &[]);
    let mut turns = Vec::new();
    for _ in 0..length {
        let choices: Vec<usize> = set.after(turns.last().copied()).collect();
        turns.push(set.turn(choices[seed::below(&mut rng, choices.len() as u32) as usize]));
    }
    turns
}
