//! Characters that pass for others. With them, one seed on screen would stand for many games.

use std::fmt;

use icu_properties::CodePointMapData;
use icu_properties::props::Script;
use unicode_normalization::UnicodeNormalization;
use unicode_security::{GeneralSecurityProfile, MixedScript, skeleton};

use super::entry::clean;
use crate::support::text::printable;
use crate::support::unseen::is_unseen;

/// Plain letters that are taken for 1 or 0 among digits.
const LIKE_DIGITS: [char; 4] = ['l', 'I', '|', 'O'];

/// A character of a seed that a viewer would take for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LookAlike(char);

impl fmt::Display for LookAlike {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\"{}\" (U+{:04X})", printable(&self.0.to_string()), u32::from(self.0))
    }
}

/// The same for texts that Unicode lists as easy to mistake for each other.
pub(crate) fn looks_of(text: &str) -> String {
    skeleton(&text.chars().filter(|&character| !is_unseen(character)).nfkc().collect::<String>()).collect()
}

pub(crate) fn look_alike_in(seed: &str) -> Option<LookAlike> {
    let seed: String = clean(seed).seed.nfc().collect();
    let words: Vec<&str> = seed.split(' ').collect();
    let in_words = words.iter().find_map(|word| stand_in(word));
    in_words.or_else(|| letter_among_digits(&seed)).map(LookAlike)
}

/// The first character that stands in for another.
fn stand_in(word: &str) -> Option<char> {
    // Most of a Russian word's letters have Latin twins, but the word has none.
    let letters = || word.chars().filter(|character| !character.is_ascii_punctuation());
    let is_own_word = letters().all(|letter| letter.is_alphabetic() && letter.identifier_allowed())
        && letters().collect::<String>().is_single_script()
        && letters().any(|letter| !looks_of(&letter.to_string()).starts_with(|c: char| c.is_ascii()));
    word.chars().filter(|character| !character.is_ascii()).find(|&character| {
        let (text, script) = (character.to_string(), CodePointMapData::<Script>::new().get(character));
        let base = text.nfd().take(1).collect::<String>();
        let is_other_form =
            text.nfkc().ne([character]) || character.is_numeric() || script == Script::Inherited;
        let is_rare_letter = character.is_alphabetic() && !character.identifier_allowed();
        let has_twin = script != Script::Hangul && !base.is_ascii() && looks_of(&base) != base;
        is_other_form || is_rare_letter || has_twin && !is_own_word
    })
}

/// As in `46l` or `4 6 I`.
fn letter_among_digits(seed: &str) -> Option<char> {
    let is_like_number = |part: &str| part.chars().all(|c| c.is_ascii_digit() || LIKE_DIGITS.contains(&c));
    let parts = seed.split(|c: char| !c.is_ascii_alphanumeric() && c != '|').filter(|part| !part.is_empty());
    let parts: Vec<&str> = parts.collect();
    let runs = parts.split(|part| !is_like_number(part)).map(<[&str]>::concat);
    runs.filter(|run| run.contains(|c: char| c.is_ascii_digit()))
        .find_map(|run| run.chars().find(|c| LIKE_DIGITS.contains(c)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinary_seeds_pass() {
        for seed in [
            "461",
            "dice 4 6 1",
            "I rolled 4, 6 and 1",
            "Lotto 2026-12-24: 3 11 19",
            "7fbe-70b9-03aa",
            "하늘",
            "로또 1204회 3-11-19",
            "Zoe\u{308} français",
            "кости 4 6 1",
            "ζάρια 461",
            "サイコロ 461",
            "骰子 461",
            "🎲 461",
        ] {
            assert_eq!(look_alike_in(seed), None, "{seed}");
        }
    }

    #[test]
    fn no_character_of_a_seed_can_be_swapped_for_one_that_looks_the_same() {
        let seed = "dice 4 6 1 0";
        let mut swaps = 0;
        for twin in ('\u{a1}'..='\u{1ffff}').chain(LIKE_DIGITS) {
            let looks = looks_of(&twin.to_string());
            for own in "dice4610".chars().filter(|own| looks_of(&own.to_string()) == looks) {
                assert!(look_alike_in(&seed.replace(own, &twin.to_string())).is_some(), "{twin:?} for {own}");
                swaps += 1;
            }
        }
        assert!(swaps > 200, "{swaps}");
    }

    #[test]
    fn whole_words_and_marks_are_caught_too() {
        for seed in ["ԁісе 4 6 1", "расе 461", "di\u{307}ce", "4–6–1", "٤٦١", "46l", "1O", "кости4б1"]
        {
            assert!(look_alike_in(seed).is_some(), "{seed}");
        }
    }
}
