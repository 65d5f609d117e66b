//! A host who does anything at any moment. Nothing stored may be lost, and the screen, the receipt and the history
//! must agree.

use std::collections::{BTreeMap, HashSet};
use std::path::PathBuf;

use rand_chacha::ChaCha20Rng;

use super::host::NAMES;
use crate::app::Scene;
use crate::app::files::FileChosen;
use crate::app::pusher::PusherAction;
use crate::app::pusher::draw::Draw;
use crate::app::pusher::form::{Form, Tab};
use crate::app::pusher::history::{HistoryAction, PastDraws};
use crate::app::pusher::list::choices::{Choices, OtherList};
use crate::app::pusher::list::{ListAction, NameList};
use crate::app::pusher::locks::{Progress, StoredLocks};
use crate::app::pusher::options::{DrawOptions, PlannedTier};
use crate::app::pusher::replay::Replay;
use crate::app::storage::Storage;
use crate::app::tests::harness::TestApp;
use crate::draw::{
    Aim, Announcement, History, Lineup, PastDraw, Places, Receipt, Record, SavedLists, verify,
};
use crate::support::seed;
use crate::support::store::{Document, Store};

const STEPS: usize = 3000;
const LISTS: [&str; 4] = [NAMES, "Di\nEd\nFlo\nGus", "Ada\nBo\nHal", "Ivy"];
const FILES: [&str; 4] = ["logo.png", "names.txt", "notes.pdf", "broken.json"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    Type,
    SetWinners,
    SetOptions,
    SetMembers,
    SaveList,
    LoadList,
    Lock,
    Proceed,
    Resume,
    Watch,
    MarkAbsent,
    Unlock,
    DrawAgain,
    Replay,
    CloseReplay,
    ShowTab,
    Erase,
    DropFile,
    Restart,
    RestartWithNames,
}

const WEIGHTS: [(Step, usize); 20] = [
    (Step::Type, 6),
    (Step::SetWinners, 4),
    (Step::SetOptions, 4),
    (Step::SetMembers, 1),
    (Step::SaveList, 2),
    (Step::LoadList, 2),
    (Step::Lock, 5),
    (Step::Proceed, 14),
    (Step::Resume, 2),
    (Step::Watch, 26),
    (Step::MarkAbsent, 22),
    (Step::Unlock, 3),
    (Step::DrawAgain, 14),
    (Step::Replay, 1),
    (Step::CloseReplay, 4),
    (Step::ShowTab, 3),
    (Step::Erase, 1),
    (Step::DropFile, 5),
    (Step::Restart, 2),
    (Step::RestartWithNames, 1),
];

/// The home folder, as another window would find it.
struct Stored {
    history: History,
    locks: StoredLocks,
    lists: SavedLists,
    choices: Choices,
    options: DrawOptions,
}

/// What one step was meant to change or to remove.
#[derive(Default)]
struct Intent {
    erased: Option<PastDraw>,
    saved_list: Option<String>,
}

struct RandomHost {
    app: Option<TestApp>,
    home: PathBuf,
    rng: ChaCha20Rng,
    verified: Vec<Receipt>,
}

impl RandomHost {
    fn app(&mut self) -> &mut TestApp {
        self.app.as_mut().unwrap()
    }

    fn below(&mut self, bound: usize) -> usize {
        seed::below(&mut self.rng, bound as u32) as usize
    }

