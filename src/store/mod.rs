//! The files kept between runs: versioned JSON documents in the platform's folders.

mod draft;
mod notice;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use directories::ProjectDirs;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::text;
pub(crate) use draft::{Draft, write_atomically};
pub(crate) use notice::StoreNotice;

/// The environment variable that moves everything stored, the cache included, to one folder.
const HOME_VARIABLE: &str = "TWISTFALL_HOME";

/// Something kept in a file of its own, as `{"version": …, "data": …}`.
pub(crate) trait Document: Serialize + DeserializeOwned + Default {
    const FILE: &str;
    /// The version written. `Deserialize` must go on reading all the earlier ones.
    const VERSION: u32;
}

/// The folder that holds the documents.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    folder: Option<PathBuf>,
}

impl Store {
    /// The user's store.
    pub fn open() -> Store {
        let folder = chosen_home().or_else(|| Some(platform_folders()?.data_dir().to_owned()));
        folder.map_or_else(Store::none, Store::at)
    }

    pub fn at(folder: PathBuf) -> Store {
        Store { folder: Some(folder) }
    }

    /// A store that keeps nothing.
    pub fn none() -> Store {
        Store { folder: None }
    }

    /// The stored document, or the default one if there is none that can be used.
    pub fn load<D: Document>(&self) -> (D, Option<StoreNotice>) {
        match self.folder.as_ref().map(|folder| read(&folder.join(D::FILE))) {
            Some(Ok(document)) => (document, None),
            Some(Err(notice)) => (D::default(), Some(notice)),
            None => (D::default(), None),
        }
    }

    /// Stores the document, unless that would overwrite a file that this release cannot read.
    /// After [`StoreNotice::SetAside`] the document has been saved; after any other notice it has not.
    pub fn save<D: Document>(&self, document: &D) -> Result<(), StoreNotice> {
        let Some(folder) = &self.folder else { return Ok(()) };
        let Locked { set_aside, lock: _lock, .. } = lock_and_read::<D>(folder)?;
        write(folder, document)?;
        set_aside.map_or(Ok(()), Err)
    }

    /// Changes the stored document while no other window can, so that neither's change is lost.
    /// Gives the document as it is now stored, or `None` if the change was not stored.
    pub fn update<D: Document>(&self, change: impl FnOnce(&mut D)) -> (Option<D>, Option<StoreNotice>) {
        let Some(folder) = &self.folder else { return (None, None) };
        let updated = lock_and_read::<D>(folder).and_then(|mut locked| {
            change(&mut locked.document);
            write(folder, &locked.document)?;
            Ok((Some(locked.document), locked.set_aside))
        });
        updated.unwrap_or_else(|notice| (None, Some(notice)))
    }
}

/// The folder for files that can be made again. It may not exist yet.
pub(crate) fn cache_dir() -> Option<PathBuf> {
    chosen_home().map(|home| home.join("cache")).or_else(|| Some(platform_folders()?.cache_dir().to_owned()))
}

/// The first `limit` bytes of a file, so that one of any size can be refused without being read whole.
pub(crate) fn read_at_most(path: &Path, limit: u64) -> std::io::Result<Vec<u8>> {
    use std::io::Read;
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn chosen_home() -> Option<PathBuf> {
    env::var_os(HOME_VARIABLE).filter(|home| !home.is_empty()).map(PathBuf::from)
}

fn platform_folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "twistfall")
}

#[derive(Serialize, Deserialize)]
struct Envelope<D> {
    version: u32,
    data: D,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

/// A document that no other process changes until this is dropped.
struct Locked<D> {
    document: D,
    set_aside: Option<StoreNotice>,
    lock: fs::File,
}

fn lock_and_read<D: Document>(folder: &Path) -> Result<Locked<D>, StoreNotice> {
    let path = folder.join(D::FILE);
    let lock = lock(folder).map_err(|error| not_saved(&path, &error))?;
    match read(&path) {
        Ok(document) => Ok(Locked { document, set_aside: None, lock }),
        Err(notice @ StoreNotice::SetAside { .. }) => {
            Ok(Locked { document: D::default(), set_aside: Some(notice), lock })
        }
        Err(notice) => Err(notice),
    }
}

/// The lock is on a file of its own, since a document's file is replaced at each write.
fn lock(folder: &Path) -> io::Result<fs::File> {
    fs::create_dir_all(folder)?;
    let file = fs::File::options().create(true).write(true).truncate(false).open(folder.join(".lock"))?;
    match file.lock() {
        // On a file system without locks, saving unguarded loses less than not saving.
        Err(error) if error.kind() != io::ErrorKind::Unsupported => Err(error),
        _ => Ok(file),
    }
}

fn write<D: Document>(folder: &Path, document: &D) -> Result<(), StoreNotice> {
    let path = folder.join(D::FILE);
    let bytes =
        serde_json::to_vec(&Envelope { version: D::VERSION, data: document }).map_err(io::Error::from);
    bytes.and_then(|bytes| write_atomically(&path, &bytes)).map_err(|error| not_saved(&path, &error))
}

fn not_saved(path: &Path, error: &io::Error) -> StoreNotice {
    StoreNotice::NotSaved { path: path.into(), cause: error.to_string() }
}

fn read<D: Document>(path: &Path) -> Result<D, StoreNotice> {
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            return Ok(D::default());
        }
        Err(error) => return Err(StoreNotice::Unreadable { path: path.into(), cause: error.to_string() }),
    };
    // Notepad and PowerShell may save it again with a byte-order mark, or as UTF-16.
    let (json, encoding, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    if serde_json::from_str(&json).is_ok_and(|Version { version }| version > D::VERSION) {
        return Err(StoreNotice::Newer { path: path.into() });
    }
    if is_garbled {
        return Err(set_aside(path, t!("store.garbled", encoding = encoding.name()).into_owned()));
    }
    match serde_json::from_str::<Envelope<D>>(&json) {
        Ok(envelope) => Ok(envelope.data),
        Err(damage) => Err(set_aside(path, text::printable(&damage.to_string()).into_owned())),
    }
}

fn set_aside(path: &Path, cause: String) -> StoreNotice {
    let mut names = (1u32..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    match names.find(|name| !name.exists()) {
        Some(kept_at) if fs::rename(path, &kept_at).is_ok() => {
            StoreNotice::SetAside { path: path.into(), kept_at, cause }
        }
        _ => StoreNotice::Unreadable { path: path.into(), cause },
    }
}
