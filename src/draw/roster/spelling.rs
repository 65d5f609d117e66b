//! Cleaning a name of what cannot be seen, and telling when two names are the same.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use icu_properties::props::{ExtendedPictographic, Script, VariationSelector};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::draw::rules::v1::names::tidy;
use crate::support::text::is_unseen;

const JOINER: char = '\u{200d}';
const NON_JOINER: char = '\u{200c}';
/// They spell a region after a black flag. The last is the end mark.
const FLAG_LETTERS: RangeInclusive<char> = '\u{e0020}'..='\u{e007f}';

/// The name as it enters a draw. Unseen characters stay only where they shape an emoji or a script's letters.
pub(crate) fn clean(name: &str) -> String {
    if name.contains(leaves_no_mark) { tidy(&without_idle_characters(name)) } else { tidy(name) }
}

/// Whether [`clean`] removes more than white space, and the marks that any copied text picks up.
pub(super) fn has_idle_characters(name: &str) -> bool {
    let is_commonplace = |c: char| matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}');
    let unusual = |text: &str| text.chars().filter(|&c| leaves_no_mark(c) && !is_commonplace(c)).count();
    unusual(name) > 0 && unusual(&without_idle_characters(name)) < unusual(name)
}

pub(super) fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || leaves_no_mark(c))
}

/// The name less every unseen character, but for those that make one emoji of several.
pub(super) fn seen_part(name: &str) -> Cow<'_, str> {
    if !name.contains(leaves_no_mark) {
        return name.into();
    }
    let cleaned = without_idle_characters(name);
    let seen = cleaned.char_indices().filter(|&(at, character)| match character {
        JOINER => cleaned[at + JOINER.len_utf8()..].starts_with(is_picture),
        _ => FLAG_LETTERS.contains(&character) || !leaves_no_mark(character),
    });
    seen.map(|(_, character)| character).collect::<String>().into()
}

/// The same for texts that differ only in case, width, spacing or unseen characters.
pub(crate) fn folded(text: &str) -> String {
    // By way of upper case, so that "ß" meets "SS" and "ς" meets "σ".
    let lower: String = match text.is_ascii() && !text.contains(leaves_no_mark) {
        true => text.to_ascii_lowercase(),
        false => seen_part(text).nfkc().flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect(),
    };
    lower.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The same for one person on two lists: a handle may have its "@" on one, and a spreadsheet its "'".
pub(crate) fn matching_key(name: &str) -> String {
    let name = folded(name);
    let name = name.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(&name);
    name.strip_prefix('@').unwrap_or(name).to_owned()
}

/// The same for names that Unicode lists as easy to mistake for each other.
pub(super) fn outline(name: &str) -> String {
    unicode_security::skeleton(name).collect()
}

/// Whether a chat message enters its speaker. The keyword is a whole word: "1" is not the start of "1080p".
pub(crate) fn starts_with_keyword(message: &str, keyword: &str) -> bool {
    // Room for unseen characters and spaces in front, without folding all of a long message.
    let start: String = message.trim_start().chars().take(3 * keyword.chars().count() + 16).collect();
    let (start, keyword) = (folded(&start), folded(keyword));
    let ends_a_word = || start.split_word_bound_indices().any(|(at, word)| at + word.len() == keyword.len());
    start.starts_with(&keyword) && (!keyword.ends_with(char::is_alphanumeric) || ends_a_word())
}

fn leaves_no_mark(character: char) -> bool {
    !matches!(character, ' '..='~') && is_unseen(character)
}

fn without_idle_characters(name: &str) -> String {
    let mut kept = String::new();
    let (mut base, mut last) = (' ', ' ');
    let mut characters = name.chars().peekable();
    while let Some(character) = characters.next() {
        let next = characters.peek().copied().unwrap_or(' ');
        if !leaves_no_mark(character) {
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

pub(super) fn is_picture(character: char) -> bool {
    CodePointSetData::new::<ExtendedPictographic>().contains(character)
}
