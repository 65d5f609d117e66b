//! The ways that chat programs write their logs, and that a chat looks when it is copied.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::draw::roster::cells::is_like_full_name;
use crate::draw::roster::findings::Findings;
use crate::draw::roster::grid::Row;
use crate::draw::roster::lines::Line;
use crate::draw::roster::notice::Notice;
use crate::draw::roster::options::{Doubt, ListLayout, Remedy};

/// Enough to tell a log's format.
const SAMPLE_LINES: usize = 200;
/// A message's time and speaker are within this much of its line's start.
const HEAD_BYTES: usize = 240;

const TIME: &str = r"(?:(?:오전|오후|午前|午後|上午|下午) ?)?-?\d{1,3}:\d\d(?::\d\d)?(?:\.\d{1,6})?(?: ?[AaPp]\.? ?[Mm]\b\.?| ?[AP]M)?";
const DATE: &str = r"(?:\d{1,4}[./-] ?\d{1,2}[./-] ?\d{1,4}\.?|\d{4}[년年] ?\d{1,2}[월月] ?\d{1,2}[일日]|[A-Za-z]{3,9}\.? \d{1,2}, \d{4}|\d{1,2}(?: |-)[A-Za-z]{3,9}(?: |-)\d{2,4})";

/// Zoom's "From … to …" in its languages.
const ZOOM_WORDS: [(&str, &[&str]); 12] = [
    ("From", &["to"]),
    ("Von", &["an"]),
    ("De", &["para", "à", "a"]),
    ("Da", &["a"]),
    ("Van", &["naar", "aan"]),
    ("Od", &["do"]),
    ("От", &["кому", "для"]),
    ("발신자", &["수신자"]),
    ("시작", &["수신자", "종료", "대상"]),
    ("開始", &["に", "終了"]),
    ("從", &["對"]),
    ("从", &["对"]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::draw::roster) enum ChatFormat {
    /// `10:00:00 From Mara to Everyone: hi`, or with the message on the lines below.
    Zoom,
    /// `[Mara] [8:00 PM] hi`: KakaoTalk on Windows.
    Bracketed,
    /// `[20:00] Mara: hi`: Twitch's loggers, KakaoTalk on phones, Zoom's recordings, WhatsApp.
    Stamped,
    /// `8:00 PM Mara`, a zero-width space and `hi`: YouTube's live chat, copied.
    Spaced,
    /// `Mara — Today at 8:00 PM` above the messages: Discord and Slack, copied.
    NameAndTimeAbove,
    /// `[1/10/2026 8:00 PM] Mara` above the messages: Discord, exported.
    TimeAndNameAbove,
    /// The time, the name and the message on a line each: YouTube.
    TimeThenName,
    /// The name, the time and the message on a line each: Google Meet.
    NameThenTime,
    /// `@mara` above the message: YouTube's comments, and its chat without times.
    HandleAbove,
    /// `Mara: hi`: Twitch without times, Google Meet's saved chat.
    Bare,
}

/// The start of a message.
struct Head<'a> {
    speaker: &'a str,
    /// `None` if it is on the lines below.
    message: Option<&'a str>,
    /// How many lines the head takes.
    lines: usize,
}

struct Patterns {
    zoom: Regex,
    bracketed: Regex,
    stamped: Regex,
    loosely_stamped: Regex,
    angled: Regex,
    name_and_time: Regex,
    time_and_name: Regex,
    time: Regex,
    leading_time: Regex,
    cue: Regex,
    handle: Regex,
    bare: Regex,
}

