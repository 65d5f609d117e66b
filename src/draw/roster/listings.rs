//! From what was written for each person to a name and tickets, and back: bullets, numbering, quotes and `*3`.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use super::cells::without_address;
use super::error::Problem;
use super::findings::Findings;
use super::headings;
use super::notice::Notice;
use super::options::{Doubt, ListLayout, ListOptions, Remedy};
use super::spelling::{clean, has_idle_characters};
use crate::draw::entrant::Entrant;

const BULLETS: [char; 17] =
    ['-', '–', '—', '*', '•', '·', '‣', '◦', '▪', '■', '□', '●', '○', '▶', '・', 'ㆍ', '\u{f0b7}'];
const TIMES: [char; 3] = ['*', '×', '＊'];

/// What was written for one person.
pub(super) struct Listing {
    pub line: usize,
    pub name: String,
    /// `None` is one ticket, unless the name has them at its end.
    pub tickets: Option<u32>,
    /// The e-mail address in the same row, which tells namesakes apart.
    pub address: Option<String>,
    /// Whether its row or line lacks what the others have.
    pub stands_out: bool,
}

impl Listing {
    pub fn new(line: usize, name: String) -> Listing {
        Listing { line, name, tickets: None, address: None, stands_out: false }
    }
}

/// Who wrote the names. Only the host gives tickets.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Writer {
    /// Lines of text. Under a heading, they may have been copied from a form's answers.
    Host {
        under_heading: bool,
    },
    /// A table of one column.
    MaybeHost,
    /// A table of several columns.
    Anyone,
    Speakers,
}

/// Cleans each name, and drops those of which nothing is left.
pub(super) fn clean_all(listings: &mut Vec<Listing>, findings: &mut Findings) {
    let holding =
        |is_it: fn(&str) -> bool| listings.iter().filter(move |it| is_it(&it.name)).map(|it| it.line);
    findings.about(Notice::UnseenCharacters, holding(has_idle_characters));
    findings.about(Notice::UnreadableCharacters, holding(|text| text.contains(char::REPLACEMENT_CHARACTER)));
    for listing in listings.iter_mut() {
        listing.name = clean(&listing.name);
    }
    drop_empty(listings, findings);
}

/// Takes all that is not the name out of each listing.
pub(super) fn interpret(
    mut listings: Vec<Listing>,
    writer: Writer,
    options: &ListOptions,
    findings: &mut Findings,
) -> Result<Vec<Listing>, Problem> {
    clean_all(&mut listings, findings);
    if options.is_literal() {
        return Ok(listings);
    }
    strip_markers(&mut listings, findings);
    drop_empty(&mut listings, findings);
    let mut with_address = Vec::new();
    for listing in &mut listings {
        if let Some(name) = without_address(&listing.name) {
            listing.address = listing.name.rsplit('<').next().map(str::to_lowercase);
            listing.name = name.to_owned();
            with_address.push(listing.line);
        }
    }
    findings.about(Notice::Addresses, with_address);
    read_tickets(&mut listings, writer, options, findings)?;
    for listing in &mut listings {
        listing.name = clean(unquoted(&listing.name).as_deref().unwrap_or(&listing.name));
    }
    Ok(listings)
}

fn drop_empty(listings: &mut Vec<Listing>, findings: &mut Findings) {
    findings.about(Notice::NoName, listings.extract_if(.., |it| it.name.is_empty()).map(|it| it.line));
}

/// `Ada*3` gives tickets where the host wrote it. `Ada x3` may be a nickname, so the host is asked.
fn read_tickets(
    listings: &mut [Listing],
    writer: Writer,
    options: &ListOptions,
    findings: &mut Findings,
) -> Result<(), Problem> {
    let has_bare_counts = has_bare_counts(listings);
    // Where names are masked with stars, `ada*85` may be one of them.
    let is_masked = |name: &str| !name.starts_with(['"', '*']) && name.contains('*');
    let has_masks =
        listings.iter().any(|it| is_masked(written_tickets(&it.name).map_or(&it.name, |it| it.0)));
    let reads_stars = matches!(writer, Writer::Host { .. }) || options.tickets_in_names;
    let doubts_stars =
        (has_masks || writer == Writer::Host { under_heading: true }) && !options.tickets_in_names;
    let (mut starred, mut counted, mut unread) = (Vec::new(), Vec::new(), Vec::new());
    for listing in listings.iter_mut().filter(|listing| listing.tickets.is_none()) {
        let is_starred = written_tickets(&listing.name).is_some();
        let bare = || bare_count(&listing.name).filter(|_| has_bare_counts);
        let meant = match is_starred {
            true => Some(listing.name.clone()),
            false => {
                as_tickets(&listing.name).or_else(|| bare().map(|(name, count)| format!("{name}*{count}")))
            }
        };
        let Some((meant, (name, count))) = meant.as_deref().and_then(|it| Some((it, written_tickets(it)?)))
        else {
            continue;
        };
        if (is_starred && reads_stars) || options.tickets_in_names {
            if !options.ignores_tickets {
                listing.tickets = Some(parse_tickets(count, listing.line)?);
                starred.extend(doubts_stars.then(|| meant.to_owned()));
            }
            listing.name = name.to_owned();
        } else if writer == Writer::Anyone {
            unread.extend(is_starred.then_some(listing.line));
        } else if !options.ignores_tickets {
            counted.push((listing.name.clone(), meant.to_owned()));
        }
    }
    findings.about(Notice::TicketsInNames, unread);
    findings.ask(Doubt::StarredTickets, starred, [Remedy::NoTickets, Remedy::Layout(ListLayout::Lines)]);
    if let Some((_, meant)) = counted.first() {
        let written = counted.iter().map(|(written, _)| written);
        findings.ask_at(Doubt::CountsInNames, meant, written, [Remedy::TicketsInNames]);
    }
    Ok(())
}

