//! The characters that leave no mark, and the few places where they matter all the same.

use std::ops::RangeInclusive;

use icu_properties::props::{
    DefaultIgnorableCodePoint, ExtendedPictographic, GeneralCategory, Script, VariationSelector,
};
use icu_properties::{CodePointMapData, CodePointSetData};

pub(crate) const JOINER: char = '\u{200d}';
const NON_JOINER: char = '\u{200c}';
/// They spell a region after a black flag. The last is the end mark.
pub(crate) const FLAG_LETTERS: RangeInclusive<char> = '\u{e0020}'..='\u{e007f}';

/// Whether the character leaves no mark and is not white space. Joiners and variation selectors count, so a
/// caller that must keep emoji or Persian as they are spelled lets those through.
pub(crate) fn is_unseen(character: char) -> bool {
    // Drawn as blanks, though no property says so: the empty Braille cell, the object placeholder, two
    // Egyptian blanks, the Khitan filler and the null notehead. The Hangul fillers are default ignorable.
    const BLANKS: [char; 6] = ['\u{2800}', '\u{fffc}', '\u{13441}', '\u{13442}', '\u{16fe4}', '\u{1d159}'];
    if matches!(character, ' '..='~') {
        return false;
    }
    let category = CodePointMapData::<GeneralCategory>::new().get(character);
    !character.is_whitespace()
        && (matches!(category, GeneralCategory::Control | GeneralCategory::Format)
            || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
            || BLANKS.contains(&character))
}

/// Unseen characters stay only where they shape an emoji or a script's letters.
pub(crate) fn without_idle_characters(name: &str) -> String {
    let mut kept = String::new();
    let (mut base, mut last) = (' ', ' ');
    let mut characters = name.chars().peekable();
    while let Some(character) = characters.next() {
        let next = characters.peek().copied().unwrap_or(' ');
        if !is_unseen(character) {
            // A skin tone or an accent leaves the base as it was.
            let is_modifier = ('\u{1f3fb}'..='\u{1f3ff}').contains(&character);
            base = if is_modifier || script(character) == Script::Inherited { base } else { character };
        } else if !shapes(character, base, last, next) {
            continue;
        }
        kept.push(character);
        last = character;
    }
    kept
}

/// Whether this unseen character changes how its neighbours are drawn.
fn shapes(character: char, base: char, last: char, next: char) -> bool {
    let is_selector = CodePointSetData::new::<VariationSelector>().contains(character);
    let has_joining_letters = ![
        Script::Common,
        Script::Latin,
        Script::Greek,
        Script::Cyrillic,
        Script::Hangul,
        Script::Han,
        Script::Hiragana,
        Script::Katakana,
    ]
    .contains(&script(base));
    match character {
        JOINER if is_picture(base) => is_picture(next),
        JOINER | NON_JOINER => has_joining_letters && last != character,
        '\u{fe0e}' | '\u{fe0f}' => last == base && (is_picture(base) || next == '\u{20e3}'),
        _ if FLAG_LETTERS.contains(&character) => base == '\u{1f3f4}' && last != *FLAG_LETTERS.end(),
        '\u{180e}' => script(base) == Script::Mongolian,
        _ => is_selector && last == base && (has_joining_letters || script(base) == Script::Han),
    }
}

fn script(character: char) -> Script {
    CodePointMapData::<Script>::new().get(character)
}

pub(crate) fn is_picture(character: char) -> bool {
    CodePointSetData::new::<ExtendedPictographic>().contains(character)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fillers_and_format_characters_are_unseen_and_letters_and_spaces_are_not() {
        let unseen =
            "\0\u{ad}\u{34f}\u{115f}\u{1160}\u{200b}\u{200d}\u{2800}\u{3164}\u{fe0f}\u{ffa0}\u{e0041}";
        assert_eq!(unseen.chars().find(|&c| !is_unseen(c)), None);
        assert_eq!("a7하\u{301}\u{2801}😀 \n\u{a0}".chars().find(|&c| is_unseen(c)), None);
    }
}
