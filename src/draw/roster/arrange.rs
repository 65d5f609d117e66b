//! Telling names, a table and a chat apart, and putting each in rows.

use std::borrow::Cow;
use std::sync::Arc;

use super::chat::{self, ChatFormat};
use super::delimited;
use super::error::{Problem, RosterError};
use super::findings::Findings;
use super::grid::{Cell, Row, Sheet, joined};
use super::limits::{MAX_CHAT_LINES, MAX_ROWS};
use super::lines::{self, Line};
use super::options::{Doubt, ListLayout, ListOptions, Remedy};
use super::preview::ListKind;
use super::source::{Content, Source};

/// The source as rows of cells.
pub(super) fn arrange<'a>(
    source: &'a Source,
    options: &ListOptions,
    findings: &mut Findings,
) -> Result<(ListKind, Cow<'a, [Sheet]>), RosterError> {
    let (kind, rows) = match (&source.content, options.layout) {
        (Content::Text(text), _) => arrange_text(text, options, findings)?,
        (Content::Workbook(sheets), None | Some(ListLayout::Chat)) => {
            return Ok((ListKind::Table, sheets.into()));
        }
        (Content::Workbook(sheets), Some(layout)) => {
            let mut room = MAX_ROWS;
            let in_one_column = |sheet: &Sheet| {
                let rows: Vec<Row> =
                    sheet.rows.iter().flat_map(|row| names_in(row, layout)).take(room + 1).collect();
                room = room.checked_sub(rows.len()).ok_or(Problem::TooManyRows)?;
                Ok(Sheet { name: sheet.name.clone(), rows })
            };
            return Ok((ListKind::Names, sheets.iter().map(in_one_column).collect::<Result<_, Problem>>()?));
        }
    };
    Ok((kind, vec![Sheet { name: None, rows }].into()))
}

/// In a sheet with no columns to speak of, the row is a name, or each cell is.
fn names_in(row: &Row, layout: ListLayout) -> Vec<Row> {
    let alone = |text: Arc<str>| Row { cells: vec![Cell { column: 0, text, count: None }], ..*row };
    match layout {
        ListLayout::Lines | ListLayout::OnePerLine => vec![alone(joined(row.texts()).into())],
        _ => row.cells.iter().map(|cell| alone(cell.text.clone())).collect(),
    }
}

fn arrange_text(
    text: &str,
    options: &ListOptions,
    findings: &mut Findings,
) -> Result<(ListKind, Vec<Row>), RosterError> {
    if options.is_literal() {
        return Ok((ListKind::Names, lines::literal_rows(text)?));
    } else if is_json(text) {
        return Err(Problem::Json.into());
    }
    // Web pages and clocks write spaces that do not break.
    let text = &lines::without_framing(text).replace(['\u{a0}', '\u{202f}'], " ");
    let lines: Vec<Line> = lines::filled_lines(text).take(MAX_CHAT_LINES + 1).collect();
    let wants_chat = options.layout == Some(ListLayout::Chat) || options.keyword().is_some();
    let is_open = options.layout.is_none_or(|layout| layout == ListLayout::Chat);
    let may_be_chat = is_open && options.wanted_columns().next().is_none();
    let plain_chat = may_be_chat.then(|| ChatFormat::of(&lines, false)).flatten();
    let delimiter = (is_open && plain_chat.is_none()).then(|| delimited::delimiter(text, options)).flatten();
    let has_headings = delimiter.is_some_and(|(_, evidence)| evidence.has_headings());
    let expected_chat =
        || (may_be_chat && wants_chat && !has_headings).then(|| ChatFormat::of(&lines, true)).flatten();

    if let Some(format) = plain_chat.or_else(expected_chat) {
        if lines.len() > MAX_CHAT_LINES {
            return Err(Problem::ChatTooLong.into());
        }
        return Ok((ListKind::Chat, format.messages(&lines, findings)));
    } else if lines.len() > MAX_ROWS {
        return Err(Problem::TooManyRows.into());
    } else if wants_chat && !has_headings && options.message_column.is_none() {
        return Err(Problem::NotAChat.into());
    }
    let is_table = has_headings || options.wanted_columns().next().is_some() || !lines::is_recipients(&lines);
    if let Some((delimiter, _)) = delimiter.filter(|_| is_table) {
        return Ok((ListKind::Table, delimited::rows(text, delimiter, options, findings)?));
    }
    if options.layout.is_none() && chat::may_be_chat(&lines) {
        findings.ask(Doubt::MayBeChat, [lines[0].1.trim()], [Remedy::Layout(ListLayout::Chat)]);
    }
    Ok((ListKind::Names, lines::rows(&lines, options.layout, findings)?))
}

fn is_json(text: &str) -> bool {
    text.trim_start().starts_with(['[', '{']) && serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok()
}
