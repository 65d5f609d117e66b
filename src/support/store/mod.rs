//! The files kept between runs: versioned JSON documents in the platform's folders.

mod draft;
mod in_use;
mod notice;
mod salvage;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use directories::ProjectDirs;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use draft::write_atomically;
pub(crate) use draft::{Draft, write_output};
#[cfg(all(test, windows))]
pub(crate) use in_use::hold;
use in_use::patiently;
pub(crate) use in_use::require_free;
pub(crate) use notice::{Damage, StoreNotice};

/// The environment variable that moves everything stored, the cache included, to one folder.
const HOME_VARIABLE: &str = "TWISTFALL_HOME";
const LOCK_FILE: &str = ".lock";
/// Added to a document's name for what could not replace it, as another program held it open.
/// While such a file exists, it is the document.
const PENDING: &str = "pending";
/// Every [`Document::FILE`], so that no output takes its place.
const DOCUMENT_FILES: &[&str] = &[
    "draw-options.json",
    "history.json",
    "list-choices.json",
    "lists.json",
    "locked.json",
    "scripts.json",
    "sessions.json",
    "settings.json",
    "training.json",
];

/// Something kept in a file of its own, as `{"version": …, "data": …}`.
pub(crate) trait Document: Serialize + DeserializeOwned + Default {
    const FILE: &str;
    /// The version written. `Deserialize` must go on reading all the earlier ones.
    const VERSION: u32;
    /// The lists and maps in which a damaged member costs only itself, as a field of the document does.
    /// Each is a path of JSON names, in which `*` is any name: `by_name/*/chosen`.
    const COLLECTIONS: &[&str] = &[];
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

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// As much of the stored document as can be used. It writes and moves nothing.
    pub fn load<D: Document>(&self) -> (D, Option<StoreNotice>) {
        let Some(folder) = &self.folder else { return (D::default(), None) };
        let path = current_file::<D>(folder);
        match read(&path) {
            // Another window has just moved it.
            Ok(_) if path != current_file::<D>(folder) => self.load(),
            Ok((document, damage)) => (document, damage.map(|damage| StoreNotice::Damaged { path, damage })),
            Err(notice) => (D::default(), Some(notice)),
        }
    }

    /// [`Store::load`], and a damaged file is set aside now, so that the user is told of it once.
    pub fn load_and_repair<D: Document>(&self) -> (D, Option<StoreNotice>) {
        if let Some(folder) = &self.folder
            && pending_file::<D>(folder).exists()
            && let Ok(_lock) = lock(folder)
        {
            settle::<D>(folder);
        }
        let loaded = self.load();
        if let (_, Some(StoreNotice::Damaged { .. })) = loaded
            && let (Some(document), notice) = self.update(|_: &mut D| ())
        {
            return (document, notice);
        }
        loaded
    }