    fn one_of<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len())].clone())
    }

    fn restart(&mut self) {
        drop(self.app.take());
        self.app = Some(TestApp::with_store(Scene::Pusher, Store::at(self.home.clone())));
    }

    fn stored(&mut self) -> Stored {
        fn whole<D: Document>(store: &Store) -> D {
            let (document, problem) = store.load();
            assert!(problem.is_none(), "{}", D::FILE);
            document
        }
        while self.app().get::<Storage>().is_writing() {
            std::thread::yield_now();
        }
        let store = &Store::at(self.home.clone());
        let (history, locks, lists) = (whole(store), whole(store), whole(store));
        Stored { history, locks, lists, choices: whole(store), options: whole(store) }
    }

    fn take(&mut self, step: Step, before: &Stored) -> Intent {
        let (number, mut intent) = (self.below(1000), Intent::default());
        let list_name = format!("List {}", number % 3);
        let action = match step {
            Step::SetWinners => Some(PusherAction::SetWinners(1 + number % 3)),
            Step::SetOptions => Some(PusherAction::SetOptions(DrawOptions {
                aim: [Aim::Order, Aim::Teams, Aim::LastLoses].get(number % 8).copied().unwrap_or_default(),
                title: ["", "", "Finale"][number / 8 % 3].into(),
                prizes: ["", "", "Car\nMug"][number / 24 % 3].into(),
                has_tiers: number / 72 % 2 == 0,
                tiers: [(1 + number / 144 % 2, "Mug"), (1, "Car")]
                    .map(|(count, prize)| PlannedTier { prize: prize.into(), count, picture: None })
                    .into(),
                ..DrawOptions::default()
            })),
            Step::Proceed => {
                // A made-up seed would make the walk unrepeatable.
                if self.app().get::<Draw>().locked().is_some() && self.app().get::<Form>().seed.is_empty() {
                    self.app().send(PusherAction::SetDice(number.to_string()));
                }
                Some(PusherAction::Proceed)
            }
            Step::Resume => self.one_of(&before.locks.draws).map(|lock| PusherAction::Resume(lock.into())),
            Step::MarkAbsent => {
                let places = self.app().get::<Draw>().playback().map(|it| it.places()).unwrap_or_default();
                let holder = self.one_of(&places).flatten().filter(|_| !number.is_multiple_of(5));
                Some(PusherAction::MarkAbsent(holder.map_or(number % 6, |win| win.entrant)))
            }
            Step::Unlock => Some(PusherAction::Unlock),
            Step::DrawAgain => {
                let receipt = self.app().get::<Draw>().receipt().cloned();
                receipt.map(|receipt| PusherAction::DrawAgainWithoutWinners(receipt.into()))
            }
            Step::Replay => Some(PusherAction::Replay),
            Step::CloseReplay => Some(PusherAction::CloseReplay),
            Step::ShowTab => Some(PusherAction::ShowTab([Tab::Draw, Tab::Draw, Tab::History][number % 3])),
            Step::RestartWithNames => {
                self.restart();
                let lineup = Lineup::new(LISTS[number % 3].parse().unwrap(), 1).ok();
                Some(PusherAction::Open { lineup, seed: None })
            }
            _ => None,
        };
        match step {
            Step::Type => self.app().send(ListAction::SetText(LISTS[number % LISTS.len()].into())),
            Step::SetMembers => {
                let members = Some(OtherList { title: list_name, names: vec!["Bo".into()] });
                self.app().send(ListAction::SetChoices(Choices { members, ..before.choices.clone() }.into()));
            }
            Step::SaveList => {
                intent.saved_list = Some(list_name.clone());
                self.app().send(ListAction::SetNameToSave(list_name));
                self.app().send(ListAction::Save);
            }
            Step::LoadList => self.app().send(ListAction::LoadSaved(list_name)),
            Step::Lock => self.app().send(ListAction::Lock),
            Step::Watch => {
                if let Some(playback) = self.app().edit::<Draw>().playback_mut() {
                    playback.blocking = true;
                }
                self.app().frame([2.0, 20.0, 60.0][number % 3]);
            }
            Step::Erase => {
                // The panel offers every entry but that of a game under way.
                let draw = self.app().get::<Draw>();
                let running = draw.started().filter(|_| draw.is_running()).map(|it| it.entry.clone());
                intent.erased = self.one_of(&before.history.draws).filter(|it| Some(it) != running.as_ref());
                self.app().send(HistoryAction::Erase(intent.erased.iter().cloned().collect()));
            }
            Step::DropFile => {
                let path = self.home.join(FILES[number % FILES.len()]);
                self.app().send(FileChosen::Open(path));
                self.app().until(0.0, |app| !app.get::<NameList>().is_reading_file());
            }
            Step::Restart => self.restart(),
            _ => {}
        }
        if let Some(action) = action {
            self.app().send(action);
        }
        self.app().frame(0.0);
        intent
    }

    fn check_agreement(&mut self, stored: &Stored, erased: &[PastDraw]) {
        let app = self.app.as_ref().unwrap();
        assert_eq!(app.get::<PastDraws>().draws, stored.history.draws);
        let (draw, is_on_top) = (app.get::<Draw>(), app.get::<Replay>().0.is_none());
        let is_shown = is_on_top && app.get::<Form>().tab == Tab::Draw;
        if let Some(open) = announcement_of(draw).filter(|_| !matches!(draw, Draw::Finished(_))) {
            assert!(stored.locks.draws.iter().any(|lock| lock.announcement == open));
        }
        if let Some(announcement) = announcement_of(draw).filter(|_| is_shown) {
            app.assert_shows(announcement.code());
        }
        let Some(started) = draw.started() else { return };
        assert!(stored.history.draws.contains(&started.entry) || erased.contains(&started.entry));
        let receipt = match &started.entry.record {
            Record::Abandoned(left) => {
                let lock = stored.locks.draws.iter().find(|lock| lock.announcement == left.announcement);
                assert_eq!(lock.and_then(|lock| lock.progress.clone()), Some(started.progress()));
                assert_eq!(left.tiers_drawn, started.progress().tiers_drawn);
                return assert!(draw.is_running());
            }
            Record::Finished(receipt) => receipt,
        };
        let playback = &started.playback;
        let holders: Vec<usize> = playback.winners().map(|(_, win)| win.entrant).collect();
        let absent: Vec<&str> = playback.absences().map(|(_, name)| name).collect();
        let earlier = Places::of(playback.setup().earlier());
        let first = earlier.winner_indices.len();
        assert_eq!((&holders[..], playback.code()), (&receipt.winner_indices()[first..], &*receipt.code()));
        assert_eq!(absent, receipt.absent()[earlier.absent_indices.len()..]);
        let drawn = receipt.places().drawn();
        assert_eq!(drawn.iter().collect::<HashSet<_>>().len(), drawn.len(), "nobody is drawn twice");
        if is_shown && holders.len() <= 3 {
            for (place, name) in (1..).zip(&receipt.winners()[first..]) {
                app.assert_shows(format!("{place}  {name}"));
            }
        }
        if !self.verified.contains(receipt) {
            assert_eq!(verify(receipt), Ok(vec![]));
            self.verified.push(receipt.clone());
        }
    }
}

