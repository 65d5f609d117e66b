use super::host::{Host, NAMES};
use crate::app::pusher::history::{HistoryAction, PastDraws};
use crate::app::pusher::list::ListAction;
use crate::app::scene::Scene;
use crate::app::settings::{Palette, Settings};
use crate::app::tests::harness::TestApp;
use crate::draw::SavedLists;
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
        let is_own = |draw: &&crate::draw::PastDraw| draw.receipt.seed().starts_with(name);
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
fn version_1_settings_still_load() {
    const STORED: &str = include_str!("../../../../tests/fixtures/v1/settings.json");
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("settings.json"), STORED).unwrap();
    let loaded = serde_json::to_value(Store::at(home.path().into()).load::<Settings>().0).unwrap();
    let stored: serde_json::Value = serde_json::from_str(STORED).unwrap();
    for (field, value) in stored["data"].as_object().unwrap() {
        assert_eq!(&loaded[field], value, "{field}");
    }
}
