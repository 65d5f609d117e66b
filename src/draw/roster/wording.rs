//! Numbers and lists within messages.

use crate::text::excerpt;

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
    const MAX_SHOWN: usize = 12;
    let shown = items.iter().take(MAX_SHOWN).map(|item| excerpt(item)).collect::<Vec<_>>().join(", ");
    match items.len().saturating_sub(MAX_SHOWN) {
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
