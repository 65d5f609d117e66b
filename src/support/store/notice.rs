//! What the user is told when a stored file cannot be used.

use std::fmt;
use std::path::PathBuf;

use crate::support::text::{excerpt, printable, shortened};

/// A problem with a stored file. None of them stops the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StoreNotice {
    /// The file is left as it is.
    Damaged {
        path: PathBuf,
        damage: Damage,
    },
    /// The damaged file's bytes now lie at `kept_at`.
    SetAside {
        path: PathBuf,
        kept_at: PathBuf,
        damage: Damage,
    },
    /// A later release wrote the file. It is left as it is.
    Newer {
        path: PathBuf,
    },
    /// The file cannot be read. It is left as it is.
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
            Self::Damaged { path, damage } => t!("store.damaged", path = path.display(), damage = damage),
            Self::SetAside { path, kept_at, damage } => {
                t!("store.copy_kept", path = path.display(), kept_at = kept_at.display(), damage = damage)
            }
            Self::Newer { path } => t!("store.newer", path = path.display()),
            Self::Unreadable { path, cause } => t!("store.unreadable", path = path.display(), cause = cause),
            Self::NotSaved { path, cause } => t!("store.not_saved", path = path.display(), cause = cause),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Damage {
    /// The first fault in the file.
    pub cause: String,
    /// The parts that cannot be used, such as `draws/3`, or `None` if none can be.
    pub left_out: Option<Vec<String>>,
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const MOST_NAMED: usize = 5;
        // A parser's message may quote a value of any length.
        let cause = printable(&shortened(&self.cause, 200)).into_owned();
        f.write_str(&match self.left_out.as_deref() {
            None => t!("store.nothing_read", cause = cause),
            Some([]) => t!("store.some_read", cause = cause),
            Some(parts) => {
                let mut named: Vec<String> =
                    parts.iter().take(MOST_NAMED).map(|part| excerpt(part)).collect();
                named.extend((parts.len() > MOST_NAMED).then(|| "…".to_owned()));
                t!("store.rest_read", cause = cause, count = parts.len(), parts = named.join(", "))
            }
        })
    }
}
