//! Keeping the full tables on disk.

use std::fs::File;
use std::path::Path;

use super::super::deep_table::{DeepTable, Space};
use crate::Cancel;

/// Makes a table full: from the file of this name if it is there and whole, else by building it and
/// writing that file. The name must change whenever the table's contents do.
pub(super) fn fill<S: Space>(table: &DeepTable<S>, folder: Option<&Path>, name: &str, cancel: &Cancel) {
    let load = |folder: &Path| table.load(name, File::open(folder.join(name))?, cancel);
    if table.is_full() || folder.is_some_and(|folder| load(folder).is_ok()) {
        return;
    }
    table.deepen(cancel);
    if let Some(folder) = folder.filter(|_| table.is_full()) {
        // A cache that cannot be written only costs the next start some time.
        let _ = table.words.save(folder, name, cancel);
    }
}