fn announcement_of(draw: &Draw) -> Option<Announcement> {
    let of_game = draw.playback().map(|playback| playback.setup().whole());
    draw.locked().map(|locked| &locked.announcement).or(of_game).cloned()
}

#[test]
fn no_sequence_of_actions_loses_anything_or_shows_what_the_records_do_not_say() {
    let home = tempfile::tempdir().unwrap();
    for name in FILES {
        std::fs::write(home.path().join(name), "Kit\nLu\nMo").unwrap();
    }
    image::RgbImage::new(8, 8).save(home.path().join("logo.png")).unwrap();
    let rng = seed::chacha("random host", "1", &[]);
    let mut host = RandomHost { app: None, home: home.path().into(), rng, verified: Vec::new() };
    host.restart();
    let steps: Vec<Step> = WEIGHTS.iter().flat_map(|&(step, weight)| vec![step; weight]).collect();
    let (mut before, mut erased, mut effects) = (host.stored(), Vec::new(), BTreeMap::new());
    let mut restarts_in_a_programme = 0;
    for number in 0..STEPS {
        let step = host.one_of(&steps).unwrap();
        let draw = host.app().get::<Draw>();
        let (own, own_entry) = (announcement_of(draw), draw.started().map(|started| started.entry.clone()));
        let intent = host.take(step, &before);
        let (after, at) = (host.stored(), format!("step {number}, {step:?}"));
        println!("{at}");
        erased.extend(intent.erased.clone());

        let draw = host.app().get::<Draw>();
        let entry_now = draw.started().map(|started| &started.entry);
        for entry in &before.history.draws {
            let is_taken_up = matches!(&entry.record, Record::Abandoned(left)
                if own.as_ref() == Some(&left.announcement));
            let is_rewritten = (own_entry.as_ref() == Some(entry) || is_taken_up)
                && entry_now.is_some_and(|it| it.at == entry.at);
            let is_erased = intent.erased.as_ref() == Some(entry);
            assert!(after.history.draws.contains(entry) || is_rewritten || is_erased, "{at}: {entry:?}");
        }
        let ends_lock = matches!(step, Step::Unlock | Step::DrawAgain) || matches!(draw, Draw::Finished(_));
        for lock in &before.locks.draws {
            let now = after.locks.draws.iter().find(|other| other.announcement == lock.announcement);
            let is_kept = now.is_some_and(|now| now.seed.is_some() || lock.seed.is_none());
            assert!(is_kept || ends_lock && own.as_ref() == Some(&lock.announcement), "{at}: {lock:?}");
            if let Some((then, now)) = lock.progress.as_ref().zip(now.and_then(|now| now.progress.as_ref())) {
                let closed = &then.tiers_drawn[..then.tiers_drawn.len() - usize::from(then.is_holding)];
                assert!(now.tiers_drawn.starts_with(closed), "{at}: a closed tier changed");
                let absent =
                    |it: &Progress| Places::of(&it.tiers_drawn).absent_indices.len() + it.absent.len();
                assert!(absent(now) >= absent(then), "{at}: an absence was lost");
                restarts_in_a_programme += usize::from(step == Step::Restart && !then.tiers_drawn.is_empty());
            }
        }
        if step == Step::DropFile {
            assert_eq!(announcement_of(draw), own, "{at}");
        }
        for list in before.lists.lists.iter().filter(|list| intent.saved_list.as_ref() != Some(&list.name)) {
            assert!(after.lists.lists.contains(list), "{at}: {list:?}");
        }
        assert!(step == Step::SetMembers || after.choices.members == before.choices.members, "{at}");
        assert!(step == Step::SetOptions || after.options == before.options, "{at}");
        let has_effect =
            after.history != before.history || after.locks != before.locks || announcement_of(draw) != own;
        host.check_agreement(&after, &erased);

        *effects.entry(step).or_insert(0) += usize::from(has_effect);
        before = after;
    }
    // The walk must have come by the places where things were once lost.
    println!("{} receipts; steps that changed the draw or its records: {effects:?}", host.verified.len());
    for step in
        [Step::Watch, Step::MarkAbsent, Step::Unlock, Step::DrawAgain, Step::Erase, Step::RestartWithNames]
    {
        assert!(effects[&step] >= 3, "{step:?}");
    }
    assert!(host.verified.iter().any(|receipt| receipt.absent().len() >= 2));
    assert!(host.verified.iter().any(|receipt| !receipt.tiers().is_empty() && !receipt.absent().is_empty()));
    assert!(restarts_in_a_programme > 0);
}
