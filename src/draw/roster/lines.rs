//! Text that is no table: a name on each line, or several on a line.

use super::cells::{is_email, without_address};
use super::error::Problem;
use super::findings::Findings;
use super::grid::Row;
use super::limits::MAX_ROWS;
use super::listings::written_tickets;
use super::notice::Notice;
use super::options::{Doubt, ListLayout, Remedy};
use super::spelling::is_blank;

const SEPARATORS: [char; 6] = [',', ';', '\t', '，', '、', '；'];

/// A line that is not blank, and its number from 1.
pub(super) type Line<'a> = (usize, &'a str);

/// The text with one kind of line break.
pub(super) fn with_plain_breaks(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut plain = String::with_capacity(text.len());
    for (index, part) in text.split('\r').enumerate() {
        // In `Ada\r*3`, tickets were typed after the unseen end of a pasted line.
        let is_tickets =
            || written_tickets(part.lines().next().unwrap_or_default()).is_some_and(|it| it.0.is_empty());
        if index > 0 && !is_tickets() {
            plain.push('\n');
        }
        plain.push_str(part);
    }
    plain.replace(['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n")
}

/// The text with the lines that only frame a list made blank: a chat's code fence, Excel's way of naming the
/// delimiter, and the rule under a Markdown table's headings.
pub(super) fn without_framing(text: &str) -> String {
    let is_frame = |line: &str| match (line.strip_prefix("```"), line.strip_prefix("sep=")) {
        (Some(language), _) => ["", "csv", "tsv", "text", "txt"].contains(&language.trim()),
        (_, Some(delimiter)) => delimiter.len() == 1,
        _ => line.chars().all(|c| "|-:+ ".contains(c)) && line.contains('|') && line.contains('-'),
    };
    text.lines().flat_map(|line| [if is_frame(line) { "" } else { line }, "\n"]).collect()
}

/// A row for each line that is not empty.
pub(super) fn literal_rows(text: &str) -> Result<Vec<Row>, Problem> {
    let rows = (1..).zip(text.lines()).filter_map(|(number, line)| Row::new(number, [line]));
    let rows: Vec<Row> = rows.take(MAX_ROWS + 1).collect();
    if rows.len() > MAX_ROWS { Err(Problem::TooManyRows) } else { Ok(rows) }
}

pub(super) fn filled_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    (1..).zip(text.lines()).filter(|(_, line)| !line.chars().all(is_padding))
}

/// Whether it is people as a mail program lists them, which has commas and semicolons but is no table.
pub(super) fn is_recipients(lines: &[Line]) -> bool {
    let is_one = |line: &str| {
        let people = recipients(line).or_else(|| family_comma_given(line));
        people.is_some_and(|people| people.iter().all(|person| !person.contains('\t')))
    };
    lines.iter().all(|(_, line)| is_one(line))
}

/// One row for each name.
pub(super) fn rows(
    lines: &[Line],
    layout: Option<ListLayout>,
    findings: &mut Findings,
) -> Result<Vec<Row>, Problem> {
    findings
        .about(Notice::NoName, lines.iter().filter(|(_, line)| is_blank(line)).map(|(number, _)| *number));
    let each = |split: fn(&str) -> Vec<&str>| within_limit(lines.iter().map(|(_, line)| split(line)));
    let names = match layout {
        Some(ListLayout::OnePerLine) => each(|line| vec![line.trim_matches(is_padding)])?,
        Some(ListLayout::Words) => each(|line| split_outside_quotes(line, is_padding))?,
        Some(_) => each(|line| split_outside_quotes(line, is_separator))?,
        None => as_they_look(lines, findings)?,
    };
    let rows = lines
        .iter()
        .zip(names)
        .flat_map(|(&(number, _), names)| names.into_iter().filter_map(move |name| Row::new(number, [name])));
    Ok(rows.collect())
}

fn within_limit<'a>(lines: impl Iterator<Item = Vec<&'a str>>) -> Result<Vec<Vec<&'a str>>, Problem> {
    let mut names = 0;
    let counted = lines.map(|line| {
        names += line.len();
        if names > MAX_ROWS { Err(Problem::TooManyRows) } else { Ok(line) }
    });
    counted.collect()
}

/// The names on each line, when the user has not said what separates them.
fn as_they_look<'a>(lines: &[Line<'a>], findings: &mut Findings) -> Result<Vec<Vec<&'a str>>, Problem> {
    let (mut with_commas, mut crowded) = (Vec::new(), Vec::new());
    let mut names = within_limit(lines.iter().enumerate().map(|(index, &(_, line))| {
        if let Some(people) = recipients(line) {
            return people;
        } else if let Some(people) = family_comma_given(line) {
            with_commas.push(line.trim());
            return people;
        }
        let parts = split_outside_quotes(line, is_separator);
        crowded.extend((parts.len() > 1).then_some(index));
        parts
    }))?;
    findings.ask(
        Doubt::WholeLines,
        with_commas.into_iter().flat_map(inverted_names),
        [Remedy::Layout(ListLayout::Flow)],
    );
    // Among lines of one name each, "Kim, Minji" is one more.
    let keep_whole = crowded.iter().all(|&index| names[index].len() == 2) && 2 * crowded.len() <= lines.len();
    let crowded_lines = crowded.iter().map(|&index| lines[index].1.trim_matches(is_padding));
    let [one_per_line, flow] = [ListLayout::OnePerLine, ListLayout::Flow].map(Remedy::Layout);
    if let ([(number, line)], [_]) = (lines, &crowded[..]) {
        if read_as_sentence(&mut names[0], *number, findings) {
            findings.ask(Doubt::SplitLines, [line.trim()], [Remedy::Layout(ListLayout::Flow)]);
        }
    } else if keep_whole {
        for (&index, line) in crowded.iter().zip(crowded_lines.clone()) {
            names[index] = vec![line];
        }
        findings.ask(Doubt::WholeLines, crowded_lines.filter(|line| !ends_in_title(line)), [flow]);
    } else {
        findings.ask(Doubt::SplitLines, crowded_lines, [one_per_line, flow]);
    }
    Ok(names)
}

