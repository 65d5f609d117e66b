//! How large a list may be.

/// The most coins, that is tickets, that a draw can have. The classic machine takes fewer.
pub const MAX_COINS: usize = 10_000;
pub(crate) const MAX_FILE_BYTES: u64 = 10_000_000;
pub(super) const MAX_NAME_CHARACTERS: usize = 200;
/// Still too long for a name, even one whose letters are stored in pieces. A workbook's cells are cut here.
pub(super) const MAX_CELL_CHARACTERS: usize = 4 * MAX_NAME_CHARACTERS;
/// Twice what a list within the limit on coins can have. Reading stops here.
pub(super) const MAX_ROWS: usize = 20_000;
/// A chat has many lines for each speaker.
pub(super) const MAX_CHAT_LINES: usize = 200_000;
/// Excel's own limit.
pub(super) const MAX_COLUMNS: usize = 16_384;
pub(super) const MAX_UNPACKED_BYTES: u64 = 100_000_000;
/// In all the sheets that are read. A packed cell takes almost no room, so a file's size does not bound them.
pub(super) const MAX_CELLS: usize = 500_000;
/// Of all their texts, a shared one counted once. A number format can make a long text of one digit.
pub(super) const MAX_CELL_BYTES: usize = 40_000_000;
/// How many rows may stand above a table's headings.
pub(super) const MAX_TITLE_ROWS: usize = 20;
/// The same for a single column, where a title cannot be told from a name by its shape.
pub(super) const MAX_TITLE_LINES: usize = 3;
