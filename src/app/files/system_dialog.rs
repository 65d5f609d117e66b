//! The system's own file dialog, on a thread so that the scene plays on.

use std::path::Path;
use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::state::{FileAction, Files, Purpose, Request, Step};
use crate::app::activity::Activity;
use crate::app::job::Job;
use crate::app::notices::Notices;
use crate::app::window::NativeWindow;

/// No person cancels a dialog this fast; a system that has none answers at once.
const NO_DIALOG: Duration = Duration::from_millis(500);

pub(super) fn ask(
    mut files: ResMut<Files>,
    window: NativeWindow,
    mut actions: MessageWriter<FileAction>,
    mut notices: ResMut<Notices>,
    mut activity: ResMut<Activity>,
) {
    let Some(Request { purpose, step }) = &mut files.request else { return };
    match step {
        Step::New => {
            let dialog = window.with(|parent| dialog_for(purpose).set_parent(parent));
            *step = match dialog {
                Some(dialog) => Step::SystemDialog(show(dialog, purpose)),
                None => Step::Typing(suggested_path(purpose)),
            };
            activity.keep_awake();
        }
        Step::SystemDialog(job) => {
            let answer = job.poll(&mut notices);
            let answer =
                answer.or_else(|| (!job.is_running()).then(|| FileAction::Type(suggested_path(purpose))));
            activity.check_back(answer.is_none());
            actions.write_batch(answer);
        }
        Step::Typing(_) | Step::Confirming(_) => {}
    }
}

fn dialog_for(purpose: &Purpose) -> rfd::FileDialog {
    let mut dialog = rfd::FileDialog::new();
    match purpose {
        // macOS joins all filters into one and has no "all files", so one would lock other files out.
        Purpose::Open(..) if cfg!(target_os = "macos") => dialog,
        Purpose::Open(filter, _) => {
            dialog.add_filter(&filter.label, filter.extensions).add_filter(t!("files.all"), &["*"])
        }
        Purpose::Save { name, .. } => {
            if let Some(extension) = name.extension().and_then(|extension| extension.to_str()) {
                dialog = dialog.add_filter(extension.to_uppercase(), &[extension]);
            }
            if let Some(folder) = name.parent().filter(|folder| folder.is_dir()) {
                dialog = dialog.set_directory(folder);
            }
            dialog.set_file_name(name.file_name().unwrap_or_default().to_string_lossy())
        }
    }
}

fn show(dialog: rfd::FileDialog, purpose: &Purpose) -> Job<FileAction> {
    let (opening, suggestion) = (matches!(purpose, Purpose::Open(..)), suggested_path(purpose));
    Job::spawn(move |_| {
        let asked = Instant::now();
        match if opening { dialog.pick_file() } else { dialog.save_file() } {
            Some(path) => FileAction::Picked(path),
            None if asked.elapsed() > NO_DIALOG => FileAction::Cancel,
            None => FileAction::Type(suggestion),
        }
    })
}

fn suggested_path(purpose: &Purpose) -> String {
    let name = if let Purpose::Save { name, .. } = purpose { name } else { Path::new("") };
    std::env::current_dir().unwrap_or_default().join(name).display().to_string()
}
