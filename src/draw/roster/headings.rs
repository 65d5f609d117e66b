//! What the words above a column say about it.

use unicode_normalization::UnicodeNormalization;

use super::limits::MAX_TITLE_LINES;
use super::spelling::folded;
use super::vocabulary::*;

/// Enough for a form's question. The rest of a longer cell is not looked at.
const MAX_CHARACTERS: usize = 200;

/// How surely a heading marks the column of names, surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sureness {
    /// "Name".
    Certain,
    /// "Participant", "First name".
    Likely,
    /// "What is your name?", "Name (original name)".
    Qualified,
    /// "Name on the badge", "Author".
    Mentioned,
    /// "Team name".
    Unrelated,
}

/// A cell as it is looked up in the vocabulary.
pub(super) struct Heading {
    /// Case, spacing and punctuation aside, so that "성 명" and "FULL_NAME:" count.
    letters: String,
    words: Vec<String>,
}

impl Heading {
    pub fn of(cell: &str) -> Heading {
        let text: String = cell.chars().take(MAX_CHARACTERS).nfkc().flat_map(char::to_lowercase).collect();
        let words = text.split(|c: char| !c.is_alphabetic() && c != '&').filter(|word| !word.is_empty());
        Heading {
            letters: text.chars().filter(|c| c.is_alphanumeric()).collect(),
            words: words.map(str::to_owned).collect(),
        }
    }

    /// Whether all of it is one of these.
    pub fn is(&self, words: Words) -> bool {
        contains(words, &self.letters)
    }

    /// Whether it is one of these, or has one among its words.
    pub fn has(&self, words: Words) -> bool {
        self.is(words) || self.words.iter().any(|word| contains(words, word))
    }

    /// Whether it names this half of a name and no more: "Surname", "Your last name (required)".
    pub fn is_half(&self, half: Words) -> bool {
        // Short words such as "first" and "ad" count only alone.
        let is_long = |word: &str| word.chars().count() > 5 && contains(half, word);
        let runs = (1..=3).flat_map(|length| self.words.windows(length)).map(|run| run.concat());
        self.is(half)
            || (self.words.len() <= 8 && !self.has(AND) && runs.into_iter().any(|run| is_long(&run)))
    }

    pub fn sureness(&self) -> Option<Sureness> {
        let in_korean = || ["이름", "성명", "성함"].iter().any(|name| self.letters.contains(name));
        let is_half = || self.is_half(GIVEN) || self.is_half(FAMILY);
        let is_whole = || self.has(AND) && self.has(FAMILY) && self.words.len() <= 5;
        if self.is(NAME) {
            Some(Sureness::Certain)
        } else if self.is(PERSON) {
            Some(Sureness::Likely)
        } else if self.is(PERSON_IN_TABLE) || self.is(NAME_IN_TABLE) {
            Some(Sureness::Qualified)
        } else if !(self.has(NAME) || in_korean() || is_half() || is_whole()) {
            (self.is(SPEAKER) || self.is("guest guests invitee")).then_some(Sureness::Mentioned)
        } else if self.has(OTHERS) {
            Some(Sureness::Unrelated)
        } else if self.has(OWN) || is_half() || is_whole() {
            Some(Sureness::Qualified)
        } else {
            Some(Sureness::Mentioned)
        }
    }

    /// Whether it is a heading that is hardly ever a cell, as "Student" and "Guest" are under "Role".
    pub fn is_known(&self) -> bool {
        self.is(TICKETS)
            || self.is("status rsvp")
            || (self.words.len() <= 4 && self.has(OTHER_HEADINGS) && !self.is("no") && !self.is_numbered())
            || self.has(NAME)
            || self.is(GIVEN)
            || self.is(FAMILY)
            || self.is(MESSAGE)
            || self.sureness() == Some(Sureness::Qualified)
    }

    /// "Team A" and "Class 3" are cells.
    fn is_numbered(&self) -> bool {
        self.letters.contains(|c: char| c.is_ascii_digit())
            || (self.words.len() > 1 && self.words.last().is_some_and(|word| word.len() == 1))
    }
}

fn contains(words: Words, word: &str) -> bool {
    !word.is_empty()
        && words.match_indices(word).any(|(at, _)| {
            let (before, after) = (&words[..at], &words[at + word.len()..]);
            (before.is_empty() || before.ends_with(' ')) && (after.is_empty() || after.starts_with(' '))
        })
}

/// Whether two headings are the same but for case and spacing.
pub(super) fn same(a: &str, b: &str) -> bool {
    a == b || folded(a).replace(' ', "") == folded(b).replace(' ', "")
}

/// Which of a single column's cells is its heading.
pub(super) fn in_single_column<'a>(cells: impl Iterator<Item = &'a str>) -> Option<usize> {
    cells.take(MAX_TITLE_LINES + 1).enumerate().position(|(index, cell)| {
        let heading = Heading::of(cell);
        let is_question = || {
            let is_phrase = heading.is("yourname yourfullname displayname nameoriginalname");
            heading.sureness() == Some(Sureness::Qualified) && (is_phrase || cell.ends_with('?'))
        };
        heading.is(NAME) || (index == 0 && (heading.is(PERSON) || is_question()))
    })
}
