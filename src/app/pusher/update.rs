//! What each action does to the draw and to the game on screen.

use std::path::Path;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::actions::PusherAction;
use super::draw::Draw;
use super::form::{Form, Tab};
use super::history::PastDraws;
use super::list::{ListAction, ListUpdates, LockRequested, NameList};
use super::playback::{GameSetup, Playback};
use super::replay::{CheckedReceipt, Replay, ReplaySource, ReplayedGame};
use crate::app::activity::Activity;
use crate::app::files::{FileChosen, Files, Filter};
use crate::app::job::{Job, take_result};
use crate::app::keys::PusherCommand;
use crate::app::notices::Notices;
use crate::app::order::UpdateSet;
use crate::app::scene::Scene;
use crate::app::settings::Settings;
use crate::app::storage::Storage;
use crate::app::ui::fonts::Fonts;
use crate::draw::{History, Lineup, PastDraw, ReceiptError, Roster};
use crate::seed;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Form>().init_resource::<ReceiptCheck>().add_message::<PusherAction>().add_systems(
        Update,
        (translate_requests, apply_actions).chain().after(ListUpdates).in_set(UpdateSet::Actions),
    );
}

/// A receipt whose game is being played again before it is shown.
#[derive(Resource, Default)]
struct ReceiptCheck(Option<Job<Result<CheckedReceipt, ReceiptError>>>);

fn translate_requests(
    mut keys: MessageReader<PusherCommand>,
    mut locks: MessageReader<LockRequested>,
    mut actions: MessageWriter<PusherAction>,
) {
    actions.write_batch(locks.read().map(|_| PusherAction::Lock));
    actions.write_batch(keys.read().map(|command| match command {
        PusherCommand::Proceed => PusherAction::Proceed,
        PusherCommand::PlayPause => PusherAction::PlayPause,
        PusherCommand::Replay => PusherAction::Replay,
    }));
}

fn apply_actions(
    mut actions: MessageReader<PusherAction>,
    mut chosen: MessageReader<FileChosen>,
    mut update: DrawUpdate,
    mut activity: ResMut<Activity>,
) {
    update.record_result();
    for action in actions.read() {
        update.apply(action.clone());
        activity.keep_awake();
    }
    for file in chosen.read() {
        if let FileChosen::ToOpen(path) = file {
            update.open(path);
            activity.keep_awake();
        }
    }
    activity.keep_awake_if(update.check.0.is_some());
    match take_result(&mut update.check.0, &mut update.notices) {
        Some(Ok(CheckedReceipt { setup, source })) => update.watch(setup, source),
        Some(Err(error)) => update.notices.problem(error),
        None => {}
    }
}

#[derive(SystemParam)]
struct DrawUpdate<'w> {
    draw: ResMut<'w, Draw>,
    replay: ResMut<'w, Replay>,
    check: ResMut<'w, ReceiptCheck>,
    form: ResMut<'w, Form>,
    past: ResMut<'w, PastDraws>,
    list: Res<'w, NameList>,
    list_actions: MessageWriter<'w, ListAction>,
    settings: ResMut<'w, Settings>,
    storage: Res<'w, Storage>,
    files: ResMut<'w, Files>,
    fonts: ResMut<'w, Fonts>,
    notices: ResMut<'w, Notices>,
    scene: ResMut<'w, NextState<Scene>>,
}

