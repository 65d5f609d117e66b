//! Seeds as people enter and read them. Two seeds that look alike must not give different games.

use unicode_normalization::UnicodeNormalization;

use crate::support::text::excerpt;
use crate::support::unseen::is_unseen;

/// A seed that is what it seems.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cleaned {
    pub seed: String,
    /// What was removed, if anything was.
    pub notice: Option<String>,
}

/// Removes what cannot be seen, and leaves one plain space between words.
pub(crate) fn clean(text: &str) -> Cleaned {
    let seed = visible(text);
    let notice = (seed != text)
        .then(|| t!("seed.cleaned", entered = excerpt(&escaped(text)), seed = excerpt(&seed)).into_owned());
    Cleaned { seed, notice }
}

/// The seed of a throw of dice: its digits alone, so that neither wording nor spacing is the host's to choose.
pub(crate) fn digits_in(text: &str) -> String {
    text.nfkc().filter(char::is_ascii_digit).collect()
}

/// Whether [`clean`] would leave the seed as it is.
pub(crate) fn is_clean(seed: &str) -> bool {
    visible(seed) == seed
}

/// The seed as it is, or else in quotes with whatever cannot be seen spelled out.
pub(crate) fn shown(seed: &str) -> String {
    if is_clean(seed) && !seed.is_empty() { seed.to_owned() } else { escaped(seed) }
}

fn visible(text: &str) -> String {
    let inked: String = text.chars().filter(|&character| !is_unseen(character)).collect();
    inked.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn escaped(text: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    let has_ink = |at: usize| characters.get(at).is_some_and(|&c| !c.is_whitespace() && !is_unseen(c));
    let spell = |(at, &character): (usize, &char)| match character {
        ' ' if at > 0 && has_ink(at - 1) && has_ink(at + 1) => " ".to_owned(),
        '"' | '\\' => format!("\\{character}"),
        _ if has_ink(at) => character.to_string(),
        _ => character.escape_unicode().to_string(),
    };
    format!("\"{}\"", characters.iter().enumerate().map(spell).collect::<String>())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn seeds_that_print_alike_become_one_seed() {
        let tails = [" ", "\r\n", "\t", "\u{200b}", "\u{a0}", "\u{3000}", "\u{3164}", "\u{2800}", "\u{fe0f}"];
        for tail in tails {
            for text in [format!("461{tail}"), format!("{tail}461"), format!("461 {tail} ")] {
                let Cleaned { seed, notice } = clean(&text);
                assert!(seed == "461" && notice.is_some(), "{text:?}");
            }
        }
        for text in ["3\u{a0}11", "3  11", "3\n11", "3 \u{200d} 11", "3\u{2009}1\u{ad}1"] {
            assert_eq!(clean(text).seed, "3 11");
        }
    }

    #[test]
    fn an_ordinary_seed_is_left_alone() {
        for text in ["461", "3 11 19", "하늘", "Zoe\u{308}", "a\\b \"c\"", "🎲"] {
            assert_eq!(clean(text), Cleaned { seed: text.into(), notice: None });
            assert_eq!(shown(text), text);
        }
    }

    #[test]
    fn what_cannot_be_seen_is_spelled_out() {
        assert_eq!(shown("4 61 \u{200b}"), r#""4 61\u{20}\u{200b}""#);
        assert_eq!(shown("\\u{20}\n"), r#""\\u{20}\u{a}""#);
        assert_eq!(shown(""), "\"\"");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn cleaned_and_shown_seeds_hide_nothing(text in "[a하 \\s\\p{Cf}\\p{Cc}\u{3164}\u{2800}]{0,12}") {
            prop_assert!(is_clean(&clean(&text).seed) && is_clean(&shown(&text)));
        }
    }
}
