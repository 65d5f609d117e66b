use serde_json::{Value, json};

use super::host::{Host, NAMES, lineup};
use crate::app::Scene;
use crate::app::notices::Notices;
use crate::app::pusher::PusherAction;
use crate::app::pusher::draw::Draw;
use crate::app::pusher::form::Form;
use crate::app::pusher::history::{HistoryAction, PastDraws};
use crate::app::pusher::list::ListAction;
use crate::app::pusher::list::choices::Choices;
use crate::app::pusher::locks::StoredLocks;
use crate::app::settings::{Palette, Settings};
use crate::app::tests::harness::TestApp;
use crate::draw::{Abandoned, Announcement, History, PastDraw, Record, SavedLists, play};
use crate::support::store::{Document, Store};
use crate::teach::training::Students;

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
    for window in &mut windows {
        _ = window.finish_draw(5.0);
    }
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
fn a_window_closed_in_mid_game_leaves_an_abandoned_draw_until_it_is_played_to_its_end() {
    let home = tempfile::tempdir().unwrap();
    let open = || TestApp::with_store(Scene::Pusher, Store::at(home.path().into()));
    let mut app = open();
    app.start_draw(NAMES, 1, "cut off");
    app.until(0.5, |app| app.playback().tick() > 0.0);
    drop(app);

    let mut app = open();
    let (announcement, seed) = (Announcement::plain(lineup(1)), Some("cut off".to_owned()));
    let abandoned =
        Record::Abandoned(Abandoned { announcement, seed, tiers_drawn: Vec::new(), absent: Vec::new() });
    assert_eq!(app.records(), [abandoned]);
    app.send(PusherAction::Start);
    app.finish_draw(5.0);
    drop(app);

    let app = open();
    assert_eq!(app.records(), [Record::Finished(play(&lineup(1), "cut off").unwrap())]);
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

/// Opens the window on a released file that has one bad value more, put first in the list or object at `pointer`.
fn assert_only_the_bad_value_is_left_out<D: Document>(version: &str, pointer: &str, name: &str) {
    let fixtures = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let mut file: Value =
        serde_json::from_slice(&std::fs::read(fixtures.join(version).join(D::FILE)).unwrap()).unwrap();
    let (mut sound, bad) = (file["data"].clone(), json!("날짜"));
    if let Some(fields) = sound.pointer_mut(pointer).unwrap().as_object_mut() {
        fields.remove(name);
    }
    match file["data"].pointer_mut(pointer).unwrap() {
        Value::Array(entries) => entries.insert(0, bad),
        fields => fields[name] = bad,
    }
    let home = tempfile::tempdir().unwrap();
    let (store, damaged) = (Store::at(home.path().into()), format!("{file:#}"));
    std::fs::write(home.path().join(D::FILE), &damaged).unwrap();

    let app = TestApp::with_store(Scene::Cube, store.clone());
    let told: Vec<_> = app.get::<Notices>().iter().map(|notice| notice.text.clone()).collect();
    let part = format!("{pointer}/{name}");
    assert!(matches!(&told[..], [notice] if notice.contains(&part[1..])), "{part}: {told:?}");
    drop(app);
    let (stored, notice) = store.update(|_: &mut D| ());
    let sound: D = serde_json::from_value(sound).unwrap();
    assert_eq!((json!(stored), notice), (json!(sound), None), "{part}");
    let copy = home.path().join(format!("{}.damaged-1", D::FILE));
    assert_eq!(std::fs::read_to_string(copy).unwrap(), damaged);
}

#[test]
fn one_bad_entry_of_any_stored_file_is_named_and_kept_and_the_rest_stay_in_use() {
    assert_only_the_bad_value_is_left_out::<History>("v2", "/draws", "1");
    assert_only_the_bad_value_is_left_out::<SavedLists>("v1", "/lists", "1");
    assert_only_the_bad_value_is_left_out::<StoredLocks>("v1", "/draws", "1");
    assert_only_the_bad_value_is_left_out::<Choices>("v1", "", "member_tickets");
    assert_only_the_bad_value_is_left_out::<Choices>("v1", "/options/unticked", "1");
    assert_only_the_bad_value_is_left_out::<Settings>("v1", "", "method");
    assert_only_the_bad_value_is_left_out::<Settings>("v1", "/aids", "arrow");
    assert_only_the_bad_value_is_left_out::<Students>("v1", "/by_name", "Bo");
    assert_only_the_bad_value_is_left_out::<Students>("v1", "/by_name/하늘", "subject");
    assert_only_the_bad_value_is_left_out::<Students>("v1", "/by_name/하늘/records/Ua/attempts", "1");
}

#[test]
fn a_receipt_is_not_saved_over_a_stored_file() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path().into());
    let mut app = TestApp::with_store(Scene::Pusher, store.clone());
    app.start_draw(NAMES, 1, "kept");
    let receipt = app.finish_draw(5.0);
    // The second is not there yet, and the dialog would add its extension.
    for name in ["history.json", "training"] {
        app.send(PusherAction::SaveReceipt(Box::new(receipt.clone())));
        app.choose_file(&home.path().join(name));
        let path = home.path().join(name).with_extension("json");
        app.assert_shows(t!("store.own_file", path = path.display()));
    }
    drop(app);
    assert_eq!(store.load::<History>().0.draws[0].receipt(), Some(&receipt));
    assert!(!home.path().join("training.json").exists());
}
