//! Name lists: what one is, and reading one from whatever people have.
//!
//! Bytes become a `source`. Its lines, cells or chat messages become rows, in which a `table` is found. The
//! table's rows become `listings`, those become `candidates`, and the ones that stay in are the [`Roster`].
//! Each step may raise a `question`, and `checks` looks at the result whatever the format was.

mod arrange;
mod candidates;
mod cells;
mod chat;
mod checks;
mod delimited;
mod error;
mod findings;
mod grid;
mod headings;
mod limits;
mod lines;
mod list;
mod listings;
mod notice;
mod options;
mod preview;
mod question;
mod read;
mod saved_lists;
mod source;
mod spelling;
mod table;
#[cfg(test)]
mod tests;
mod vocabulary;
mod wording;
#[cfg(not(target_family = "wasm"))]
mod workbook;

pub use error::RosterError;
pub use limits::MAX_COINS;
pub use list::Roster;
pub use notice::ListNotice;
pub use options::{HeadingRow, ListLayout, ListOptions};
pub use question::ListQuestion;
pub use read::{ListReading, read_list};

pub(crate) use {
    candidates::Candidate,
    limits::MAX_FILE_BYTES,
    listings::typed,
    options::Remedy,
    preview::{ListKind, PreviewColumn, TablePreview},
    read::{Import, NamesOnly},
    saved_lists::{SavedList, SavedLists},
    source::Source,
    spelling::{clean, folded, matching_key, starts_with_keyword},
};