fn inverted_names(line: &str) -> impl Iterator<Item = &str> {
    split_outside_quotes(line, |c| c == ';').into_iter().filter(|person| person.contains(','))
}

/// "Ola Lee, Jr." is surely one person.
fn ends_in_title(line: &str) -> bool {
    let title = line.rsplit(',').next().unwrap_or_default().trim().replace('.', "");
    ["Jr", "Sr", "II", "III", "IV", "PhD", "MD"].contains(&title.as_str())
}

/// Takes the label and the "and" out of `Present: Ada, Bo, and Cy`. Returns whether that cut a name in two.
fn read_as_sentence(names: &mut Vec<&str>, line: usize, findings: &mut Findings) -> bool {
    const AND: [&str; 6] = ["and ", "& ", "und ", "et ", "및 ", "그리고 "];
    let has_one_label = names.iter().filter(|name| name.contains(": ")).count() == 1;
    if let Some((label, name)) =
        names[0].split_once(": ").filter(|_| has_one_label && !names[0].starts_with('"'))
    {
        findings.add(Notice::Title { line, text: label.to_owned() });
        names[0] = name;
    }
    let Some(last) = names.pop() else { return false };
    let halves =
        AND.iter().find_map(|and| last.split_once(&format!(" {and}"))).filter(|_| !last.starts_with('"'));
    match (AND.iter().find_map(|and| last.strip_prefix(and)), halves) {
        (Some(name), _) => names.push(name),
        (None, Some(halves)) => {
            names.extend(<[&str; 2]>::from(halves));
            return true;
        }
        (None, None) => names.push(last),
    }
    false
}

/// The people of `Quill, Mara <mara@example.org>, Bo <bo@example.org>`, where a comma separates only after an
/// address.
fn recipients(line: &str) -> Option<Vec<&str>> {
    const LABELS: [&str; 8] = ["To:", "Cc:", "Bcc:", "Required:", "Optional:", "An:", "받는 사람:", "참조:"];
    if !line.contains('<') || !line.contains('@') {
        return None;
    }
    let line = line.trim();
    let line = LABELS.iter().find_map(|label| line.strip_prefix(label)).unwrap_or(line);
    let mut people = Vec::new();
    for stretch in split_outside_quotes(line, |c| c == ';') {
        // The offset of a part within the stretch that it was cut from.
        let offset = |part: &str| part.as_ptr().addr() - stretch.as_ptr().addr();
        let mut start = None;
        for part in split_outside_quotes(stretch, |c| c == ',') {
            let from = *start.get_or_insert(offset(part));
            if part.ends_with('>') || is_email(part) {
                people.push(&stretch[from..offset(part) + part.len()]);
                start = None;
            }
        }
        people.extend(start.map(|from| stretch[from..].trim_matches(is_padding)));
        if people.len() > MAX_ROWS {
            break;
        }
    }
    people.iter().any(|person| without_address(person).is_some()).then_some(people)
}

/// The people of `Quill, Mara; Pike, Oswin`.
fn family_comma_given(line: &str) -> Option<Vec<&str>> {
    if !line.contains(';') || !line.contains(", ") {
        return None;
    }
    let people = split_outside_quotes(line, |c| c == ';');
    let halves = |person: &str| split_outside_quotes(person, is_separator).len();
    let is_inverted = |person: &&&str| halves(person) == 2 && !person.contains(|c: char| c.is_ascii_digit());
    let inverted = people.iter().filter(is_inverted).count();
    (inverted > 1 && 2 * inverted > people.len() && people.iter().all(|person| halves(person) <= 2))
        .then_some(people)
}

fn split_outside_quotes(line: &str, separates: fn(char) -> bool) -> Vec<&str> {
    let quotes_pair_up = line.matches('"').count().is_multiple_of(2);
    let mut is_quoted = false;
    let parts = line.split(|character| {
        is_quoted ^= quotes_pair_up && character == '"';
        !is_quoted && separates(character)
    });
    parts.map(str::trim).filter(|part| *part != "\"\"" && !is_blank(part)).take(MAX_ROWS + 1).collect()
}

fn is_separator(character: char) -> bool {
    SEPARATORS.contains(&character)
}

fn is_padding(character: char) -> bool {
    character.is_whitespace() || is_separator(character)
}
