//! The app, driven by label with no display or renderer; and once through a real window.

mod export;
mod files;
pub(super) mod harness;
mod paste;
mod settings;
mod shell;
mod texts;
#[cfg(target_os = "linux")]
mod window;
