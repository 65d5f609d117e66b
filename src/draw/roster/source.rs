//! A file or a text, unpacked once so that it can be read again with other options.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::error::{Problem, RosterError};
use super::grid::Sheet;
use super::limits::MAX_FILE_BYTES;
use super::lines;
use super::notice::{Notice, Notices};

pub(crate) struct Source {
    pub(super) content: Content,
    pub(super) notices: Notices,
}

pub(super) enum Content {
    Text(String),
    Workbook(Vec<Sheet>),
}

impl Source {
    pub fn from_text(text: &str) -> Result<Source, RosterError> {
        check_size(text.as_bytes())?;
        Ok(Source { content: Content::Text(lines::without_framing(text)), notices: Notices::default() })
    }

    /// Text in any encoding, or a workbook. Which it is follows from the bytes, never from a file's name.
    pub fn from_bytes(bytes: &[u8]) -> Result<Source, RosterError> {
        check_size(bytes)?;
        let mut notices = Notices::default();
        let content = match bytes {
            #[cfg(not(target_family = "wasm"))]
            [b'P', b'K', 3, 4, ..] => Content::Workbook(super::workbook::sheets(bytes, &mut notices)?),
            _ => Content::Text(lines::without_framing(&decode(bytes, &mut notices)?)),
        };
        Ok(Source { content, notices })
    }
}

fn check_size(bytes: &[u8]) -> Result<(), Problem> {
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(Problem::FileTooLarge) } else { Ok(()) }
}

fn decode(bytes: &[u8], notices: &mut Notices) -> Result<String, Problem> {
    /// More than any list needs, and few enough that a huge file is still refused at once.
    const SAMPLE_BYTES: usize = 200_000;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(SAMPLE_BYTES)], bytes.len() <= SAMPLE_BYTES);
    // A byte-order mark overrides the guess.
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if text.contains('\0') || text.starts_with("%PDF-") || text.starts_with("{\\rtf") {
        return Err(Problem::NotText);
    }
    if encoding != encoding_rs::UTF_8 && Encoding::for_bom(bytes).is_none() {
        notices.add(Notice::GuessedEncoding(encoding.name()));
    }
    Ok(text.into_owned())
}