static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| {
    let stamp = format!("(?:{DATE}(?:,? at |,? |T))?{TIME}(?:Z| UTC)?");
    let from: Vec<&str> = ZOOM_WORDS.iter().map(|(from, _)| *from).collect();
    let pattern = |pattern: String| Regex::new(&pattern).expect("the pattern is valid");
    Patterns {
        zoom: pattern(format!(r"^{stamp}\s+({})\s+(.+?)\s*:(?:\s|$)", from.join("|"))),
        bracketed: pattern(format!(r"^\[(.+?)\] \[{TIME}\]")),
        stamped: pattern(format!(
            r"^(?:\[{stamp}\]\s*|{stamp}(?:, | - | \| (?:\([^:]*\) )?|\s*))([^\s:,;\d][^\t:]*?|\d[^\t:,;]*?)\s*:(?:\s|$)"
        )),
        // Any run of numbers, for the many ways of writing a date and a time.
        loosely_stamped: pattern(
            r"^[\[(]?\d+(?:[ .,:/h-]{1,3}\d+){2,6}(?: ?[AaPp]\.? ?[Mm]\.?)?[\])]? (?:[-–|] )?([^\s:,;\d][^\t:,;]*?) ?:(?:\s|$)"
                .to_owned(),
        ),
        angled: pattern(format!(r"^\[?{stamp}\]?\s*(?:#\w+\s+)?<[~@%+$!^&*]*([^<>]+)>")),
        name_and_time: pattern(format!(r"^(.*?)(?:\s*—\s*[^\d—]{{0,24}}|  +\[?){stamp}\]?(?: Uhr)?$")),
        time_and_name: pattern(format!(r"^\[{stamp}\] (.+?)(?: \(pinned\))?$")),
        time: pattern(format!("^{TIME}$")),
        leading_time: pattern(format!(r"^{TIME}\s*")),
        cue: pattern(format!("^{TIME},{TIME}$")),
        handle: pattern(r"^(@[^\s@,;]+)(?:\s+•?\s*\d+\D{2,24})?$".to_owned()),
        bare: pattern(r#"^([^\s:"][^\t:]*?)\s*:\s"#.to_owned()),
    }
});

impl ChatFormat {
    /// The more particular come first.
    const ALL: [ChatFormat; 10] = [
        ChatFormat::Zoom,
        ChatFormat::Bracketed,
        ChatFormat::Stamped,
        ChatFormat::Spaced,
        ChatFormat::NameAndTimeAbove,
        ChatFormat::TimeAndNameAbove,
        ChatFormat::TimeThenName,
        ChatFormat::NameThenTime,
        ChatFormat::HandleAbove,
        ChatFormat::Bare,
    ];

    /// The format of these lines, if they are a chat. `is_expected` if the user has said that they are.
    pub fn of(lines: &[Line], is_expected: bool) -> Option<ChatFormat> {
        let sample = &lines[..lines.len().min(SAMPLE_LINES)];
        if !sample.iter().any(|(_, line)| line.contains([':', '@', '\u{200b}'])) {
            return None;
        }
        let scores = ChatFormat::ALL.map(|format| (format, format.score(sample, is_expected)));
        let best = scores.iter().map(|(_, score)| *score).max().filter(|&best| best > 0)?;
        // Messages have colons too, so the bare form is the last resort.
        let best = scores[..scores.len() - 1]
            .iter()
            .map(|(_, score)| *score)
            .max()
            .filter(|&s| 4 * s >= best)
            .unwrap_or(best);
        scores.into_iter().find(|(_, score)| *score > 0 && 5 * score >= 4 * best).map(|(format, _)| format)
    }

    /// A row for each message, with its speaker and its text.
    pub fn messages(self, lines: &[Line], findings: &mut Findings) -> Vec<Row> {
        let (mut rows, mut others) = (Vec::new(), Vec::new());
        // Who the lines belong to, and whether they have said anything yet.
        let mut above: Option<(&str, bool)> = None;
        let (mut index, mut head_indent) = (0, usize::MAX);
        while let Some(&(number, line)) = lines.get(index) {
            // A line that is set in under a head is part of its message, whatever it says.
            let indent = line.len() - line.trim_start().len();
            let is_within = indent > head_indent && (above.is_some() || line.starts_with('\t'));
            let head = self.head(lines, index).filter(|_| !is_within);
            head_indent = if head.is_some() { indent } else { head_indent };
            index += head.as_ref().map_or(1, |head| head.lines);
            match (head, above) {
                (Some(Head { speaker, message, .. }), _) => {
                    rows.extend(Row::new(number, [speaker, message.unwrap_or_default()]));
                    above = message.is_none().then_some((speaker, false));
                }
                // One head can stand above several messages.
                (None, Some((speaker, has_spoken))) => {
                    if !has_spoken {
                        rows.pop();
                    }
                    rows.extend(Row::new(number, [speaker, line]));
                    above = Some((speaker, true));
                }
                (None, None) => others.push((number, line.trim())),
            }
        }
        let names: Vec<&str> =
            others.iter().map(|(_, line)| *line).filter(|it| is_like_full_name(it)).collect();
        if names.len() > 1 && 2 * names.len() > others.len() {
            findings.ask(Doubt::NamesInChat, names, [Remedy::Layout(ListLayout::Lines)]);
        }
        findings.about(Notice::NotMessages, others.into_iter().map(|(number, _)| number));
        rows
    }

