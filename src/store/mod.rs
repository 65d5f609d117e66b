//! The files kept between runs: versioned JSON documents in the platform's folders.

mod atomic;
mod notice;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use directories::ProjectDirs;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::text;
pub(crate) use atomic::{draft_beside, write_atomically};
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
        let path = folder.join(D::FILE);
        let earlier = read::<D>(&path).map(drop);
        if let Err(StoreNotice::Newer { .. } | StoreNotice::Unreadable { .. }) = earlier {
            return earlier;
        }
        let write = || {
            fs::create_dir_all(folder)?;
            write_atomically(&path, &serde_json::to_vec(&Envelope { version: D::VERSION, data: document })?)
        };
        write().map_err(|error| StoreNotice::NotSaved { path: path.clone(), cause: error.to_string() })?;
        earlier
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

fn read<D: Document>(path: &Path) -> Result<D, StoreNotice> {
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            return Ok(D::default());
        }
        Err(error) => return Err(StoreNotice::Unreadable { path: path.into(), cause: error.to_string() }),
    };
    if serde_json::from_slice(&bytes).is_ok_and(|Version { version }| version > D::VERSION) {
        return Err(StoreNotice::Newer { path: path.into() });
    }
    match serde_json::from_slice::<Envelope<D>>(&bytes) {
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
