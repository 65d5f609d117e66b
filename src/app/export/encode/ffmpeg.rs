//! Finding and starting ffmpeg.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

const NAME: &str = "ffmpeg";
/// Homebrew's and MacPorts' folders, which an app that Finder starts does not have on its PATH.
const OTHER_FOLDERS: &[&str] =
    if cfg!(target_os = "macos") { &["/opt/homebrew/bin", "/usr/local/bin", "/opt/local/bin"] } else { &[] };

/// On the PATH, or else beside this program or where a package manager puts it.
pub(in crate::app::export) fn find() -> Option<PathBuf> {
    let own = env::current_exe().ok();
    let others = own.iter().filter_map(|own| own.parent()).chain(OTHER_FOLDERS.iter().map(Path::new));
    first_in(&env::var_os("PATH").unwrap_or_default(), others)
}

pub(super) fn command() -> Command {
    #[cfg_attr(not(windows), expect(unused_mut))]
    let mut command = Command::new(find().unwrap_or_else(|| NAME.into()));
    // Started by a program with no console, it would open one of its own.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(
        &mut command,
        windows_sys::Win32::System::Threading::CREATE_NO_WINDOW,
    );
    command
}

fn first_in<'a>(path: &OsStr, others: impl IntoIterator<Item = &'a Path>) -> Option<PathBuf> {
    // An empty entry would mean whichever folder the program was started in.
    let folders = env::split_paths(path).filter(|folder| !folder.as_os_str().is_empty());
    folders
        .chain(others.into_iter().map(Path::to_owned))
        .map(|folder| program_in(&folder))
        .find(|file| file.is_file())
}

fn program_in(folder: &Path) -> PathBuf {
    folder.join(NAME).with_extension(env::consts::EXE_EXTENSION)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_package_managers_folder_serves_only_when_the_path_has_no_ffmpeg() {
        let [empty, own, brew] = [(); 3].map(|()| tempfile::tempdir().unwrap());
        for folder in [&own, &brew] {
            std::fs::write(program_in(folder.path()), "").unwrap();
        }
        let found = |path: &OsStr| first_in(path, [empty.path(), brew.path()]);
        assert_eq!(found(empty.path().as_os_str()), Some(program_in(brew.path())));
        assert_eq!(
            found(&env::join_paths([empty.path(), own.path()]).unwrap()),
            Some(program_in(own.path()))
        );
    }
}
