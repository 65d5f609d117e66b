//! What the user is told when a stored file cannot be used.

use std::fmt;
use std::path::PathBuf;

/// A problem with a stored file. None of them stops the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StoreNotice {
    /// The file was damaged, and now lies at `kept_at`.
    SetAside {
        path: PathBuf,
        kept_at: PathBuf,
        cause: String,
    },
    /// A later release wrote the file. It is left as it is.
    Newer {
        path: PathBuf,
    },
    /// The file cannot be read, or is damaged and cannot be moved. It is left as it is.
    Unreadable {
        path: PathBuf,
        cause: String,
    },
    NotSaved {
        path: PathBuf,
        cause: String,
    },
}

impl fmt::Display for StoreNotice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::SetAside { path, kept_at, cause } => {
                t!("store.set_aside", path = path.display(), kept_at = kept_at.display(), cause = cause)
            }
            Self::Newer { path } => t!("store.newer", path = path.display()),
            Self::Unreadable { path, cause } => t!("store.unreadable", path = path.display(), cause = cause),
            Self::NotSaved { path, cause } => t!("store.not_saved", path = path.display(), cause = cause),
        })
    }
}
