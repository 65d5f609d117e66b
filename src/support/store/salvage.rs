//! Reading what is sound in a damaged document.

use serde::de::DeserializeOwned;

/// The document less its damaged parts, and where those were. `None` if nothing can be used.
///
/// The document's own fields stand alone, and so do the members of `collections` and of whatever holds those.
/// Anything else is kept whole or not at all: a receipt without one of its entrants would be a false one.
pub(super) fn salvage<D: DeserializeOwned>(
    json: &str,
    collections: &[&str],
    is_garbled: bool,
) -> Option<(D, Vec<String>)> {
    let is_sound = |json: &str| {
        !(is_garbled && json.contains(char::REPLACEMENT_CHARACTER)) && serde_json::from_str::<D>(json).is_ok()
    };
    let collections = collections.iter().map(|path| path.split('/').collect()).collect();
    let (root, mut left_out) = (Position { collections, ..Position::default() }, Vec::new());
    let sound = sound_members(json, &root, &is_sound, &mut left_out)?;
    Some((serde_json::from_str(&sound).ok()?, left_out))
}

/// The text of a field of this object, though other parts of it may not be JSON.
pub(super) fn field<'a>(object: &'a str, name: &str) -> Option<&'a str> {
    members(object)
        .into_iter()
        .filter_map(name_and_value)
        .find(|(own, _)| own == name)
        .map(|(_, value)| value)
}

/// Where a value lies in the document.
#[derive(Default)]
struct Position<'a> {
    /// As the user is told it: `draws/3`, counted from 1.
    path: String,
    /// The JSON around the value in a document that holds nothing else.
    before: String,
    after: String,
    /// The rest of each path of a collection that leads through here.
    collections: Vec<Vec<&'a str>>,
}

impl<'a> Position<'a> {
    fn of_member(&self, name: &str, opening: &str, closing: char) -> Position<'a> {
        let leads_here = |path: &&Vec<&str>| path.first().is_some_and(|&step| step == "*" || step == name);
        Position {
            path: if self.path.is_empty() { name.to_owned() } else { format!("{}/{name}", self.path) },
            before: format!("{}{opening}", self.before),
            after: format!("{closing}{}", self.after),
            collections: self.collections.iter().filter(leads_here).map(|path| path[1..].to_vec()).collect(),
        }
    }
}

/// The list or object without the members that fail when each is tried alone in a document.
fn sound_members(
    json: &str,
    position: &Position,
    is_sound: &dyn Fn(&str) -> bool,
    left_out: &mut Vec<String>,
) -> Option<String> {
    let (open, close) = [('[', ']'), ('{', '}')].into_iter().find(|&(open, _)| json.starts_with(open))?;
    let mut kept = Vec::new();
    for (number, member) in (1..).zip(members(json)) {
        let (name, value) =
            name_and_value(member).filter(|_| open == '{').unwrap_or((number.to_string(), member));
        let label = &member[..member.len() - value.len()];
        let inner = position.of_member(&name, &format!("{open}{label}"), close);
        let fits = |value: &str| is_sound(&format!("{}{value}{}", inner.before, inner.after));
        if fits(value) {
            kept.push(member.to_owned());
            continue;
        }
        let mut left_out_inside = Vec::new();
        if !inner.collections.is_empty()
            && let Some(rest) = sound_members(value, &inner, is_sound, &mut left_out_inside)
            && fits(&rest)
        {
            kept.push(format!("{label}{rest}"));
            left_out.append(&mut left_out_inside);
        } else {
            left_out.push(inner.path);
        }
    }
    Some(format!("{open}{}{close}", kept.join(",")))
}

/// What lies between the commas of a list or an object. A parser would give up at the first slip of the hand, or
/// at a file that was cut short, so this only counts brackets.
fn members(json: &str) -> Vec<&str> {
    let (mut members, mut start, mut end, mut depth) = (Vec::new(), 0, json.len(), 0);
    let (mut is_quoted, mut is_escaped) = (false, false);
    for (at, byte) in json.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' if is_quoted => is_escaped = true,
            b'"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            b'[' | b'{' if depth == 0 => (start, depth) = (at + 1, 1),
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth > 1 => depth -= 1,
            // One that closes too early stays in its member, and spoils only that.
            b']' | b'}' if !json[at..].contains(',') => {
                end = at;
                break;
            }
            b',' if depth == 1 => {
                members.push(json[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
    }
    members.push(json[start..end].trim());
    members.retain(|member| !member.is_empty());
    members
}

fn name_and_value(member: &str) -> Option<(String, &str)> {
    let mut strings = serde_json::Deserializer::from_str(member).into_iter::<String>();
    let name = strings.next()?.ok()?;
    Some((name, member[strings.byte_offset()..].trim_start().strip_prefix(':')?.trim_start()))
}
