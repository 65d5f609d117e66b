//! One pass over a workbook's parts before it is opened. It refuses what would fill the memory, and finds the
//! hidden rows, which calamine does not report.

use std::collections::HashMap;
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use crate::draw::roster::error::Problem;
use crate::draw::roster::limits::MAX_UNPACKED_BYTES;

/// The most that opening a workbook may be reckoned to take, beside its own text.
const MAX_OVERHEAD_BYTES: usize = 100_000_000;
const MAX_DEPTH: usize = 100_000;
/// Excel's own limit.
const MAX_SHEET_ROWS: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Package {
    /// By the sheet's name.
    link_ids: HashMap<String, String>,
    /// File names, by link.
    sheet_parts: HashMap<String, String>,
    /// By file name, in order.
    hidden_rows: HashMap<String, Vec<usize>>,
    estimate: MemoryEstimate,
}

/// What is kept in memory for each element, and so can take far more room than the element does.
#[derive(Default)]
struct MemoryEstimate {
    strings: usize,
    /// Styles, fonts, links and the like.
    records: usize,
    hidden_rows: usize,
    /// Each style has its own copy of a font's name and a number format.
    copied_by_styles: usize,
    /// And each sheet of a link's target.
    sheets: usize,
    longest_link: usize,
}

impl MemoryEstimate {
    fn check(&self) -> Result<(), Problem> {
        const RECORD_BYTES: usize = 500;
        let overhead = [
            self.strings * 2 * size_of::<String>(),
            self.hidden_rows * 2 * size_of::<usize>(),
            self.records * RECORD_BYTES,
            self.copied_by_styles,
            self.sheets.saturating_mul(self.longest_link),
        ];
        let fits = overhead.into_iter().fold(0, usize::saturating_add) <= MAX_OVERHEAD_BYTES;
        if fits { Ok(()) } else { Err(Problem::WorkbookTooLarge) }
    }
}

impl Package {
    pub fn survey(bytes: &[u8]) -> Result<Package, Problem> {
        let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        // The stated sizes are quick to check, but only unpacking shows the true ones.
        if archive.decompressed_size().is_some_and(|stated| stated > MAX_UNPACKED_BYTES.into()) {
            return Err(Problem::WorkbookTooLarge);
        }
        let (mut package, mut room) = (Package::default(), MAX_UNPACKED_BYTES + 1);
        for index in 0..archive.len() {
            let part = archive.by_index(index).map_err(damaged)?;
            let name = file_name(&String::from_utf8_lossy(part.name_raw()));
            let mut part = BufReader::new(part.take(room));
            package.scan(&name, &mut part)?;
            io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
            room = part.get_ref().limit();
            if room == 0 {
                return Err(Problem::WorkbookTooLarge);
            }
        }
        for rows in package.hidden_rows.values_mut() {
            rows.sort_unstable();
        }
        Ok(package)
    }

    /// Whether it lists sheets as an xlsx workbook does.
    pub fn has_sheets(&self) -> bool {
        self.estimate.sheets > 0
    }

    pub fn part_of(&self, sheet: &str) -> Option<&str> {
        self.sheet_parts.get(self.link_ids.get(sheet)?).map(String::as_str)
    }

    /// Line numbers, in order.
    pub fn hidden_rows(&self, sheet: &str) -> &[usize] {
        self.part_of(sheet).and_then(|part| self.hidden_rows.get(part)).map_or(&[], Vec::as_slice)
    }

    /// Reads for as long as the part is XML. What is wrong with it is for calamine to say.
    fn scan(&mut self, name: &str, part: impl BufRead) -> Result<(), Problem> {
        let mut reader = quick_xml::Reader::from_reader(part);
        let config = reader.config_mut();
        (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) =
            (false, true, true);
        let (mut buffer, mut depth, mut line) = (Vec::new(), 0, 0);
        let (mut styles, mut longest_tag) = (0, 0);
        loop {
            buffer.clear();
            let (tag, opens) = match reader.read_event_into(&mut buffer) {
                Ok(Event::Start(tag)) => (tag, true),
                Ok(Event::Empty(tag)) => (tag, false),
                Ok(Event::End(_)) => {
                    depth = usize::saturating_sub(depth, 1);
                    continue;
                }
                Ok(Event::Eof) | Err(_) => break,
                Ok(_) => continue,
            };
            match tag.local_name().as_ref() {
                "si" => self.estimate.strings += 1,
                "row" => {
                    line = attribute(&tag, "r")
                        .and_then(|r| r.parse().ok())
                        .unwrap_or(line + 1)
                        .min(MAX_SHEET_ROWS);
                    if attribute(&tag, "hidden").is_some_and(|value| value == "1" || value == "true") {
                        self.estimate.hidden_rows += 1;
                        self.hidden_rows.entry(name.to_owned()).or_default().push(line);
                    }
                }
                "xf" => (styles, self.estimate.records) = (styles + 1, self.estimate.records + 1),
                "numFmt" | "name" | "rFont" => {
                    longest_tag = longest_tag.max(tag.len());
                    self.estimate.records += usize::from(tag.local_name().as_ref() == "numFmt");
                }
                "font" | "fill" | "border" | "definedName" => self.estimate.records += 1,
                "sheet" => self.add_sheet(&tag),
                "Relationship" if !name.starts_with("sheet") => self.add_link(&tag),
                _ => {}
            }
            depth += usize::from(opens);
            if depth > MAX_DEPTH {
                return Err(Problem::WorkbookTooLarge);
            }
            self.estimate.check()?;
        }
        let copied = longest_tag.saturating_mul(2 * styles);
        self.estimate.copied_by_styles = self.estimate.copied_by_styles.saturating_add(copied);
        self.estimate.check()
    }

    fn add_sheet(&mut self, tag: &BytesStart) {
        (self.estimate.sheets, self.estimate.records) = (self.estimate.sheets + 1, self.estimate.records + 1);
        if let (Some(name), Some(id)) = (attribute(tag, "name"), attribute(tag, "id")) {
            self.link_ids.entry(name).or_insert(id);
        }
    }

    fn add_link(&mut self, tag: &BytesStart) {
        self.estimate.records += 1;
        self.estimate.longest_link = self.estimate.longest_link.max(tag.len());
        let is_sheet = attribute(tag, "Type").is_some_and(|kind| kind.ends_with("/worksheet"));
        if let (true, Some(id), Some(target)) = (is_sheet, attribute(tag, "Id"), attribute(tag, "Target")) {
            self.sheet_parts.insert(id, file_name(&target));
        }
    }
}

pub(super) fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let found =
        attributes.with_checks(false).map_while(Result::ok).find(|a| a.key.local_name().as_ref() == name);
    Some(found?.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

fn file_name(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase()
}

pub(super) fn damaged(cause: impl Display) -> Problem {
    Problem::DamagedWorkbook { cause: cause.to_string() }
}
