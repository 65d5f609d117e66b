//! Timers' exports: JSON backups, tables, and csTimer's text.

mod json;
mod list;
mod puzzle;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod time;

use super::error::InputError;
pub(crate) use list::{ListedSolve, SolveList};

/// The solves of an export, or `None` if the text is not one.
pub(super) fn read(text: &str) -> Result<Option<SolveList>, InputError> {
    if let Some(list) = json::read(text)? {
        return Ok(Some(list));
    }
    Ok(table::read(text)?.or_else(|| text::read(text)))
}
