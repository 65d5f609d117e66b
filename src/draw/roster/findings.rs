//! The notices and the questions of one reading, as they are gathered.

use super::notice::{ListNotice, Notice};
use super::options::{Doubt, Remedy};
use super::question::ListQuestion;

#[derive(Clone, Default)]
pub(super) struct Findings {
    pub notices: Vec<ListNotice>,
    pub questions: Vec<ListQuestion>,
}

impl Findings {
    pub fn add(&mut self, notice: Notice) {
        self.notices.push(ListNotice(notice));
    }

    /// One notice for all these lines, if there are any.
    pub fn about(&mut self, notice: fn(Vec<usize>) -> Notice, lines: impl IntoIterator<Item = usize>) {
        let mut lines: Vec<usize> = lines.into_iter().collect();
        lines.dedup();
        if !lines.is_empty() {
            self.add(notice(lines));
        }
    }

    /// One notice for all these names, if there are any.
    pub fn naming(&mut self, notice: impl FnOnce(Vec<String>) -> Notice, names: Vec<String>) {
        if !names.is_empty() {
            self.add(notice(names));
        }
    }

    /// One question about all these subjects, if there are any.
    pub fn ask(
        &mut self,
        doubt: Doubt,
        subjects: impl IntoIterator<Item = impl Into<String>>,
        remedies: impl IntoIterator<Item = Remedy>,
    ) {
        self.ask_at(doubt, "", subjects, remedies);
    }

    /// The same, for subjects that stand in some column, table or line.
    pub fn ask_at(
        &mut self,
        doubt: Doubt,
        place: &str,
        subjects: impl IntoIterator<Item = impl Into<String>>,
        remedies: impl IntoIterator<Item = Remedy>,
    ) {
        let subjects: Vec<String> = subjects.into_iter().map(Into::into).collect();
        if !subjects.is_empty() {
            let remedies = remedies.into_iter().collect();
            self.questions.push(ListQuestion { doubt, place: place.to_owned(), subjects, remedies });
        }
    }

    pub fn has_asked(&self, doubt: Doubt) -> bool {
        self.questions.iter().any(|question| question.doubt == doubt)
    }
}
