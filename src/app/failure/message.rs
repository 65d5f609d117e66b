//! The system's own message box, which needs none of our graphics.

use super::log;
use crate::app::settings::{Language, Settings};
use crate::support::console;
use crate::support::store::Store;

const TITLE: &str = "Twistfall";

/// A terminal gets English. A message box is in the user's language, so the cause must be worded in that.
pub(crate) fn use_language_of_reader() {
    if !console::is_read() {
        Language::activate(Store::open().load::<Settings>().0.language);
    }
}

/// Tells someone who started the window by a click that what it was given cannot be used.
pub(crate) fn show_bad_start(cause: &str) {
    let folder = std::env::current_dir().unwrap_or_default();
    show(&t!("failure.bad_start", cause = cause, folder = folder.display()));
}

pub(in crate::app) fn with_log(text: &str) -> String {
    match log::path() {
        Some(path) => format!("{text}\n\n{}\n{}", t!("failure.log"), path.display()),
        None => text.to_owned(),
    }
}

/// Waits until the message is closed. It shows none if standard error is read: a script must not wait for a click.
pub(in crate::app) fn show(text: &str) {
    if !console::is_read() {
        show_box(text);
    }
}

#[cfg(any(windows, target_os = "macos"))]
fn show_box(text: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title(TITLE).set_description(text).show();
}

/// rfd knows only zenity, and does not say when that is missing.
#[cfg(not(any(windows, target_os = "macos")))]
fn show_box(text: &str) {
    for (program, flags) in [
        ("zenity", &["--error", "--no-markup", "--title", TITLE, "--text"][..]),
        ("kdialog", &["--title", TITLE, "--error"]),
        ("xmessage", &["-center", "-title", TITLE]),
    ] {
        if std::process::Command::new(program).args(flags).arg(text).output().is_ok() {
            return;
        }
    }
}
