//! Numbers and lists within messages.

use crate::support::text::excerpt;

/// "line 3", or "5 lines: 1–4, 9".
pub(super) fn places(lines: &[usize]) -> String {
    let run = |run: &[usize]| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    };
    match lines {
        [line] => t!("roster.line", line = line),
        _ => {
            let runs: Vec<String> = lines.chunk_by(|a, b| a + 1 == *b).map(run).collect();
            t!("roster.lines", total = lines.len(), lines = list(&runs))
        }
    }
    .into_owned()
}

/// The first few items, and how many more there are.
pub(super) fn list(items: &[String]) -> String {
    first_few(items, 12, excerpt)
}

/// The same for the user's own texts within a sentence.
pub(super) fn quoted_list(items: &[String]) -> String {
    first_few(items, 5, |item| format!("\"{}\"", excerpt(item)))
}

fn first_few(items: &[String], most: usize, show: fn(&str) -> String) -> String {
    let shown = items.iter().take(most).map(|item| show(item)).collect::<Vec<_>>().join(", ");
    match items.len().saturating_sub(most) {
        0 => shown,
        more => t!("roster.and_more", shown = shown, more = more).into_owned(),
    }
}

/// "1,000", for a number below a million.
pub(super) fn thousands(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{thousands},{:03}", number % 1000),
    }
}
