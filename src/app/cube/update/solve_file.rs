//! Opening a timer's export as a list of solves.

use std::path::{Path, PathBuf};

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;

use super::updater::Updater;
use crate::app::activity::Activity;
use crate::app::cube::state::{SolveFile, Tab};
use crate::app::files::{FileChosen, FileRole, Filter};
use crate::app::job::{Job, take_result};
use crate::cube::input;
use crate::store::read_at_most;

pub(super) enum Opened {
    Solves(SolveFile),
    Refused(String),
    /// It was dropped here, but is not for the cube.
    Other(PathBuf),
}

pub(super) fn open_files(
    (mut chosen, mut cursor): (ResMut<Messages<FileChosen>>, Local<MessageCursor<FileChosen>>),
    mut updater: Updater,
    mut opening: Local<Option<Job<Opened>>>,
    mut activity: ResMut<Activity>,
) {
    for file in cursor.read(&chosen) {
        if let FileChosen::OpenAs(role @ (FileRole::Solves | FileRole::MaybeSolves), path) = file {
            let (path, is_dropped) = (path.clone(), *role == FileRole::MaybeSolves);
            *opening = Some(Job::spawn(move |_| open(&path, is_dropped)));
        }
    }
    activity.keep_awake_if(opening.is_some());
    match take_result(&mut opening, &mut updater.notices) {
        Some(Opened::Solves(file)) => {
            updater.fonts.cover(&file.name);
            (updater.form.tab, updater.form.solve_file) = (Tab::Solve, Some(file));
        }
        Some(Opened::Refused(problem)) => updater.notices.problem(problem),
        Some(Opened::Other(path)) => _ = chosen.write(FileChosen::Open(path)),
        None => {}
    }
}

fn open(path: &Path, is_dropped: bool) -> Opened {
    let name = path.file_name().unwrap_or_default().display().to_string();
    let text =
        match read_at_most(path, input::MAX_FILE_BYTES + 1).and_then(|bytes| input::text_of_file(&bytes)) {
            Ok(text) => text,
            Err(cause) => {
                return Opened::Refused(t!("files.unreadable", path = path.display(), cause = cause).into());
            }
        };
    let list = match input::read_export(&text) {
        Ok(Some(list)) => Ok(list),
        Err(error) if !is_dropped || error.is_about_other_puzzles() => Err(error),
        _ if is_dropped => return Opened::Other(path.into()),
        _ => input::read_list(&text).map(|_| input::each_line(&text)),
    };
    match list {
        Ok(list) => Opened::Solves(SolveFile { name, list, loaded: None }),
        Err(error) => Opened::Refused(format!("{name}: {error}")),
    }
}

impl Updater<'_> {
    pub fn choose_solve_file(&mut self) {
        let filter =
            Filter { label: t!("review.timer_files").into(), extensions: &["txt", "csv", "tsv", "json"] };
        self.files.open(filter, Some(FileRole::Solves));
    }

    pub fn load_solve(&mut self, index: usize) {
        let Some(file) = &mut self.form.solve_file else { return };
        let Some(text) = file.list.entries.get(index).map(|entry| entry.choice()) else { return };
        file.loaded = Some(index);
        self.set_scramble_text(text);
        self.read_text();
    }
}
