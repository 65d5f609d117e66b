//! From what was written for each person to a name and tickets: bullets, numbering, quotes and `*3`.

use unicode_normalization::UnicodeNormalization;

use super::cells::without_address;
use super::error::Problem;
use super::notice::{Notice, Notices};
use super::spelling::{clean, has_idle_characters};
use crate::draw::entrant::Entrant;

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

/// Cleans each text, and drops those of which nothing is left.
pub(super) fn clean_all(entries: &mut Vec<Entry>, notices: &mut Notices) {
    let holding = |is_it: fn(&str) -> bool| entries.iter().filter(move |e| is_it(&e.text)).map(|e| e.line);
    notices.about(Notice::UnseenCharacters, holding(has_idle_characters));
    notices.about(Notice::UnreadableCharacters, holding(|text| text.contains(char::REPLACEMENT_CHARACTER)));
    entries.iter_mut().for_each(|entry| entry.text = clean(&entry.text));
    drop_empty(entries, notices);
}

/// The entrants of a list that its host wrote, each with its line.
pub(super) fn entrants(
    mut entries: Vec<Entry>,
    notices: &mut Notices,
) -> Result<Vec<(usize, Entrant)>, Problem> {
    clean_all(&mut entries, notices);
    strip_markers(&mut entries, notices);
    drop_empty(&mut entries, notices);
    let mut with_address = Vec::new();
    for entry in &mut entries {
        if let Some(name) = without_address(&entry.text) {
            entry.text = name.to_owned();
            with_address.push(entry.line);
        }
    }
    notices.about(Notice::Addresses, with_address);
    note_other_ways_of_counting(&entries, notices);
    entries.iter().map(|entry| Ok((entry.line, entrant(entry)?))).collect()
}

fn drop_empty(entries: &mut Vec<Entry>, notices: &mut Notices) {
    notices.about(Notice::NoName, entries.extract_if(.., |entry| entry.text.is_empty()).map(|e| e.line));
}

fn entrant(Entry { line, text, tickets }: &Entry) -> Result<Entrant, Problem> {
    let (name, tickets) = match (tickets, written_tickets(text)) {
        (Some(tickets), _) => (text.as_str(), *tickets),
        (None, Some((name, count))) => (name, parse_tickets(count, *line)?),
        (None, None) => (text.as_str(), 1),
    };
    Ok(Entrant::new(clean(unquoted(name).as_deref().unwrap_or(name)), tickets))
}

/// The name and the number of `Ada*3`.
pub(super) fn written_tickets(text: &str) -> Option<(&str, &str)> {
    let (name, count) = text.rsplit_once(TIMES)?;
    looks_like_number(count).then_some((name.trim_end(), count))
}

/// `Mara x3` may be three tickets or a nickname, so it stays a name and the user is told.
fn note_other_ways_of_counting(entries: &[Entry], notices: &mut Notices) {
    let without_tickets = entries.iter().filter(|entry| entry.tickets.is_none());
    let found: Vec<(&Entry, String)> =
        without_tickets.filter_map(|entry| Some((entry, as_tickets(&entry.text)?))).collect();
    if let Some((first, meant)) = found.first() {
        let mut lines: Vec<usize> = found.iter().map(|(entry, _)| entry.line).collect();
        lines.dedup();
        notices.add(Notice::MayBeTickets { lines, written: first.text.clone(), meant: meant.clone() });
    }
}

/// "Mara*3" for "Mara x3", "Mara 3x", "Mara (3)", "Mara - 3 tickets", "Mara 3장" and "3x Mara".
fn as_tickets(text: &str) -> Option<String> {
    const BEFORE: [&str; 9] = [" x", " X", " x ", " X ", "(", "(x", " - ", ": ", " = "];
    const AFTER: [&str; 8] = ["x", " tickets", " ticket", " entries", " entry", "장", "개", "표"];
    let is_count =
        |digits: &str| (1..=3).contains(&digits.len()) && digits.bytes().all(|b| b.is_ascii_digit());
    if let Some((count, name)) = text.split_once("x ").filter(|(count, _)| is_count(count.trim_end())) {
        return Some(format!("{name}*{}", count.trim_end()));
    }
    let inner = text.strip_suffix(')').unwrap_or(text);
    let unit = AFTER.iter().find_map(|unit| inner.strip_suffix(unit));
    let counted = unit.unwrap_or(inner);
    let front = counted.trim_end_matches(|c: char| c.is_ascii_digit());
    let name = BEFORE.iter().find_map(|mark| front.strip_suffix(mark));
    let name = name.or_else(|| front.strip_suffix(' ').filter(|_| unit.is_some()))?.trim_end();
    let count = &counted[front.len()..];
    (is_count(count) && !name.is_empty()).then(|| format!("{name}*{count}"))
}

/// The text within quotes, in which a doubled quote stands for one.
fn unquoted(text: &str) -> Option<String> {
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