/// The name and the number of `Ada*3`. A run of stars, as in `ada***85`, masks a name.
pub(super) fn written_tickets(text: &str) -> Option<(&str, &str)> {
    let (name, count) = text.rsplit_once(TIMES)?;
    (looks_like_number(count) && !name.ends_with(TIMES)).then_some((name.trim_end(), count))
}

/// The name and the number of `Ada 3`.
fn bare_count(text: &str) -> Option<(&str, &str)> {
    let (name, count) = text.rsplit_once(' ')?;
    let is_count = count.len() <= 3 && !count.starts_with('0') && count.bytes().all(|b| b.is_ascii_digit());
    is_count.then_some((name.trim_end_matches([',', ';']), count))
}

/// Whether most names have a number after them, and not as `Table 1` and `Table 2` do.
fn has_bare_counts(listings: &[Listing]) -> bool {
    let names: HashSet<&str> = listings.iter().filter_map(|it| Some(bare_count(&it.name)?.0)).collect();
    names.len() > 1 && 2 * names.len() > listings.len()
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

fn strip_markers(listings: &mut [Listing], findings: &mut Findings) {
    // "-x" and "2 Chainz" can be names, unless the whole list is written that way.
    let all_have_markers = listings.iter().all(|listing| after_marker(&listing.name).is_some());
    let all_are_counted = (1..).zip(&*listings).all(|(number, it)| after_count(&it.name, number).is_some());
    let (mut marked, mut unmarked) = (Vec::new(), Vec::new());
    for (number, listing) in (1..).zip(listings) {
        let is_set_off = |rest: &&str| all_have_markers || rest.is_empty() || rest.starts_with(' ');
        let counted = after_count(&listing.name, number).filter(|_| all_are_counted);
        match after_marker(&listing.name).filter(is_set_off).or(counted) {
            Some(rest) => {
                listing.name = rest.trim_start().to_owned();
                marked.push(listing.line);
            }
            None => unmarked.push(listing),
        }
    }
    if unmarked.len() < marked.len() {
        for listing in unmarked {
            listing.stands_out = true;
        }
    }
    findings.about(Notice::Markers, marked);
}

/// A name on each line, in quotes only if it would otherwise be read as something else. Reading it gives the
/// same entrants, if their names have been cleaned.
pub(crate) fn typed(entrants: &[Entrant]) -> String {
    let lines: Vec<String> = entrants.iter().map(typed_line).collect();
    let has_heading = headings::in_single_column(lines.iter().map(String::as_str)).is_some();
    format!("{}{}", if has_heading { "Name\n" } else { "" }, lines.concat())
}

fn typed_line(Entrant { name, tickets }: &Entrant) -> String {
    let has_meaning = |c: char| ",;|，、；*×＊\":：<#`=—".contains(c) || c.is_control();
    let is_plain = !name.contains(has_meaning)
        && !may_have_marker(name)
        && !name.starts_with(['@', '[', '{'])
        && !headings::same(name, "Name");
    let name = if is_plain { name.clone() } else { format!("\"{}\"", name.replace('"', "\"\"")) };
    if *tickets == 1 { format!("{name}\n") } else { format!("{name}*{tickets}\n") }
}

/// Whether the start of this name could be taken for a bullet or numbering.
fn may_have_marker(name: &str) -> bool {
    after_marker(name).is_some() || (name.starts_with(|c: char| c.is_ascii_digit()) && name.contains(' '))
}

/// What follows a bullet, or numbering such as "1.", "1)", "(1)" or "①".
fn after_marker(text: &str) -> Option<&str> {
    if let Some(rest) = text.strip_prefix(|c| BULLETS.contains(&c) || ('①'..='⑳').contains(&c)) {
        // The minus of "-10%" is no bullet.
        let is_sign = text.starts_with(['-', '–']) && rest.starts_with(|c: char| c.is_ascii_digit());
        return (!is_sign).then_some(rest);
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
