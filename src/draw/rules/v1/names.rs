//! How a name is spelled in a game. The fingerprint and the seating hash this spelling, so it cannot change:
//! whatever else a reader wants to remove, it removes first.

use unicode_normalization::UnicodeNormalization;

/// The one spelling of a name that looks like this one.
pub fn tidy(name: &str) -> String {
    let visible = name.chars().filter(|&c| c.is_whitespace() || !is_invisible(c));
    visible.nfc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Joiners do not count: emoji and several scripts are spelled with them.
fn is_invisible(character: char) -> bool {
    const NO_INK: [char; 7] =
        ['\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{3164}', '\u{feff}'];
    NO_INK.contains(&character)
        || character.is_control()
        || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
