//! Writing a file so that a crash leaves the old contents or the new, never a part.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".twistfall-";
const SUFFIX: &str = ".draft";
/// No running program leaves its draft untouched for this long.
const STALE_AFTER: Duration = Duration::from_secs(60 * 60);

/// A hidden file that takes another's place in one step, and is removed if it is dropped before that.
pub(crate) struct Draft {
    file: NamedTempFile,
    destination: Destination,
}

enum Destination {
    /// With the permissions of the file that is replaced.
    File(PathBuf, Option<Permissions>),
    /// A pipe or a device, which cannot be replaced.
    Stream(PathBuf),
}

impl Draft {
    /// Fails now, and not after the work, if `path` cannot be written. Clears stale drafts from its folder.
    pub fn beside(path: &Path) -> io::Result<Draft> {
        // Write through a link rather than replace it.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let permissions = match fs::metadata(&path) {
            Ok(metadata) if metadata.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Ok(metadata) if !metadata.is_file() => {
                return Ok(Draft { file: NamedTempFile::new()?, destination: Destination::Stream(path) });
            }
            Ok(metadata) if metadata.permissions().readonly() => {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            metadata => metadata.ok().map(|metadata| metadata.permissions()),
        };
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        clear_stale_drafts(folder);
        // Created by hand, since tempfile's own files are readable by their owner only.
        let create = |draft: &Path| File::create_new(draft);
        let file = tempfile::Builder::new().prefix(PREFIX).suffix(SUFFIX).make_in(folder, create)?;
        Ok(Draft { file, destination: Destination::File(path, permissions) })
    }

    /// For another program to write to.
    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn file(&self) -> &File {
        self.file.as_file()
    }

    /// Gives the draft its final name. A replaced file's permissions are kept.
    pub fn commit(self) -> io::Result<()> {
        match self.destination {
            Destination::Stream(path) => {
                io::copy(&mut self.file.reopen()?, &mut File::create(path)?).map(drop)
            }
            Destination::File(path, permissions) => {
                permissions.map_or(Ok(()), |permissions| self.file.as_file().set_permissions(permissions))?;
                self.file.as_file().sync_all()?;
                self.file.persist(path).map(drop).map_err(|failure| failure.error)
            }
        }
    }
}

/// Replaces the file at `path` in one step.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = Draft::beside(path)?;
    draft.file().write_all(bytes)?;
    draft.commit()
}

/// Removes what a killed program left. A draft that cannot be removed does no harm.
fn clear_stale_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_str().is_some_and(is_draft_name) && age().is_some_and(|age| age > STALE_AFTER)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_draft_name(name: &str) -> bool {
    // Release 1 gave no suffix, only six random characters. A plain word may be a user's own file.
    let is_random = |rest: &str| {
        rest.len() == 6
            && rest.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && !rest.bytes().all(|byte| byte.is_ascii_lowercase())
    };
    name.strip_prefix(PREFIX).is_some_and(|rest| rest.ends_with(SUFFIX) || is_random(rest))
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use super::*;

    fn names_in(folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    #[test]
    fn replaces_the_file_and_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        write_atomically(&path, b"a longer text").unwrap();
        write_atomically(&path, b"short").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"short");
        assert_eq!(names_in(folder.path()), ["file"]);
    }

    #[test]
    fn a_dropped_draft_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, "old").unwrap();
        Draft::beside(&path).unwrap().file().write_all(b"half of the n").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(names_in(folder.path()), ["file"]);
    }

    #[test]
    fn a_new_file_has_ordinary_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let (ours, ordinary) = (folder.path().join("ours"), folder.path().join("ordinary"));
        write_atomically(&ours, b"").unwrap();
        fs::write(&ordinary, b"").unwrap();
        assert_eq!(ours.metadata().unwrap().permissions(), ordinary.metadata().unwrap().permissions());
    }

    #[test]
    fn only_stale_drafts_are_cleared() {
        let folder = tempfile::tempdir().unwrap();
        let long_ago = SystemTime::now() - 2 * STALE_AFTER;
        for name in [".twistfall-aB3dEf", ".twistfall-abcdef.draft", ".twistfall-backup", "notes.draft"] {
            File::create(folder.path().join(name)).unwrap().set_modified(long_ago).unwrap();
        }
        File::create(folder.path().join(".twistfall-inUse1.draft")).unwrap();
        write_atomically(&folder.path().join("file"), b"").unwrap();
        let kept = [".twistfall-backup", ".twistfall-inUse1.draft", "file", "notes.draft"];
        assert_eq!(names_in(folder.path()), kept);
    }
}