    /// How many messages the sample has in this format; 0 if too few for it to be a chat.
    fn score(self, sample: &[Line], is_expected: bool) -> usize {
        let heads: Vec<(usize, Head)> =
            (0..sample.len()).filter_map(|at| Some((at, self.head(sample, at)?))).collect();
        // In a list of names with times, or of handles, nothing stands between the heads.
        let is_followed = |index: usize| {
            let (at, head) = &heads[index];
            head.message.is_some()
                || at + head.lines < heads.get(index + 1).map_or(sample.len(), |next| next.0)
        };
        let messages = (0..heads.len()).filter(|&index| is_followed(index)).count();
        let has_command =
            || heads.iter().any(|(_, head)| head.message.is_some_and(|text| text.starts_with('!')));
        let is_cued = || sample.iter().any(|(_, line)| PATTERNS.cue.is_match(head_of(line)));
        let is_enough = match self {
            _ if is_expected => true,
            ChatFormat::Zoom | ChatFormat::Bracketed => 10 * messages >= sample.len(),
            ChatFormat::Stamped => messages > 1 && 4 * messages >= sample.len(),
            ChatFormat::Spaced => {
                messages > 1 && 2 * messages > sample.len() && (has_command() || is_timed(sample))
            }
            ChatFormat::HandleAbove => {
                // Otherwise it may as well be a list of handles and names.
                let is_dated = |(at, _): &(usize, Head)| trimmed(sample[*at].1).contains(' ');
                let is_sure = heads.iter().any(is_dated) || sample.iter().any(|(_, line)| is_command(line));
                is_sure && messages > 2 && 10 * messages >= 9 * heads.len() && 8 * messages >= sample.len()
            }
            ChatFormat::Bare => messages > 1 && 3 * messages >= sample.len() && (has_command() || is_cued()),
            _ => messages > 1 && 3 * messages >= 2 * heads.len() && 10 * messages >= sample.len(),
        };
        if is_enough { messages } else { 0 }
    }

    /// The message that starts on this line, if one does.
    fn head<'a>(self, lines: &[Line<'a>], index: usize) -> Option<Head<'a>> {
        let patterns = &*PATTERNS;
        let at = |offset: usize| lines.get(index + offset).map(|(_, line)| trimmed(line));
        let line = at(0)?;
        let is_time = |line: &str| patterns.time.is_match(head_of(line));
        let above = |speaker: &'a str, lines| Some(Head { speaker, message: None, lines });
        let inline = |pattern: &Regex| {
            let found = pattern.captures(head_of(line))?;
            let message = Some(line[found.get(0)?.end()..].trim());
            Some(Head { speaker: &line[found.get(1)?.range()], message, lines: 1 })
        };
        let head = match self {
            ChatFormat::Zoom => {
                let found = patterns.zoom.captures(head_of(line))?;
                let speaker = without_recipient(&found[1], &line[found.get(2)?.range()]);
                let message = Some(line[found.get(0)?.end()..].trim()).filter(|text| !text.is_empty());
                Some(Head { speaker, message, lines: 1 })
            }
            ChatFormat::Bracketed => inline(&patterns.bracketed),
            ChatFormat::Stamped => inline(&patterns.angled)
                .or_else(|| inline(&patterns.stamped))
                .or_else(|| inline(&patterns.loosely_stamped)),
            ChatFormat::Spaced => {
                let rest = &line[patterns.leading_time.find(head_of(line)).map_or(0, |time| time.end())..];
                let (speaker, message) = trimmed(rest).split_once('\u{200b}')?;
                Some(Head { speaker, message: Some(trimmed(message)), lines: 1 })
            }
            ChatFormat::NameAndTimeAbove => {
                let name_in = |line: &'a str| {
                    Some(&line[patterns.name_and_time.captures(head_of(line))?.get(1)?.range()])
                };
                // A role's icon or a server's tag pushes the time to a line of its own.
                match name_in(line) {
                    Some(speaker) => above(speaker, 1),
                    None => name_in(at(1)?).filter(|name| name.is_empty()).and_then(|_| above(line, 2)),
                }
            }
            ChatFormat::TimeAndNameAbove => {
                inline(&patterns.time_and_name).and_then(|head| above(head.speaker, 1))
            }
            ChatFormat::TimeThenName if is_time(line) && is_time(trimmed(lines[0].1)) => above(at(1)?, 2),
            ChatFormat::NameThenTime if is_time(at(1)?) && !is_time(line) => above(line, 2),
            ChatFormat::TimeThenName | ChatFormat::NameThenTime => None,
            ChatFormat::HandleAbove => inline(&patterns.handle).and_then(|head| above(head.speaker, 1)),
            // Twitch's page can break the line before the colon.
            ChatFormat::Bare => match at(1).and_then(|next| next.strip_prefix(": ")) {
                Some(message) => Some(Head { speaker: line, message: Some(message), lines: 2 }),
                None => inline(&patterns.bare),
            },
        }?;
        is_speaker(head.speaker).then_some(head)
    }
}

