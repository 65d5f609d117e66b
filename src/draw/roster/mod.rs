//! Name lists: what one is, and reading one from whatever people have.
//!
//! Bytes become a `source`. Its lines, cells or chat messages become rows, in which a `table` is found. The
//! table's rows become `entries`, those become `candidates`, and the ones that stay in are the [`Roster`].

mod arrange;
mod candidates;
mod cells;
mod chat;
mod delimited;
mod entries;
mod error;
mod grid;
mod headings;
mod limits;
mod lines;
mod list;
mod notice;
mod options;
mod preview;
mod read;
mod source;
mod spelling;
mod table;
#[cfg(test)]
mod tests;
mod text_form;
mod vocabulary;
mod wording;
#[cfg(not(target_family = "wasm"))]
mod workbook;

pub use error::RosterError;
pub use limits::MAX_COINS;
pub use list::Roster;
pub use notice::ListNotice;
pub use options::{ListLayout, ListOptions};
pub use read::{ListReading, read_list};

pub(crate) use {
    candidates::Candidate,
    limits::MAX_FILE_BYTES,
    options::Remedy,
    preview::{Kind, Preview, PreviewColumn},
    read::{Import, other_list},
    source::Source,
    spelling::{clean, folded, matching_key, starts_with_keyword},
    text_form::typed,
};
