//! The saved lists.

use super::context::ListUpdate;
use crate::app::files::FileRole;
use crate::app::pusher::list::file::{self, FileResult};
use crate::draw::roster::{Source, typed};
use crate::draw::{ListOptions, SavedList, SavedLists};

impl ListUpdate<'_> {
    /// A text that needs choices to be read rightly is saved as the names that it gives.
    pub(super) fn save(&mut self) {
        let chosen =
            self.list.import.as_ref().filter(|_| self.list.choices.options != ListOptions::default());
        let text = chosen.map_or_else(|| self.settings.names.clone(), |import| typed(&import.listed()));
        let list = SavedList { name: std::mem::take(&mut self.list.name_to_save), text };
        self.storage.update(&mut self.list.saved, move |saved: &mut SavedLists| {
            saved.lists.retain(|other| other.name != list.name);
            saved.lists.push(list.clone());
        });
    }

    fn saved_text(&self, name: &str) -> Option<String> {
        Some(self.list.saved.lists.iter().find(|list| list.name == name)?.text.clone())
    }

    pub(super) fn load_saved(&mut self, name: &str) {
        if let Some(text) = self.saved_text(name) {
            self.list.file = None;
            self.replace_text(text);
        }
    }

    pub(super) fn use_saved_as(&mut self, role: FileRole, name: String) {
        let Some(source) = self.saved_text(&name).map(|text| Source::from_text(&text)) else { return };
        self.receive(match source {
            Ok(source) => file::as_other_list(&source, name, role),
            Err(error) => FileResult::Refused(format!("{name}: {error}")),
        });
    }

    pub(super) fn erase_saved(&mut self, name: String) {
        self.storage.update(&mut self.list.saved, move |saved: &mut SavedLists| {
            saved.lists.retain(|list| list.name != name);
        });
    }

    pub(super) fn find_fonts_for_saved(&mut self) {
        self.list.saved.lists.iter().for_each(|list| self.fonts.cover(&list.name));
    }
}
