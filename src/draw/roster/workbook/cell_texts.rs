//! A cell's value as Excel shows it.

use std::collections::HashMap;
use std::sync::Arc;

use calamine::{Data, DataRef, Style};
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use crate::draw::roster::error::Problem;
use crate::draw::roster::limits::{MAX_CELL_BYTES, MAX_CELL_CHARACTERS};
use crate::draw::roster::spelling::is_blank;

/// Turns values into text. A shared string is copied once, however many cells have it.
pub(super) struct CellTexts {
    /// By the address of the workbook's own copy.
    shared: HashMap<usize, Option<Arc<str>>>,
    /// By style. `None` is Excel's "General".
    formats: HashMap<usize, Option<NumberFormat>>,
    options: FormatOptions,
    bytes_made: usize,
}

impl CellTexts {
    pub fn new(counts_from_1904: bool) -> CellTexts {
        let date_system = if counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, ..Default::default() };
        CellTexts { shared: HashMap::new(), formats: HashMap::new(), options, bytes_made: 0 }
    }

    /// `None` if the cell shows nothing.
    pub fn shown(
        &mut self,
        value: &DataRef,
        style: usize,
        styles: &[Style],
    ) -> Result<Option<Arc<str>>, Problem> {
        let address = if let DataRef::SharedString(text) = value { Some(text.as_ptr().addr()) } else { None };
        if let Some(known) = address.and_then(|address| self.shared.get(&address)) {
            return Ok(known.clone());
        }
        let text = self.make(value, style, styles);
        self.shared.extend(address.map(|address| (address, text.clone())));
        self.bytes_made += text.as_deref().map_or(0, str::len);
        if self.bytes_made > MAX_CELL_BYTES { Err(Problem::WorkbookTooLarge) } else { Ok(text) }
    }

    fn make(&mut self, value: &DataRef, style: usize, styles: &[Style]) -> Option<Arc<str>> {
        let number = match value {
            DataRef::SharedString(text) => return clipped(text),
            DataRef::String(text) => return clipped(text),
            DataRef::Bool(value) => return clipped(if *value { "TRUE" } else { "FALSE" }),
            DataRef::Int(number) => *number as f64,
            DataRef::Float(number) => *number,
            DataRef::DateTime(time) => time.as_f64(),
            other => return clipped(&Data::from(other.clone()).to_string()),
        };
        // Excel keeps 15 digits. "General" is left with all of them, where a narrow column would round an ID.
        let format = styles.get(style).filter(|_| number.abs() < 1e15);
        match format
            .and_then(|format| self.formats.entry(style).or_insert_with(|| number_format(format)).as_ref())
        {
            Some(format) => clipped(&format.format(number, &self.options)),
            None => clipped(&number.to_string()),
        }
    }
}

fn number_format(style: &Style) -> Option<NumberFormat> {
    /// Excel's own limit.
    const MAX_CHARACTERS: usize = 255;
    let code = &style.number_format.as_ref()?.format_code;
    let is_general = code.eq_ignore_ascii_case("general") || code == "@";
    (!is_general && code.chars().count() <= MAX_CHARACTERS).then(|| NumberFormat::parse(code).ok())?
}

pub(super) fn clipped(text: &str) -> Option<Arc<str>> {
    let text = text.trim();
    let end = text.char_indices().nth(MAX_CELL_CHARACTERS).map_or(text.len(), |(at, _)| at);
    (!is_blank(&text[..end])).then(|| text[..end].into())
}

/// The value, if it is a whole number.
pub(super) fn count(value: &DataRef) -> Option<u32> {
    match *value {
        DataRef::Int(number) => number.try_into().ok(),
        DataRef::Float(number) if number >= 0.0 && number.fract() == 0.0 => Some(number as u32),
        _ => None,
    }
}
