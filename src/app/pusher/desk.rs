//! What each action does to the list, the game on show and the stored documents.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::PusherAction;
use super::session::{Form, Opened, Session, Tab};
use super::show::{Billing, Playbill, Show};
use crate::app::job::Job;
use crate::app::notices::Notices;
use crate::app::settings::Settings;
use crate::app::storage::Storage;
use crate::app::ui::fonts::Fonts;
use crate::draw::{self, History, Lineup, PastDraw, Roster, SavedList, SavedLists};
use crate::seed;

/// Coins in the machine that stands there before any name is typed.
const PREVIEW_COINS: usize = 12;

#[derive(SystemParam)]
pub(super) struct Desk<'w> {
    pub session: ResMut<'w, Session>,
    form: ResMut<'w, Form>,
    settings: ResMut<'w, Settings>,
    pub storage: Res<'w, Storage>,
    pub fonts: ResMut<'w, Fonts>,
    pub notices: ResMut<'w, Notices>,
}

impl Desk<'_> {
    pub fn apply(&mut self, action: PusherAction) {
        match action {
            PusherAction::Open { lineup, seed } => {
                if let Some(lineup) = lineup {
                    self.settings.winners = lineup.winners();
                    self.use_names(lineup.roster().to_text());
                    self.lock();
                }
                self.form.seed = seed.unwrap_or_default();
            }
            PusherAction::NamesEdited => {
                (self.session.refused, self.session.column) = (None, None);
                self.read_names();
            }
            PusherAction::UseNames(text) => self.use_names(text),
            PusherAction::ChooseColumn(column) => self.choose_column(column),
            PusherAction::Lock => self.lock(),
            PusherAction::Unlock => self.unlock(),
            PusherAction::NewSeed => self.form.seed = seed::fresh(),
            PusherAction::Start => self.start(),
            PusherAction::Proceed if self.session.locked.is_none() => self.lock(),
            PusherAction::Proceed => self.start(),
            PusherAction::PlayPause => {
                if let Some(show) = &mut self.session.show {
                    show.paused = !show.paused;
                }
            }
            PusherAction::Replay => {
                if let Some(bill) = self.session.game().map(|show| show.bill.clone()) {
                    let check = self.session.check.take();
                    self.watch(bill);
                    self.session.check = check;
                }
            }
            PusherAction::Watch(bill) => self.watch(bill),
            PusherAction::WatchReceipt(receipt) => {
                self.session.opening =
                    Some(Job::spawn(move |_| Opened::Receipt(receipt.clone(), draw::verify(&receipt))));
            }
            PusherAction::DrawAgainWithoutWinners => self.drop_winners(),
            PusherAction::Replace { absent } => {
                let finished = self.session.game().filter(|show| show.is_decided());
                if let Some(show) = finished.and_then(|show| show.continued(absent)) {
                    self.stage(show);
                }
            }
            PusherAction::SaveList => {
                let list = SavedList {
                    name: std::mem::take(&mut self.form.list_name),
                    text: self.settings.names.clone(),
                };
                self.edit_lists(move |saved| {
                    saved.lists.retain(|other| other.name != list.name);
                    saved.lists.push(list.clone());
                });
            }
            PusherAction::EraseList(name) => {
                self.edit_lists(move |saved| saved.lists.retain(|list| list.name != name))
            }
            PusherAction::EraseDraws(draws) => {
                self.edit_history(move |history| history.draws.retain(|draw| !draws.contains(draw)))
            }
        }
    }

    pub fn receive(&mut self, opened: Opened) {
        match opened {
            Opened::Problem(problem) => self.notices.problem(problem),
            _ if self.session.is_drawing() => self.notices.problem(t!("pusher.busy")),
            Opened::Names(_, Ok(from_file)) => {
                self.use_names(from_file.roster.to_text());
                // What was skipped in the file is no longer in the text.
                self.session.reading = Some(Ok(from_file));
            }
            Opened::Names(file, Err(error)) => {
                self.unlock();
                self.session.refused = Some((file, error));
            }
            Opened::Receipt(receipt, check) => match (receipt.lineup(), check) {
                (Ok(lineup), Ok(differences)) => {
                    self.watch(Playbill::fair(lineup, receipt.seed().to_owned()));
                    self.session.check = Some(differences);
                }
                (Err(error), _) | (_, Err(error)) => self.notices.problem(error),
            },
        }
    }

    pub fn read_names(&mut self) {
        let names = &self.settings.names;
        let reading =
            (!names.trim().is_empty()).then(|| draw::read_text(names, self.session.column.as_deref()));
        self.session.labels = reading.iter().flatten().flat_map(|reading| reading.roster.labels()).collect();
        self.session.reading = reading;
        self.fonts.cover(names);
    }

    fn use_names(&mut self, text: String) {
        self.unlock();
        self.settings.names = text;
        self.apply(PusherAction::NamesEdited);
    }

    fn choose_column(&mut self, column: String) {
        if let Some((file, _)) = self.session.refused.take() {
            self.session.opening = Some(Job::spawn(move |_| {
                let reading = draw::read_bytes(&file.bytes, Some(&column));
                Opened::Names(file, reading)
            }));
        } else {
            self.session.column = Some(column);
            self.read_names();
        }
    }

    fn lock(&mut self) {
        let Some(Ok(reading)) = &self.session.reading else { return };
        match Lineup::new(reading.roster.clone(), self.settings.winners) {
            Ok(lineup) => {
                let fingerprint = lineup.fingerprint();
                self.session.locked = Some((lineup, fingerprint));
                self.end_game();
            }
            Err(error) => self.notices.problem(error),
        }
    }

    fn unlock(&mut self) {
        // A seed that was known before the list is worth nothing.
        if self.session.locked.take().is_some() {
            self.form.seed.clear();
        }
        self.end_game();
    }

    fn end_game(&mut self) {
        self.form.tab = Tab::Draw;
        self.session.check = None;
        self.session.show.take_if(|show| show.billing != Billing::Preview);
    }

    /// While a game is on show this does nothing, so two presses start one draw.
    fn start(&mut self) {
        let (Some((lineup, _)), None) = (self.session.locked.clone(), self.session.game()) else { return };
        if self.form.seed.is_empty() {
            self.form.seed = seed::fresh();
        }
        self.stage(Show::new(Playbill::fair(lineup, self.form.seed.clone()), Billing::Draw));
    }

    fn watch(&mut self, bill: Playbill) {
        if self.session.is_drawing() {
            return self.notices.problem(t!("pusher.busy"));
        }
        self.stage(Show::new(bill, Billing::Replay));
    }

    fn stage(&mut self, show: Show) {
        self.end_game();
        show.labels.iter().chain([&show.bill.seed]).for_each(|text| self.fonts.cover(text));
        self.session.show = Some(show);
    }

    fn drop_winners(&mut self) {
        let Some(show) = self.session.game().filter(|show| show.is_decided()) else { return };
        let winners: Vec<usize> = show.wins().iter().map(|win| win.entrant).collect();
        match show.bill.lineup.roster().without(&winners) {
            Ok(rest) => {
                self.settings.winners = self.settings.winners.min(rest.entrants().len());
                self.use_names(rest.to_text());
                self.lock();
            }
            Err(error) => self.notices.problem(error),
        }
    }

    pub fn record_result(&mut self) {
        let Some(show) = self.session.game().filter(|show| show.billing == Billing::Draw) else { return };
        let id = show.stage().map(|(cast, _)| cast.id);
        if let Some(receipt) = show.receipt().filter(|_| id != self.session.recorded) {
            let draw = PastDraw::now(receipt.clone());
            self.session.recorded = id;
            self.edit_history(move |history| history.draws.push(draw.clone()));
        }
    }

    /// With no game on, a machine of the list's size stands ready.
    pub fn keep_preview(&mut self) {
        let coins = self
            .session
            .reading
            .iter()
            .flatten()
            .map(|reading| reading.roster.coins())
            .next()
            .unwrap_or(PREVIEW_COINS);
        let fits =
            |show: &Show| show.billing != Billing::Preview || show.bill.lineup.roster().coins() == coins;
        if !self.session.show.as_ref().is_some_and(fits) {
            let lineup = Roster::numbered(coins).ok().and_then(|roster| Lineup::new(roster, 1).ok());
            self.session.show =
                lineup.map(|lineup| Show::new(Playbill::fair(lineup, String::new()), Billing::Preview));
        }
    }

    fn edit_lists(&mut self, change: impl Fn(&mut SavedLists) + Send + 'static) {
        change(&mut self.session.lists);
        self.storage.edit(change);
    }

    fn edit_history(&mut self, change: impl Fn(&mut History) + Send + 'static) {
        change(&mut self.session.history);
        self.storage.edit(change);
    }
}
