//! A file or a text, unpacked once so that it can be read again with other options.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::error::{Problem, RosterError};
use super::findings::Findings;
use super::grid::Sheet;
use super::limits::MAX_FILE_BYTES;
use super::lines;
use super::notice::Notice;

pub(crate) struct Source {
    pub(super) content: Content,
    pub(super) findings: Findings,
    /// Kept if their encoding was a guess.
    guessed_bytes: Option<Vec<u8>>,
}

pub(super) enum Content {
    Text(String),
    Workbook(Vec<Sheet>),
}

impl Source {
    pub fn from_text(text: &str) -> Result<Source, RosterError> {
        check_size(text.as_bytes())?;
        Ok(Source::plain(text))
    }

    fn plain(text: &str) -> Source {
        let content = Content::Text(lines::with_plain_breaks(text));
        Source { content, findings: Findings::default(), guessed_bytes: None }
    }

    /// The file in the host's choice of encoding, if its own was a guess.
    pub(super) fn decoded_as(&self, encoding: &'static Encoding) -> Option<Source> {
        Some(Source::plain(&encoding.decode(self.guessed_bytes.as_ref()?).0))
    }

    pub fn is_encoding_a_guess(&self) -> bool {
        self.guessed_bytes.is_some()
    }

    /// Text in any encoding, or a workbook. Which it is follows from the bytes, never from a file's name.
    pub fn from_bytes(bytes: &[u8]) -> Result<Source, RosterError> {
        check_size(bytes)?;
        let mut findings = Findings::default();
        let content = match bytes {
            #[cfg(not(target_family = "wasm"))]
            [b'P', b'K', 3, 4, ..] => {
                Content::Workbook(super::workbook::zipped_sheets(bytes, &mut findings)?)
            }
            #[cfg(not(target_family = "wasm"))]
            [0xd0, 0xcf, 0x11, 0xe0, ..] => Content::Workbook(super::workbook::xls_sheets(bytes)?),
            _ => Content::Text(lines::with_plain_breaks(&decode(bytes, &mut findings)?)),
        };
        let is_guess = findings.notices.iter().any(|notice| matches!(notice.0, Notice::GuessedEncoding(_)));
        Ok(Source { content, findings, guessed_bytes: is_guess.then(|| bytes.to_vec()) })
    }
}

fn check_size(bytes: &[u8]) -> Result<(), Problem> {
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(Problem::FileTooLarge) } else { Ok(()) }
}

fn decode(bytes: &[u8], findings: &mut Findings) -> Result<String, Problem> {
    /// More than any list needs, and few enough that a huge file is still refused at once.
    const SAMPLE_BYTES: usize = 200_000;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(SAMPLE_BYTES)], bytes.len() <= SAMPLE_BYTES);
    // A byte-order mark overrides the guess.
    let (text, encoding, _) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    // Many a site's "Excel" download is a web page.
    let start = text.trim_start().chars().take(16).collect::<String>().to_lowercase();
    let documents = ["%pdf-", "{\\rtf", "<!doctype", "<html", "<?xml", "<table", "<meta "];
    if text.contains('\0') || documents.iter().any(|mark| start.starts_with(mark)) {
        return Err(Problem::NotText);
    }
    if encoding != encoding_rs::UTF_8 && Encoding::for_bom(bytes).is_none() {
        findings.add(Notice::GuessedEncoding(encoding.name()));
    }
    Ok(text.into_owned())
}
