//! Everything that can be asked of the pusher scene.

use std::path::Path;

use bevy::prelude::*;

use super::desk::Desk;
use super::session::{Form, Opened, OpenedFile, Session};
use super::show::Playbill;
use crate::app::activity::Activity;
use crate::app::files::FileChosen;
use crate::app::job::{Job, take_result};
use crate::app::{Phase, Scene};
use crate::draw::{self, Lineup, MAX_FILE_BYTES, PastDraw, Receipt};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Session>()
        .init_resource::<Form>()
        .add_message::<PusherAction>()
        .add_systems(Startup, load_documents)
        .add_systems(Update, (open_files, apply_actions).chain().in_set(Phase::Act));
}

#[derive(Message, Clone)]
pub(in crate::app) enum PusherAction {
    /// From the command line.
    Open {
        lineup: Option<Lineup>,
        seed: Option<String>,
    },
    NamesEdited,
    UseNames(String),
    ChooseColumn(String),
    Lock,
    /// Back to the list. It ends the game, and forgets the seed.
    Unlock,
    NewSeed,
    Start,
    /// The one key for a presenter: lock or start, whichever is next.
    Proceed,
    PlayPause,
    Replay,
    Watch(Playbill),
    WatchReceipt(Receipt),
    DrawAgainWithoutWinners,
    Replace {
        absent: usize,
    },
    SaveList,
    EraseList(String),
    EraseDraws(Vec<PastDraw>),
}

fn load_documents(mut desk: Desk) {
    desk.session.history = desk.storage.load();
    desk.session.lists = desk.storage.load();
    for draw in &desk.session.history.draws {
        draw.receipt.winners().iter().for_each(|name| desk.fonts.cover(name));
    }
    desk.session.lists.lists.iter().for_each(|list| desk.fonts.cover(&list.name));
    desk.read_names();
}

fn open_files(mut chosen: MessageReader<FileChosen>, mut desk: Desk, mut next: ResMut<NextState<Scene>>) {
    for message in chosen.read() {
        let FileChosen::ToOpen(path) = message else { continue };
        if desk.session.is_drawing() {
            desk.notices.problem(t!("pusher.busy"));
            continue;
        }
        NextState::set_if_neq(&mut next, Scene::Pusher);
        let path = path.clone();
        desk.session.opening = Some(Job::spawn(move |_| open(&path)));
    }
}

fn open(path: &Path) -> Opened {
    // One byte past the limit is enough for the reader to refuse the file.
    let bytes = match crate::store::read_at_most(path, MAX_FILE_BYTES + 1) {
        Ok(bytes) => bytes,
        Err(cause) => {
            return Opened::Problem(
                t!("files.unreadable", path = path.display(), cause = cause).into_owned(),
            );
        }
    };
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json")) {
        return match Receipt::load(path) {
            Ok(receipt) => Opened::Receipt(receipt.clone(), draw::verify(&receipt)),
            Err(error) => Opened::Problem(error.to_string()),
        };
    }
    let (reading, name) =
        (draw::read_bytes(&bytes, None), path.file_name().unwrap_or_default().display().to_string());
    Opened::Names(OpenedFile { name, bytes }, reading)
}

fn apply_actions(
    mut actions: MessageReader<PusherAction>,
    mut desk: Desk,
    scene: Res<State<Scene>>,
    mut activity: ResMut<Activity>,
) {
    desk.record_result();
    for action in actions.read() {
        desk.apply(action.clone());
        activity.keep_awake();
    }
    activity.keep_awake_if(desk.session.opening.is_some());
    if let Some(opened) = take_result(&mut desk.session.opening) {
        desk.receive(opened);
    }
    if **scene == Scene::Pusher {
        desk.keep_preview();
    }
}
