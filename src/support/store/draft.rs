//! Writing a file so that a crash leaves the old contents or the new, never a part.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf, Prefix};
use std::time::Duration;

use tempfile::{NamedTempFile, TempPath};

use super::in_use::patiently;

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
        let stream = |path| Ok(Draft { file: NamedTempFile::new()?, destination: Destination::Stream(path) });
        if is_windows_device(path) {
            return stream(path.to_owned());
        }
        // Write through a link rather than replace it.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let permissions = match fs::metadata(&path) {
            Ok(metadata) if metadata.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Ok(metadata) if !metadata.is_file() => return stream(path),
            Err(error) if error.kind() == io::ErrorKind::InvalidFilename => return Err(error),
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

    /// Gives the draft its final name, or else removes it. A replaced file's permissions are kept.
    pub fn commit(self) -> io::Result<()> {
        self.finish(|_, _, error| error)
    }

    /// [`Draft::commit`] for a user's finished work. If the name cannot be had, the work is kept under another,
    /// which the error gives.
    pub fn deliver(self) -> io::Result<()> {
        self.finish(keep_beside)
    }

    /// Keeps work that is whole, but not all that was asked for, under another name. Adds that name to the cause.
    pub fn keep_after(self, cause: io::Error) -> io::Error {
        match self.destination {
            Destination::File(path, _) => keep_beside(self.file.into_temp_path(), &path, cause),
            Destination::Stream(_) => cause,
        }
    }

    fn finish(self, if_refused: impl FnOnce(TempPath, &Path, io::Error) -> io::Error) -> io::Result<()> {
        let (path, permissions) = match self.destination {
            Destination::File(path, permissions) => (path, permissions),
            Destination::Stream(path) => {
                // Not `create`, as a device may refuse to be truncated.
                let mut stream = File::options().write(true).open(path)?;
                return io::copy(&mut self.file.reopen()?, &mut stream).map(drop);
            }
        };
        permissions.map_or(Ok(()), |permissions| self.file.as_file().set_permissions(permissions))?;
        self.file.as_file().sync_all()?;
        let mut draft = self.file.into_temp_path();
        match patiently(&path, || fs::rename(&draft, &path)) {
            Ok(()) => {
                draft.disable_cleanup(true);
                Ok(())
            }
            Err(error) => Err(if_refused(draft, &path, error)),
        }
    }

    fn holding(path: &Path, bytes: &[u8]) -> io::Result<Draft> {
        let draft = Draft::beside(path)?;
        draft.file().write_all(bytes)?;
        Ok(draft)
    }
}

/// Such as `NUL`, which has no metadata to tell it by.
fn is_windows_device(path: &Path) -> bool {
    let is_device = |part: Component| matches!(part, Component::Prefix(prefix) if matches!(prefix.kind(), Prefix::DeviceNS(_)));
    std::path::absolute(path)
        .is_ok_and(|whole| whole.file_name().is_none() && whole.components().any(is_device))
}

/// Replaces the file at `path` in one step.
pub(super) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Draft::holding(path, bytes)?.commit()
}

/// Writes a file that the user asked for, in one step: see [`Draft::deliver`].
pub(crate) fn write_output(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Draft::holding(path, bytes)?.deliver()
}

/// Gives the draft the first free name of `film (2).mp4`, `film (3).mp4`, and adds it to the cause.
fn keep_beside(draft: TempPath, path: &Path, cause: io::Error) -> io::Error {
    let numbered = |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!(" ({number})"));
        path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
    };
    let free = (2..).map(numbered).find(|name| name.symlink_metadata().is_err()).expect("some name is free");
    let kept = match draft.persist_noclobber(&free) {
        Ok(()) => free,
        // A scanner may hold the draft itself, and still let it be read.
        Err(refused) if copy_to_new(&refused.path, &free).is_ok() => free,
        Err(mut refused) if refused.path.exists() => {
            refused.path.disable_cleanup(true);
            refused.path.to_path_buf()
        }
        Err(_) => return cause,
    };
    let name = kept.file_name().unwrap_or_default().display();
    io::Error::new(cause.kind(), t!("store.kept_beside", cause = cause, name = name))
}

fn copy_to_new(from: &Path, to: &Path) -> io::Result<()> {
    let (mut source, mut copy) = (File::open(from)?, File::create_new(to)?);
    io::copy(&mut source, &mut copy).map(drop).inspect_err(|_| drop(fs::remove_file(to)))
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
    fn finished_work_whose_name_is_taken_gets_the_next_free_one() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("week 1.2.csv");
        fs::write(folder.path().join("week 1.2 (2).csv"), "earlier").unwrap();
        let draft = Draft::holding(&path, b"new").unwrap();
        fs::create_dir_all(path.join("in the way")).unwrap();
        let said = draft.deliver().unwrap_err().to_string();
        assert!(said.contains("week 1.2 (3).csv"), "{said}");
        assert_eq!(names_in(folder.path()), ["week 1.2 (2).csv", "week 1.2 (3).csv", "week 1.2.csv"]);
        assert_eq!(fs::read(folder.path().join("week 1.2 (2).csv")).unwrap(), b"earlier");
        assert_eq!(fs::read(folder.path().join("week 1.2 (3).csv")).unwrap(), b"new");
    }

    #[test]
    #[cfg(windows)]
    fn a_file_that_is_held_for_a_moment_is_waited_for() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, "old").unwrap();
        let (mut scanner, mut tries) = (Some(crate::support::store::hold(&path)), 0);
        let draft = Draft::holding(&path, b"new").unwrap();
        let rename = || {
            tries += 1;
            let _held = scanner.take();
            fs::rename(draft.path(), &path)
        };
        patiently(&path, rename).unwrap();
        assert_eq!((tries, fs::read(&path).unwrap()), (2, b"new".into()));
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
