//! From messages to entrants.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use crate::draw::entrant::Entrant;
use crate::draw::roster::entries::{Entry, clean_all};
use crate::draw::roster::error::Problem;
use crate::draw::roster::grid::Row;
use crate::draw::roster::notice::{Notice, Notices};
use crate::draw::roster::spelling::{folded, starts_with_keyword};
use crate::draw::roster::table::Columns;

/// Each speaker once, with the line that entered them. Speakers choose their own names, so nothing in one is
/// taken for tickets or a bullet.
pub(in crate::draw::roster) fn speakers(
    rows: &[&Row],
    columns: &Columns,
    keyword: Option<&str>,
    notices: &mut Notices,
) -> Result<Vec<(usize, Entrant)>, Problem> {
    let (mut everyone, mut entered, mut entries) = (HashSet::new(), HashSet::new(), Vec::new());
    let mut first_words: HashMap<String, HashSet<String>> = HashMap::new();
    for row in rows {
        let (name, message) = (columns.name_in(row), columns.messages.and_then(|column| row.text(column)));
        let (speaker, message) = (folded(&name), message.unwrap_or_default());
        if keyword.is_none_or(|keyword| starts_with_keyword(message, keyword))
            && entered.insert(speaker.clone())
        {
            entries.push(Entry { line: row.line, text: name, tickets: None });
        }
        if let (None, Some(word)) = (keyword, message.split_whitespace().next()) {
            first_words.entry(folded(word)).or_default().insert(speaker.clone());
        }
        everyone.insert(speaker);
    }
    let speakers = everyone.len();
    notices.add(match keyword.map(str::to_owned) {
        Some(keyword) if entries.is_empty() => return Err(Problem::NobodySaid { keyword, speakers }),
        Some(keyword) => {
            Notice::Keyword { keyword, entered: entries.len(), left_out: speakers - entries.len() }
        }
        None => Notice::Chat { messages: rows.len(), speakers, likeliest: likeliest(first_words, speakers) },
    });
    clean_all(&mut entries, notices);
    Ok(entries.into_iter().map(|entry| (entry.line, Entrant::new(entry.text, 1))).collect())
}

/// The command that most people gave, or else a word that most of them began with.
fn likeliest(first_words: HashMap<String, HashSet<String>>, speakers: usize) -> Option<String> {
    let ranked =
        first_words.into_iter().map(|(word, said_by)| (word.starts_with(['!', '#']), said_by.len(), word));
    let common = ranked.filter(|(is_command, count, _)| *count > 1 && (*is_command || 2 * count > speakers));
    common
        .max_by_key(|(is_command, count, word)| (*is_command, *count, Reverse(word.clone())))
        .map(|(.., word)| word)
}
