//! Reading a file of names, off the main thread.

use std::path::Path;

use crate::draw::{self, MAX_FILE_BYTES, Reading, RosterError};

pub(super) const EXTENSIONS: &[&str] = &["txt", "csv", "tsv", "xlsx"];

/// It is kept until its column has been chosen.
pub(super) struct NamesFile {
    pub name: String,
    bytes: Vec<u8>,
}

pub(super) enum FileReading {
    Read(Reading),
    Refused(NamesFile, RosterError),
    Unreadable(String),
}

pub(super) fn open(path: &Path) -> FileReading {
    // One byte past the limit is enough for the reader to refuse the file.
    match crate::store::read_at_most(path, MAX_FILE_BYTES + 1) {
        Ok(bytes) => {
            let name = path.file_name().unwrap_or_default().display().to_string();
            NamesFile { name, bytes }.read(None)
        }
        Err(cause) => {
            FileReading::Unreadable(t!("files.unreadable", path = path.display(), cause = cause).into_owned())
        }
    }
}

impl NamesFile {
    pub fn read(self, column: Option<&str>) -> FileReading {
        match draw::read_bytes(&self.bytes, column) {
            Ok(reading) => FileReading::Read(reading),
            Err(error) => FileReading::Refused(self, error),
        }
    }
}