/// Whether lines that were not taken for a chat look like `Mara: hi`, or like handles above their messages.
pub(in crate::draw::roster) fn may_be_chat(lines: &[Line]) -> bool {
    let sample = &lines[..lines.len().min(SAMPLE_LINES)];
    let with_colon = (0..sample.len()).filter(|&index| sample[index].1.contains(": "));
    let messages = with_colon.filter(|&at| ChatFormat::Bare.head(sample, at).is_some()).count();
    (messages > 1 && 2 * messages > sample.len()) || may_be_handles_above(sample)
}

fn may_be_handles_above(sample: &[Line]) -> bool {
    let lines: Vec<&str> = sample.iter().map(|(_, line)| trimmed(line)).collect();
    let is_handle = |line: &str| line.starts_with('@');
    let below: Vec<&str> = lines.windows(2).filter(|pair| is_handle(pair[0])).map(|pair| pair[1]).collect();
    let is_talk = |line: &&&str| {
        let last_word = line.rsplit_once(' ').map(|(_, word)| word);
        line.contains(['!', '?']) || last_word.is_some_and(|word| word.chars().all(char::is_lowercase))
    };
    let has_repeats = below.iter().collect::<HashSet<_>>().len() + 1 < below.len();
    below.len() > 2
        && lines.iter().take(2).any(|line| is_handle(line))
        && !below.iter().any(|line| is_handle(line))
        && (2 * below.len() == lines.len() && is_handle(lines[0])
            || has_repeats
            || 2 * below.iter().filter(is_talk).count() > below.len())
}

fn is_command(line: &str) -> bool {
    trimmed(line).strip_prefix('!').is_some_and(|rest| rest.starts_with(char::is_alphabetic))
}

fn is_timed(sample: &[Line]) -> bool {
    2 * sample.iter().filter(|(_, line)| PATTERNS.leading_time.is_match(head_of(trimmed(line)))).count()
        > sample.len()
}

/// Not a sentence that happens to end in a colon, as a program's announcements do.
fn is_speaker(name: &str) -> bool {
    const MAX_CHARACTERS: usize = 80;
    const MAX_WORDS: usize = 10;
    !trimmed(name).is_empty()
        && name.chars().count() <= MAX_CHARACTERS
        && name.split_whitespace().count() <= MAX_WORDS
}

/// "Mara" from "Mara to Everyone". Older logs name no recipient.
fn without_recipient<'a>(from: &str, names: &'a str) -> &'a str {
    let words = ZOOM_WORDS.iter().filter(|(word, _)| *word == from).flat_map(|(_, words)| words.iter());
    let cut = words.into_iter().find_map(|word| names.rfind(&format!(" {word} ")));
    // "To" is also a family name.
    let capitalised = names.rfind(" To ").filter(|&at| {
        names.ends_with(')') || names[at..].contains("Everyone") || names[at..].contains("anelists")
    });
    names[..cut.or(capitalised).unwrap_or(names.len())].trim_end()
}

fn head_of(line: &str) -> &str {
    &line[..line.floor_char_boundary(HEAD_BYTES)]
}

fn trimmed(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{200e}' | '\u{feff}'))
}
