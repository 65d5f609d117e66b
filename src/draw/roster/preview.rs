//! The table that was read, with what was understood of it, for the user to look at and choose from.

use super::grid::Row;
use super::table::{Columns, Profiles, Table};

/// More different values than this make a column no use to filter by.
const MAX_VALUES: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListKind {
    /// Text with no columns.
    Names,
    Table,
    /// A log. Its rows have a speaker and a message.
    Chat,
}

#[derive(Clone, Debug)]
pub(crate) struct TablePreview {
    pub kind: ListKind,
    /// Each of the file's tables: its name, and how many rows it has.
    pub tables: Vec<(String, usize)>,
    pub chosen_table: usize,
    pub has_headings: bool,
    pub has_hidden_rows: bool,
    pub columns: Vec<PreviewColumn>,
    /// Those under the headings.
    pub rows: Vec<Row>,
    pub name_columns: Vec<usize>,
    pub tickets_column: Option<usize>,
    pub message_column: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct PreviewColumn {
    /// From 0.
    pub index: usize,
    pub heading: Option<String>,
    /// With how many rows have each, the commonest first; an empty text for the empty cells. None if too many.
    pub values: Vec<(String, usize)>,
}

impl TablePreview {
    pub(super) fn new(
        kind: ListKind,
        tables: &[Table],
        chosen: usize,
        table: &Table,
        profiles: &Profiles,
    ) -> TablePreview {
        let rows = table.body();
        let headed = table.headings().into_iter().flat_map(|row| row.columns_where(|_| true));
        let mut indices: Vec<usize> = profiles.iter().map(|(column, _)| column).chain(headed).collect();
        indices.sort_unstable();
        indices.dedup();
        let column = |index: usize| {
            let values =
                profiles.get(index).filter(|profile| profile.different() <= MAX_VALUES).map(|profile| {
                    let blanks = Some(("", rows.len() - profile.filled)).filter(|(_, count)| *count > 0);
                    profile
                        .values()
                        .into_iter()
                        .chain(blanks)
                        .map(|(text, count)| (text.to_owned(), count))
                        .collect()
                });
            PreviewColumn {
                index,
                heading: table.heading(index).map(str::to_owned),
                values: values.unwrap_or_default(),
            }
        };
        TablePreview {
            kind,
            tables: tables.iter().map(|table| (table.name(), table.body().len())).collect(),
            chosen_table: chosen,
            has_headings: table.has_headings,
            has_hidden_rows: rows.iter().any(|row| row.is_hidden),
            columns: indices.into_iter().map(column).collect(),
            rows: rows.to_vec(),
            name_columns: Vec::new(),
            tickets_column: None,
            message_column: None,
        }
    }

    pub(super) fn mark(&mut self, columns: &Columns) {
        self.name_columns.clone_from(&columns.names);
        (self.tickets_column, self.message_column) = (columns.tickets, columns.messages);
    }
}