impl DrawUpdate<'_> {
    fn apply(&mut self, action: PusherAction) {
        match action {
            PusherAction::Open { lineup, seed } => {
                if let Some(lineup) = lineup {
                    self.lock_other_list(lineup.roster().clone(), lineup.winners());
                }
                self.form.seed = seed.unwrap_or_default();
            }
            PusherAction::ShowTab(tab) => self.form.tab = tab,
            PusherAction::SetWinners(winners) => self.settings.winners = winners,
            PusherAction::Lock => self.lock_list(),
            PusherAction::Unlock => self.unlock(),
            PusherAction::SetSeed(seed) => self.form.seed = seed,
            PusherAction::MakeUpSeed => self.form.seed = seed::fresh(),
            PusherAction::Start => self.start(),
            PusherAction::Proceed if self.replay.0.is_some() => {}
            PusherAction::Proceed if matches!(*self.draw, Draw::Editing) => self.lock_list(),
            PusherAction::Proceed => self.start(),
            PusherAction::MarkAbsent(entrant) => {
                self.show_draw();
                self.draw.mark_absent(entrant);
            }
            PusherAction::DrawAgainWithoutWinners => self.draw_again(),
            PusherAction::SaveReceipt(receipt) => {
                self.files.save("twistfall-receipt.json", receipt.to_json().into_bytes());
            }
            PusherAction::PlayPause => {
                if let Some(playback) = self.replay.playback_mut().or(self.draw.playback_mut()) {
                    playback.paused = !playback.paused;
                }
            }
            PusherAction::SetSpeed(speed) => self.settings.pusher_speed = speed,
            PusherAction::Find(name) => self.form.find = name,
            PusherAction::Replay => match (self.replay.0.take(), self.draw.playback()) {
                (Some(game), _) => self.watch(game.playback.setup().clone(), game.source),
                (None, Some(playback)) => self.watch(playback.setup().clone(), ReplaySource::Draw),
                (None, None) => {}
            },
            PusherAction::WatchAuditGame(setup) => self.watch(*setup, ReplaySource::Seed),
            PusherAction::ChooseReceipt => {
                self.files.open(Filter { label: t!("pusher.receipts").into(), extensions: &["json"] });
            }
            PusherAction::WatchReceipt(receipt) => {
                self.check.0 = Some(Job::spawn(move |_| CheckedReceipt::of(*receipt)));
            }
            PusherAction::CloseReplay => self.replay.0 = None,
        }
    }

    /// A receipt or a list, from the dialog or dropped on the window.
    fn open(&mut self, path: &Path) {
        if self.draw.is_running() {
            return self.notices.problem(t!("pusher.busy"));
        }
        NextState::set_if_neq(&mut self.scene, Scene::Pusher);
        let path = path.to_owned();
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json")) {
            self.check.0 = Some(Job::spawn(move |_| CheckedReceipt::load(&path)));
        } else {
            self.unlock();
            self.list_actions.write(ListAction::OpenFile(path));
        }
    }

    fn show_draw(&mut self) {
        self.form.tab = Tab::Draw;
        self.replay.0 = None;
    }

    fn lock_list(&mut self) {
        if let (Draw::Editing, Some(roster)) = (&*self.draw, self.list.roster()) {
            self.lock(roster.clone());
        }
    }

    fn lock_other_list(&mut self, roster: Roster, winners: usize) {
        self.unlock();
        self.settings.winners = winners;
        self.list_actions.write(ListAction::SetRoster(roster.clone()));
        self.lock(roster);
    }

    fn lock(&mut self, roster: Roster) {
        match Lineup::new(roster, self.settings.winners) {
            Ok(lineup) => *self.draw = Draw::Locked(lineup),
            Err(error) => self.notices.problem(error),
        }
        self.show_draw();
    }

    fn unlock(&mut self) {
        // A seed that was known before the list is worth nothing.
        if !matches!(std::mem::take(&mut *self.draw), Draw::Editing) {
            self.form.seed.clear();
        }
        self.show_draw();
    }

    /// Only a locked draw starts, so two presses start one game.
    fn start(&mut self) {
        let Draw::Locked(lineup) = &*self.draw else { return };
        let seed = Some(self.form.seed.clone()).filter(|seed| !seed.is_empty()).unwrap_or_else(seed::fresh);
        let playback = self.play(GameSetup::fair(lineup.clone(), seed));
        *self.draw = Draw::Running(playback);
    }

    fn watch(&mut self, setup: GameSetup, source: ReplaySource) {
        if self.draw.is_running() {
            return self.notices.problem(t!("pusher.busy"));
        }
        self.replay.0 = Some(ReplayedGame { playback: self.play(setup), source });
    }

    fn play(&mut self, setup: GameSetup) -> Playback {
        self.show_draw();
        setup.texts().for_each(|text| self.fonts.cover(text));
        Playback::new(setup)
    }

    fn draw_again(&mut self) {
        let receipt = match self.replay.0.as_ref().map(|game| &game.source) {
            Some(ReplaySource::Receipt(receipt, _)) => Some(&**receipt),
            _ => self.draw.receipt(),
        };
        let Some((receipt, Ok(lineup))) = receipt.map(|receipt| (receipt, receipt.lineup())) else { return };
        match lineup.roster().without(receipt.winner_indices()) {
            Ok(rest) => {
                let winners = self.settings.winners.min(rest.entrants().len());
                self.lock_other_list(rest, winners);
            }
            Err(error) => self.notices.problem(error),
        }
    }

    fn record_result(&mut self) {
        if let Some(receipt) = self.draw.finish_if_over() {
            let draw = PastDraw::now(receipt.clone());
            self.storage
                .update(&mut **self.past, move |history: &mut History| history.draws.push(draw.clone()));
        }
    }
}
