//! Rows of cells: the one shape that lines, delimited text, sheets and chats are all put in.

use std::borrow::Cow;
use std::sync::Arc;

use super::cells::is_email;
use super::limits::{MAX_CELL_CHARACTERS, MAX_COLUMNS};
use super::spelling::is_blank;
use crate::support::text::shortened;

#[derive(Clone, Debug)]
pub(crate) struct Row {
    /// From 1. Several rows come from one line when it holds several names.
    pub line: usize,
    /// Those that are not empty, from left to right. There is at least one.
    pub(super) cells: Vec<Cell>,
    pub(super) follows_blank: bool,
    pub(super) is_hidden: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Cell {
    /// From 0.
    pub column: usize,
    /// Shared, since one text of a workbook can stand in any number of cells.
    pub text: Arc<str>,
    /// A whole number in a workbook, however it is shown.
    pub count: Option<u32>,
}

impl Row {
    /// `None` if every cell is empty.
    pub(super) fn new<'a>(line: usize, texts: impl IntoIterator<Item = &'a str>) -> Option<Row> {
        let filled = texts.into_iter().take(MAX_COLUMNS).enumerate().filter(|(_, text)| !is_blank(text));
        let cells: Vec<Cell> =
            filled.map(|(column, text)| Cell { column, text: text.trim().into(), count: None }).collect();
        (!cells.is_empty()).then_some(Row { line, cells, follows_blank: false, is_hidden: false })
    }

    pub fn text(&self, column: usize) -> Option<&str> {
        self.cell(column).map(|cell| &*cell.text)
    }

    pub(super) fn cell(&self, column: usize) -> Option<&Cell> {
        self.cells.binary_search_by_key(&column, |cell| cell.column).ok().map(|index| &self.cells[index])
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &*cell.text)
    }

    pub(super) fn first_text(&self) -> &str {
        &self.cells[0].text
    }

    pub(super) fn is_wide(&self) -> bool {
        self.cells.len() > 1
    }

    pub(super) fn columns_where(&self, holds: impl Fn(&str) -> bool) -> impl Iterator<Item = usize> {
        self.cells.iter().filter(move |cell| holds(&cell.text)).map(|cell| cell.column)
    }

    /// The cell for a screen that others may see: an e-mail address keeps only its first letter and its domain,
    /// and a phone number its start.
    pub fn text_with_address_hidden(&self, column: usize) -> Option<Cow<'_, str>> {
        let text = self.text(column)?;
        Some(match text.split_once('@').filter(|_| is_email(text)) {
            Some((user, domain)) => format!("{}@{domain}", shortened(user, 1)).into(),
            None if is_phone_number(text) => shortened(text, 3).into(),
            None => text.into(),
        })
    }
}

fn is_phone_number(text: &str) -> bool {
    /// One more than a date has.
    const LEAST_DIGITS: usize = 9;
    text.chars().all(|c| c.is_ascii_digit() || "+-.() ".contains(c))
        && text.chars().filter(char::is_ascii_digit).count() >= LEAST_DIGITS
}

/// The texts with spaces between them, cut off once they are too long for a name.
pub(super) fn joined<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let spaced = texts.into_iter().flat_map(|text| [" ", text]).skip(1);
    spaced.flat_map(str::chars).take(MAX_CELL_CHARACTERS).collect()
}

/// A workbook's sheet, or all of a text.
#[derive(Clone, Debug)]
pub(super) struct Sheet {
    pub name: Option<String>,
    pub rows: Vec<Row>,
}
