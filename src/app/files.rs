//! Asking for a file: the system's dialog, a typed path where there is none, or a drop on the window.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::activity::Activity;
use super::job::{Job, take_result};
use super::notices::Notices;
use super::ui::{Room, theme, widgets};
use super::{Layer, Phase};

/// No person cancels a dialog this fast; a system that has none answers at once.
const NO_DIALOG: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Files>()
        .add_message::<FileChosen>()
        .add_systems(Update, deliver_paths.in_set(Phase::Act))
        .add_systems(EguiPrimaryContextPass, (take_drops, ask_for_path).in_set(Layer::Dialogs));
}

fn deliver_paths(
    mut files: ResMut<Files>,
    mut chosen: MessageWriter<FileChosen>,
    mut notices: ResMut<Notices>,
    mut activity: ResMut<Activity>,
) {
    activity.keep_awake_if(files.writing.is_some());
    let (was_asking, answer) = (files.dialog.is_some(), take_result(&mut files.dialog));
    if was_asking {
        activity.check_back(files.dialog.is_some());
    }
    match answer {
        Some(Answer::Path(path)) => files.path = Some(path),
        Some(Answer::NoDialog(suggestion)) => files.typed = Some(suggestion.display().to_string()),
        Some(Answer::Cancelled) | None => {}
    }
    match take_result(&mut files.writing) {
        Some((path, Ok(()))) => notices.news(t!("files.saved", path = path.display())),
        Some((path, Err(cause))) => {
            notices.problem(t!("files.unwritable", path = path.display(), cause = cause))
        }
        None => {}
    }
    let Some(path) = files.path.take() else { return };
    match std::mem::take(&mut files.purpose) {
        Purpose::Open => drop(chosen.write(FileChosen::ToOpen(path))),
        Purpose::Export => drop(chosen.write(FileChosen::ToExport(path))),
        Purpose::Save(bytes) => {
            files.writing = Some(Job::spawn(move |_| {
                let result = crate::store::write_atomically(&path, &bytes);
                (path, result)
            }));
        }
    }
}

fn take_drops(room: Res<Room>, mut chosen: MessageWriter<FileChosen>, mut notices: ResMut<Notices>) {
    let dropped = room.ctx.input(|input| input.raw.dropped_files.clone());
    match dropped.as_slice() {
        [] => {}
        [file] => drop(chosen.write(FileChosen::ToOpen(file.path().to_owned()))),
        _ => notices.problem(t!("files.one_at_a_time")),
    }
}

fn ask_for_path(room: Res<Room>, mut files: ResMut<Files>) {
    let opening = matches!(files.purpose, Purpose::Open);
    let Some(typed) = &mut files.typed else { return };
    let verb = if opening { t!("files.open") } else { t!("files.save") };
    let mut accepted = false;
    let open = widgets::dialog(&room.ctx, &verb, 480.0, |ui| {
        widgets::note(ui, t!("files.type_path"));
        let field = ui.add(widgets::field(typed));
        if !opening && std::path::Path::new(typed).is_file() {
            ui.colored_label(theme::WARNING, t!("files.exists"));
        }
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        accepted = widgets::main_button(ui, &verb, true).clicked() || entered;
    });
    if accepted {
        files.path = files.typed.take().map(PathBuf::from);
    } else if !open {
        files.typed = None;
    }
}

#[derive(Message)]
pub(super) enum FileChosen {
    ToOpen(PathBuf),
    ToExport(PathBuf),
}

#[derive(Default)]
enum Purpose {
    #[default]
    Open,
    Export,
    Save(Vec<u8>),
}

enum Answer {
    Path(PathBuf),
    Cancelled,
    NoDialog(PathBuf),
}

#[derive(Resource, Default)]
pub(super) struct Files {
    purpose: Purpose,
    dialog: Option<Job<Answer>>,
    typed: Option<String>,
    path: Option<PathBuf>,
    writing: Option<Job<(PathBuf, std::io::Result<()>)>>,
}

impl Files {
    /// The answer comes as [`FileChosen::ToOpen`].
    pub fn open(&mut self) {
        self.ask(Purpose::Open, String::new());
    }

    /// The answer comes as [`FileChosen::ToExport`].
    pub fn export(&mut self, name: String) {
        self.ask(Purpose::Export, name);
    }

    pub fn save(&mut self, name: &str, bytes: Vec<u8>) {
        self.ask(Purpose::Save(bytes), name.to_owned());
    }

    fn ask(&mut self, purpose: Purpose, name: String) {
        if self.dialog.is_some() {
            return;
        }
        let opening = matches!(purpose, Purpose::Open);
        self.purpose = purpose;
        self.dialog = Some(Job::spawn(move |_| {
            let (asked, dialog) = (Instant::now(), rfd::FileDialog::new());
            match if opening { dialog.pick_file() } else { dialog.set_file_name(&name).save_file() } {
                Some(path) => Answer::Path(path),
                None if asked.elapsed() > NO_DIALOG => Answer::Cancelled,
                None => Answer::NoDialog(std::env::current_dir().unwrap_or_default().join(name)),
            }
        }));
    }
}