    /// Whether writing to this path would replace one of the store's files, or make one.
    pub fn holds(&self, path: &Path) -> bool {
        let Some(folder) = &self.folder else { return false };
        let is_own = |path: &Path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            let document = name.split(".damaged-").next().unwrap_or_default();
            let document = document.strip_suffix(&format!(".{PENDING}")).unwrap_or(document);
            name == LOCK_FILE || DOCUMENT_FILES.contains(&document)
        };
        let parent = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
        is_own(path) && parent.is_dir() && same_file::is_same_file(parent, folder).unwrap_or(false)
            || files.any(|file| is_own(&file) && is_same_file(&file, path))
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
    // Windows would say "access denied".
    if path.is_dir() {
        return Err(std::io::Error::new(std::io::ErrorKind::IsADirectory, t!("store.is_folder")));
    }
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Whether two paths lead to one ordinary file, by any link or spelling.
pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    // Opening a pipe to compare it would wait for its writer.
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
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

/// A document that no other process changes until this is dropped.
struct Locked<D> {
    document: D,
    set_aside: Option<StoreNotice>,
    lock: fs::File,
}

fn lock_and_read<D: Document>(folder: &Path) -> Result<Locked<D>, StoreNotice> {
    let lock = lock(folder).map_err(|error| not_saved(&folder.join(D::FILE), &error))?;
    let path = current_file::<D>(folder);
    let (document, damage) = read(&path)?;
    let Some(damage) = damage else { return Ok(Locked { document, set_aside: None, lock }) };
    let kept_at = keep_copy(&path).map_err(|error| not_saved(&path, &error))?;
    Ok(Locked { document, set_aside: Some(StoreNotice::SetAside { path, kept_at, damage }), lock })
}

/// The lock is on a file of its own, since a document's file is replaced at each write.
fn lock(folder: &Path) -> io::Result<fs::File> {
    fs::create_dir_all(folder)?;
    let path = folder.join(LOCK_FILE);
    let file = patiently(&path, || fs::File::options().create(true).write(true).truncate(false).open(&path))?;
    match file.lock() {
        // On a file system without locks, saving unguarded loses less than not saving.
        Err(error) if error.kind() != io::ErrorKind::Unsupported => Err(error),
        _ => Ok(file),
    }
}

fn pending_file<D: Document>(folder: &Path) -> PathBuf {
    folder.join(D::FILE).with_added_extension(PENDING)
}

fn current_file<D: Document>(folder: &Path) -> PathBuf {
    Some(pending_file::<D>(folder)).filter(|pending| pending.exists()).unwrap_or_else(|| folder.join(D::FILE))
}

/// Puts a pending file in its place, if that is free by now. The caller holds the lock.
fn settle<D: Document>(folder: &Path) {
    let path = folder.join(D::FILE);
    // Through a link, as every write goes. Until it succeeds, the pending file serves.
    let _ = fs::rename(pending_file::<D>(folder), fs::canonicalize(&path).unwrap_or(path));
}

fn write<D: Document>(folder: &Path, document: &D) -> Result<(), StoreNotice> {
    let (path, pending) = (folder.join(D::FILE), pending_file::<D>(folder));
    let store = |bytes: Vec<u8>| {
        if pending.exists() {
            return write_atomically(&pending, &bytes).map(|()| settle::<D>(folder));
        }
        match write_atomically(&path, &bytes) {
            Err(error) if error.kind() == io::ErrorKind::ResourceBusy => write_atomically(&pending, &bytes),
            written => written,
        }
    };
    let bytes =
        serde_json::to_vec(&Envelope { version: D::VERSION, data: document }).map_err(io::Error::from);
    bytes.and_then(store).map_err(|error| not_saved(&path, &error))
}

fn not_saved(path: &Path, error: &io::Error) -> StoreNotice {
    StoreNotice::NotSaved { path: path.into(), cause: error.to_string() }
}

fn read<D: Document>(path: &Path) -> Result<(D, Option<Damage>), StoreNotice> {
    let bytes = match patiently(path, || fs::read(path)) {
        Ok(bytes) => bytes,
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            return Ok((D::default(), None));
        }
        Err(error) => return Err(StoreNotice::Unreadable { path: path.into(), cause: error.to_string() }),
    };
    // Notepad and PowerShell may save it again with a byte-order mark, or as UTF-16.
    let (json, encoding, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    let cause = match serde_json::from_str::<Envelope<D>>(&json) {
        Ok(envelope) if envelope.version > D::VERSION => {
            return Err(StoreNotice::Newer { path: path.into() });
        }
        _ if is_garbled => t!("store.garbled", encoding = encoding.name()).into_owned(),
        Ok(envelope) => return Ok((envelope.data, None)),
        Err(error) => error.to_string(),
    };
    let version = salvage::field(&json, "version").and_then(|version| version.parse::<u32>().ok());
    if version.is_some_and(|version| version > D::VERSION) {
        return Err(StoreNotice::Newer { path: path.into() });
    }
    let data = salvage::field(&json, "data");
    let (document, left_out) =
        data.and_then(|data| salvage::salvage(data, D::COLLECTIONS, is_garbled)).unzip();
    Ok((document.unwrap_or_default(), Some(Damage { cause, left_out })))
}

/// Copies a damaged file to the first free name, unless a save that failed has done so already.
fn keep_copy(path: &Path) -> io::Result<PathBuf> {
    let bytes = fs::read(path)?;
    let mut number = 1;
    loop {
        let copy = path.with_added_extension(format!("damaged-{number}"));
        if !copy.exists() {
            write_atomically(&copy, &bytes)?;
            fs::set_permissions(&copy, fs::metadata(path)?.permissions())?;
            return Ok(copy);
        } else if fs::read(&copy).is_ok_and(|kept| kept == bytes) {
            return Ok(copy);
        }
        number += 1;
    }
}
