//! Small helpers for putting sentences together.

/// With its first letter in upper case, where the script has one.
pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "a", "a and b", or "a, b and c", in the user's language.
pub(crate) fn listed(items: &[String]) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => {
            t!("list.and", first = first.join(", "), last = last).into_owned()
        }
        _ => items.concat(),
    }
}
