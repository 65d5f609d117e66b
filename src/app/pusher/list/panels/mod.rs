//! The list's panels. They only read it, and return what the host asked for.

pub mod as_read;
pub mod import_choices;
pub mod import_table;
pub mod live;
pub mod names;
mod notices;
mod week_after_week;
