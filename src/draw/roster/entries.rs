//! From what was written for each person to a name and tickets: bullets, numbering, quotes and `*3`.

use unicode_normalization::UnicodeNormalization;

use super::error::Problem;
use super::notice::{Notice, Notices};
use super::{Entrant, tidy};

const BULLETS: [char; 17] =
    ['-', '–', '—', '*', '•', '·', '‣', '◦', '▪', '■', '□', '●', '○', '▶', '・', 'ㆍ', '\u{f0b7}'];
const TIMES: [char; 3] = ['*', '×', '＊'];

/// What was written for one person.
pub(super) struct Entry {
    pub line: usize,
    pub text: String,
    /// From a column of tickets. Otherwise they may be at the end of the text.
    pub tickets: Option<u32>,
}

/// The entrants, each with its line.
pub(super) fn entrants(
    mut entries: Vec<Entry>,
    notices: &mut Notices,
) -> Result<Vec<(usize, Entrant)>, Problem> {
    let holding =
        |is_it: fn(char) -> bool| entries.iter().filter(move |e| e.text.contains(is_it)).map(|e| e.line);
    notices.about(Notice::ControlCharacters, holding(|c| c.is_control() && !c.is_whitespace()));
    notices.about(Notice::UnreadableCharacters, holding(|c| c == char::REPLACEMENT_CHARACTER));
    for entry in &mut entries {
        entry.text = tidy(&entry.text);
    }
    strip_markers(&mut entries, notices);
    notices
        .about(Notice::NoName, entries.extract_if(.., |entry| entry.text.is_empty()).map(|entry| entry.line));
    entries.iter().map(|entry| Ok((entry.line, entrant(entry)?))).collect()
}

fn entrant(Entry { line, text, tickets }: &Entry) -> Result<Entrant, Problem> {
    let (name, tickets) = match (tickets, text.rsplit_once(TIMES)) {
        (Some(tickets), _) => (text.as_str(), *tickets),
        (None, Some((name, count))) if looks_like_number(count) => {
            (name.trim_end(), parse_tickets(count, *line)?)
        }
        (None, _) => (text.as_str(), 1),
    };
    Ok(Entrant::new(unquoted(name).unwrap_or_else(|| name.to_owned()), tickets))
}

/// The text within quotes, in which a doubled quote stands for one.
pub(super) fn unquoted(text: &str) -> Option<String> {
    let inner = text.strip_prefix('"')?.strip_suffix('"')?;
    (!inner.replace("\"\"", "").contains('"')).then(|| inner.replace("\"\"", "\""))
}

fn looks_like_number(text: &str) -> bool {
    text.contains(char::is_numeric) && text.chars().all(|c| c.is_numeric() || " +-.,".contains(c))
}

/// A number too large to hold is given as the largest, to be refused with the limit on coins.
pub(super) fn parse_tickets(text: &str, line: usize) -> Result<u32, Problem> {
    let plain: String = text.trim().nfkc().collect();
    // Not ".000", which is a thousand in half of Europe.
    let endings = [".0", ".00", ",0", ",00", "장", "개", "매"];
    let digits = endings.iter().find_map(|ending| plain.strip_suffix(ending)).unwrap_or(&plain).trim_end();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Problem::BadTickets { line, value: text.trim().to_owned() });
    }
    Ok(digits.parse().unwrap_or(u32::MAX))
}

fn strip_markers(entries: &mut [Entry], notices: &mut Notices) {
    // "-x" and "2 Chainz" can be names, unless the whole list is written that way.
    let all_have_markers = entries.iter().all(|entry| after_marker(&entry.text).is_some());
    let all_are_counted =
        (1..).zip(&*entries).all(|(number, entry)| after_count(&entry.text, number).is_some());
    let (mut marked, mut unmarked) = (Vec::new(), Vec::new());
    for (number, entry) in (1..).zip(entries) {
        let is_set_off = |rest: &&str| all_have_markers || rest.is_empty() || rest.starts_with(' ');
        let counted = after_count(&entry.text, number).filter(|_| all_are_counted);
        match after_marker(&entry.text).filter(is_set_off).or(counted) {
            Some(rest) => {
                entry.text = rest.trim_start().to_owned();
                marked.push(entry.line);
            }
            None => unmarked.push(entry.line),
        }
    }
    let few_are_unmarked = unmarked.len() < marked.len();
    notices.about(Notice::Markers, marked);
    notices.about(Notice::Unmarked, unmarked.into_iter().filter(|_| few_are_unmarked));
}

/// Whether the start of this name could be taken for a bullet or numbering.
pub(super) fn may_have_marker(name: &str) -> bool {
    after_marker(name).is_some() || (name.starts_with(|c: char| c.is_ascii_digit()) && name.contains(' '))
}

/// What follows a bullet, or numbering such as "1.", "1)", "(1)" or "①".
fn after_marker(text: &str) -> Option<&str> {
    if let Some(rest) = text.strip_prefix(|c| BULLETS.contains(&c) || ('①'..='⑳').contains(&c)) {
        return Some(rest);
    }
    let number = text.strip_prefix('(').unwrap_or(text);
    let after_number = number.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = after_number.strip_prefix(['.', ')']).filter(|_| after_number.len() < number.len())?;
    (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some(rest)
}

/// What follows this very number and a space.
fn after_count(text: &str, number: usize) -> Option<&str> {
    let (count, rest) = text.split_once(' ')?;
    (count.parse() == Ok(number)).then_some(rest)
}
