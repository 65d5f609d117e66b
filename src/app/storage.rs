//! Saves documents in order on a thread of its own, so that a slow disk holds no frame up.

use std::collections::HashSet;
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use bevy::prelude::*;

use super::Phase;
use super::notices::Notices;
use crate::store::{Document, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, report_problems.in_set(Phase::Act));
}

/// Each problem is told once: a read-only folder would otherwise interrupt every keystroke.
fn report_problems(storage: Res<Storage>, mut told: Local<HashSet<String>>, mut notices: ResMut<Notices>) {
    let Ok(mut problems) = storage.problems.0.try_lock() else { return };
    for problem in problems.drain(..).filter(|problem| told.insert(problem.clone())) {
        notices.problem(problem);
    }
}

#[derive(Clone, Default)]
struct Problems(Arc<Mutex<Vec<String>>>);

impl Problems {
    fn note(&self, problem: Option<impl ToString>) {
        if let Ok(mut problems) = self.0.lock() {
            problems.extend(problem.map(|problem| problem.to_string()));
        }
    }
}

type Write = Box<dyn FnOnce() + Send>;

#[derive(Resource)]
pub(super) struct Storage {
    store: Store,
    problems: Problems,
    writer: Option<(Sender<Write>, JoinHandle<()>)>,
}

impl Storage {
    pub fn new(store: Store) -> Storage {
        let (sender, writes) = channel::<Write>();
        let thread = std::thread::spawn(move || writes.into_iter().for_each(|write| write()));
        Storage { store, problems: Problems::default(), writer: Some((sender, thread)) }
    }

    pub fn load<D: Document>(&self) -> D {
        let (document, problem) = self.store.load();
        self.problems.note(problem);
        document
    }

    /// Edits the document as it is on disk now, which keeps what another window has added to it.
    pub fn edit<D: Document + 'static>(&self, change: impl FnOnce(&mut D) + Send + 'static) {
        let (store, problems) = (self.store.clone(), self.problems.clone());
        let write = move || {
            let (mut document, problem) = store.load::<D>();
            problems.note(problem);
            change(&mut document);
            problems.note(store.save(&document).err());
        };
        if let Some((sender, _)) = &self.writer {
            // The thread lives as long as the sender does.
            let _ = sender.send(Box::new(write));
        }
    }
}

impl Drop for Storage {
    /// Lets the last writes land before the program ends.
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}
