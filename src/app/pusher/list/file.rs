//! Reading a file of names, off the main thread.

use std::path::Path;
use std::sync::Arc;

use super::choices::OtherList;
use crate::app::files::FileRole;
use crate::draw::roster::{Import, Source, other_list};
use crate::draw::{ListOptions, MAX_FILE_BYTES};

pub(super) const EXTENSIONS: &[&str] = &["txt", "csv", "tsv", "xlsx", "log"];

/// It is kept, so that the host can go back and read it another way.
pub(super) struct NamesFile {
    pub name: String,
    pub source: Arc<Source>,
    pub options: ListOptions,
    pub import: Import,
    /// Whether the text holds its names.
    pub is_used: bool,
}

pub(super) enum FileResult {
    Opened(Box<NamesFile>),
    ReadAgain(Box<Import>),
    /// With what its reader had to say.
    Other(FileRole, OtherList, Vec<String>),
    Refused(String),
}

pub(super) fn open(path: &Path, role: Option<FileRole>) -> FileResult {
    let name = path.file_name().unwrap_or_default().display().to_string();
    // One byte past the limit is enough for the reader to refuse the file.
    let source = match crate::store::read_at_most(path, MAX_FILE_BYTES + 1)
        .map(|bytes| Source::from_bytes(&bytes))
    {
        Ok(Ok(source)) => source,
        Ok(Err(error)) => return FileResult::Refused(format!("{name}: {error}")),
        Err(cause) => {
            return FileResult::Refused(t!("files.unreadable", path = path.display(), cause = cause).into());
        }
    };
    if let Some(role) = role {
        return as_other_list(&source, name, role);
    }
    let options = ListOptions::default();
    let import = Import::of(&source, &options);
    FileResult::Opened(Box::new(NamesFile { name, source: source.into(), options, import, is_used: false }))
}

pub(super) fn as_other_list(source: &Source, title: String, role: FileRole) -> FileResult {
    match other_list(source) {
        Ok((names, notices)) => {
            let doubts = notices.iter().filter(|notice| notice.remedy().is_some());
            let doubts = doubts.map(|notice| format!("{title}: {notice}")).collect();
            FileResult::Other(role, OtherList { title, names }, doubts)
        }
        Err(error) => FileResult::Refused(format!("{title}: {error}")),
    }
}
