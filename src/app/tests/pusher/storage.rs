use super::host::{Host, NAMES, lineup};
use crate::app::pusher::PusherAction;
use crate::app::pusher::draw::Draw;
use crate::app::pusher::form::Form;
use crate::app::pusher::history::{HistoryAction, PastDraws};
use crate::app::pusher::list::ListAction;
use crate::app::scene::Scene;
use crate::app::settings::{Palette, Settings};
use crate::app::tests::harness::TestApp;
use crate::draw::{Abandoned, Announcement, PastDraw, Record, SavedLists, play};
use crate::store::Store;

#[test]
fn settings_names_and_history_are_there_next_time() {
    let home = tempfile::tempdir().unwrap();
    let mut app = TestApp::with_store(Scene::Pusher, Store::at(home.path().into()));
    app.edit::<Settings>().stickers = Palette::COLOUR_BLIND;
    app.start_draw(NAMES, 1, "kept");
    let (receipt, settings) = (app.finish_draw(0.5), app.get::<Settings>().clone());
    drop(app);
    let app = TestApp::with_store(Scene::Pusher, Store::at(home.path().into()));
    assert_eq!((app.get::<Settings>(), app.receipts()), (&settings, vec![receipt]));
    assert_eq!(settings.names, NAMES);
}

#[test]
fn two_windows_on_one_home_lose_no_draw_and_no_list() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path().into());
    let mut windows = [(); 2].map(|()| TestApp::with_store(Scene::Pusher, store.clone()));
    for (window, name) in windows.iter_mut().zip(["left", "right"]) {
        window.start_draw(NAMES, 1, &format!("{name} erased"));
        window.finish_draw(5.0);
        let is_own =
            |draw: &&PastDraw| draw.receipt().is_some_and(|receipt| receipt.seed().starts_with(name));
        let own = window.get::<PastDraws>().draws.iter().filter(is_own).cloned().collect();
        window.send(HistoryAction::Erase(own));
        window.start_draw(NAMES, 1, name);
        window.send(ListAction::SetNameToSave(name.into()));
        window.send(ListAction::Save);
    }
    windows.iter_mut().for_each(|window| _ = window.finish_draw(5.0));
    drop(windows);

    let receipts = TestApp::with_store(Scene::Pusher, store.clone()).receipts();
    let mut seeds: Vec<_> = receipts.iter().map(|receipt| receipt.seed()).collect();
    let mut lists: Vec<_> = store.load::<SavedLists>().0.lists.into_iter().map(|list| list.name).collect();
    seeds.sort();
    lists.sort();
    assert_eq!(seeds, ["left", "right"]);
    assert_eq!(lists, ["left", "right"]);
}

#[test]
fn a_window_closed_in_mid_game_leaves_an_abandoned_draw_that_can_be_started_again() {
    let home = tempfile::tempdir().unwrap();
    let open = || TestApp::with_store(Scene::Pusher, Store::at(home.path().into()));
    let mut app = open();
    app.start_draw(NAMES, 1, "cut off");
    app.until(0.5, |app| app.playback().tick() > 0.0);
    drop(app);

    let mut app = open();
    let (announcement, seed) = (Announcement::plain(lineup(1)), Some("cut off".to_owned()));
    let abandoned = Record::Abandoned(Abandoned { announcement, seed, absent: Vec::new() });
    assert_eq!(app.records(), std::slice::from_ref(&abandoned));
    app.send(PusherAction::Start);
    app.finish_draw(5.0);
    drop(app);

    let app = open();
    assert_eq!(app.records(), [abandoned, Record::Finished(play(&lineup(1), "cut off").unwrap())]);
    assert!(matches!(app.get::<Draw>(), Draw::Editing));
}

#[test]
fn a_locked_draw_of_version_1_opens_under_its_code() {
    const STORED: &str = include_str!("../../../../tests/fixtures/v1/locked.json");
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("locked.json"), STORED).unwrap();
    // The cube's scene, in which no round is fetched.
    let app = TestApp::with_store(Scene::Cube, Store::at(home.path().into()));
    let stored: serde_json::Value = serde_json::from_str(STORED).unwrap();
    let (stored, locked) = (&stored["data"]["draws"][0], app.get::<Draw>().locked().unwrap());
    let mut announcement = stored["announcement"].clone();
    announcement["aim"] = "winners".into();
    assert_eq!(serde_json::to_value(&locked.announcement).unwrap(), announcement);
    assert_eq!(locked.code, stored["announcement"]["code"]);
    assert_eq!(app.get::<Form>().options.relay, stored["relay"]);
}
