//! What each action does to the list.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::actions::{ListAction, LockRequested};
use super::file::{self, FileReading};
use super::state::NameList;
use crate::app::activity::Activity;
use crate::app::files::{Files, Filter};
use crate::app::job::{Job, take_result};
use crate::app::notices::Notices;
use crate::app::settings::Settings;
use crate::app::storage::Storage;
use crate::app::ui::fonts::Fonts;
use crate::draw::{self, SavedList, SavedLists};

pub(super) fn load(mut update: ListUpdate) {
    update.list.saved = update.storage.load();
    update.find_fonts_for_saved();
    update.read_text();
}

pub(super) fn apply_actions(
    mut actions: MessageReader<ListAction>,
    mut update: ListUpdate,
    mut activity: ResMut<Activity>,
) {
    for action in actions.read() {
        update.apply(action.clone());
        activity.keep_awake();
    }
    activity.keep_awake_if(update.list.opening.is_some());
    if let Some(reading) = take_result(&mut update.list.opening, &mut update.notices) {
        update.receive(reading);
    }
    if update.storage.refresh(&mut update.list.saved) {
        update.find_fonts_for_saved();
    }
}

#[derive(SystemParam)]
pub(super) struct ListUpdate<'w> {
    list: ResMut<'w, NameList>,
    settings: ResMut<'w, Settings>,
    storage: Res<'w, Storage>,
    files: ResMut<'w, Files>,
    fonts: ResMut<'w, Fonts>,
    notices: ResMut<'w, Notices>,
    lock_requests: MessageWriter<'w, LockRequested>,
}

impl ListUpdate<'_> {
    fn apply(&mut self, action: ListAction) {
        match action {
            ListAction::SetText(text) => self.set_text(text),
            ListAction::SetRoster(roster) => self.set_text(roster.to_text()),
            ListAction::ChooseFile => {
                self.files
                    .open(Filter { label: t!("pusher.name_lists").into(), extensions: file::EXTENSIONS });
            }
            ListAction::OpenFile(path) => self.list.opening = Some(Job::spawn(move |_| file::open(&path))),
            ListAction::ChooseColumn(column) => self.choose_column(column),
            ListAction::SetNameToSave(name) => self.list.name_to_save = name,
            ListAction::Save => {
                let name = std::mem::take(&mut self.list.name_to_save);
                let list = SavedList { name, text: self.settings.names.clone() };
                self.storage.update(&mut self.list.saved, move |saved: &mut SavedLists| {
                    saved.lists.retain(|other| other.name != list.name);
                    saved.lists.push(list.clone());
                });
            }
            ListAction::EraseSaved(name) => {
                self.storage.update(&mut self.list.saved, move |saved: &mut SavedLists| {
                    saved.lists.retain(|list| list.name != name);
                });
            }
            ListAction::Lock => _ = self.lock_requests.write(LockRequested),
        }
    }

    fn receive(&mut self, reading: FileReading) {
        match reading {
            FileReading::Read(from_file) => {
                self.set_text(from_file.roster.to_text());
                // What was skipped in the file is no longer in the text.
                self.list.reading = Some(Ok(from_file));
            }
            FileReading::Refused(file, error) => self.list.refused = Some((file, error)),
            FileReading::Unreadable(problem) => self.notices.problem(problem),
        }
    }

    fn set_text(&mut self, text: String) {
        self.settings.names = text;
        (self.list.refused, self.list.column) = (None, None);
        self.read_text();
    }

    fn read_text(&mut self) {
        let text = &self.settings.names;
        self.list.reading =
            (!text.trim().is_empty()).then(|| draw::read_text(text, self.list.column.as_deref()));
        self.list.labels = self.list.roster().map(|roster| roster.labels()).unwrap_or_default();
        self.fonts.cover(text);
    }

    fn choose_column(&mut self, column: String) {
        if let Some((file, _)) = self.list.refused.take() {
            self.list.opening = Some(Job::spawn(move |_| file.read(Some(&column))));
        } else {
            self.list.column = Some(column);
            self.read_text();
        }
    }

    fn find_fonts_for_saved(&mut self) {
        self.list.saved.lists.iter().for_each(|list| self.fonts.cover(&list.name));
    }
}
