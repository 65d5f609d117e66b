//! Chat logs: who spoke, and who said the keyword.

mod formats;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::error::Problem;
use super::findings::Findings;
use super::grid::Row;
use super::listings::{Listing, clean_all};
use super::notice::Notice;
use super::options::{Doubt, ListLayout, ListOptions, Remedy};
use super::spelling::{folded, starts_with_keyword};
use super::table::Columns;
pub(super) use formats::{ChatFormat, may_be_chat};

/// Each speaker once, with the line that entered them. Speakers choose their own names, so nothing in one is
/// taken for tickets or a bullet.
pub(super) fn speakers(
    rows: &[&Row],
    columns: &Columns,
    options: &ListOptions,
    findings: &mut Findings,
) -> Result<Vec<Listing>, Problem> {
    let keyword = options.keyword();
    let (mut everyone, mut entered, mut listings) = (HashSet::new(), HashSet::new(), Vec::new());
    let mut first_words: HashMap<String, HashSet<String>> = HashMap::new();
    let mut have_written = HashSet::new();
    for row in rows {
        let (name, message) = (columns.name_in(row), columns.messages.and_then(|column| row.text(column)));
        let (speaker, message) = (folded(&name), message.unwrap_or_default());
        if keyword.is_none_or(|keyword| starts_with_keyword(message, keyword))
            && entered.insert(speaker.clone())
        {
            listings.push(Listing::new(row.line, name));
        }
        if let (None, Some(word)) = (keyword, message.split_whitespace().next()) {
            let word =
                Some(word.trim_end_matches(['!', '.', ',', '~'])).filter(|it| !it.is_empty()).unwrap_or(word);
            first_words.entry(folded(word)).or_default().insert(speaker.clone());
        }
        // WhatsApp starts its own announcements with this mark, and puts them under the group's name.
        if !message.starts_with('\u{200e}') {
            have_written.insert(speaker.clone());
        }
        everyone.insert(speaker);
    }
    let speakers = everyone.len();
    findings.add(match keyword.map(str::to_owned) {
        Some(keyword) if listings.is_empty() => return Err(Problem::NobodySaid { keyword, speakers }),
        Some(keyword) => {
            Notice::Keyword { keyword, entered: listings.len(), left_out: speakers - listings.len() }
        }
        None => Notice::Chat { messages: rows.len(), speakers },
    });
    ask_about_keyword(first_words, speakers, options, findings);
    clean_all(&mut listings, findings);
    for listing in &mut listings {
        let speaker = folded(&listing.name);
        listing.stands_out = is_like_bot(&speaker) || !have_written.contains(&speaker);
    }
    if have_one_preamble(&listings) {
        findings.ask(Doubt::LongSpeakers, [&listings[0].name], []);
    }
    Ok(listings)
}

/// Asks if some speakers, but not all, gave one command, or if half of them began with one word.
fn ask_about_keyword(
    first_words: HashMap<String, HashSet<String>>,
    speakers: usize,
    options: &ListOptions,
    findings: &mut Findings,
) {
    let ranked =
        first_words.into_iter().map(|(word, by)| (word.starts_with(['!', '#']), by.len(), Reverse(word)));
    let wants_everyone = options.layout == Some(ListLayout::Chat);
    let common = ranked.filter(|(is_command, count, _)| {
        *count > 1 && (*is_command || (2 * count >= speakers && !wants_everyone))
    });
    if let Some((is_command, count, Reverse(word))) = common.max().filter(|(_, count, _)| *count < speakers) {
        let everyone = (!is_command).then_some(Remedy::Layout(ListLayout::Chat));
        let remedies = [Remedy::Keyword(Some(word.clone()))].into_iter().chain(everyone);
        findings.ask_at(Doubt::Keyword, &format!("{count}/{speakers}"), [word], remedies);
    }
}

fn is_like_bot(folded_name: &str) -> bool {
    const SERVICES: [&str; 6] = ["streamelements", "streamlabs", "mee6", "dyno", "notetaker", "otter.ai"];
    let last_word = folded_name.rsplit(' ').next().unwrap_or_default();
    // "Ola Talbot" is a person.
    let is_one_word = last_word == folded_name;
    last_word == "bot"
        || (is_one_word && folded_name.ends_with("bot"))
        || folded_name.ends_with('봇')
        || SERVICES.iter().any(|service| folded_name.split([' ', '(', ')', '@']).any(|word| word == *service))
}

/// Whether every speaker is like "From Ada to Everyone", in a language that no format knows.
fn have_one_preamble(listings: &[Listing]) -> bool {
    let first_word = |listing: &Listing| {
        let words: Vec<&str> = listing.name.split(' ').collect();
        (words.len() > 3).then(|| words[0].to_owned())
    };
    let Some(preamble) = listings.first().and_then(first_word) else { return false };
    listings.len() > 1 && listings.iter().all(|listing| first_word(listing).as_ref() == Some(&preamble))
}
