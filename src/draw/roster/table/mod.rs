//! Tables: telling a file's apart, finding their columns, and reading their rows.

mod blocks;
mod choice;
mod columns;
mod doubts;
mod profile;
mod rows;
mod shape;
mod side_by_side;

pub(super) use blocks::{has_heading_for_names, split, widest_headings};
pub(super) use choice::choose;
pub(super) use columns::Columns;
pub(super) use doubts::has_details;
pub(super) use profile::Profiles;
pub(super) use rows::{kept_rows, listings};
pub(super) use shape::Table;
pub(super) use side_by_side::stacked;
