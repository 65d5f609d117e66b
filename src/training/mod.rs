//! What the trainer remembers of each student, and which case it deals next.

mod csv;
pub mod internals;
mod quiz;
mod record;
mod report;
mod schedule;
mod student;
#[cfg(test)]
mod tests;

pub(crate) use quiz::Question;
pub(crate) use record::{Attempt, CaseState, Exercise};
pub(crate) use report::{Report, Standing};
pub(crate) use student::{MAX_NAME_CHARACTERS, Student, Students, Subject};
