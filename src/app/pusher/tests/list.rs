use super::host::NAMES;
use crate::app::files::FileChosen;
use crate::app::pusher::list::{ListAction, NameList};
use crate::app::scene::Scene;
use crate::app::settings::Settings;
use crate::app::tests::harness::{TestApp, in_both_languages};

#[test]
fn a_dropped_file_brings_up_its_names() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("list.csv");
    std::fs::write(&path, "name,tickets\n\"Lee, Ada\",3\nBo,1\n").unwrap();
    let mut app = TestApp::new(Scene::Cube);
    app.send(FileChosen::Open(path));
    app.until(0.0, |app| app.get::<NameList>().roster().is_some());
    assert_eq!(app.get::<NameList>().roster(), Some(&"\"Lee, Ada\"*3\nBo".parse().unwrap()));
    app.assert_shows(t!("pusher.count", entrants = 2, coins = 4));
}

#[test]
fn a_list_is_opened_from_the_dialog() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("list.txt");
    std::fs::write(&path, NAMES).unwrap();
    in_both_languages(Scene::Pusher, |app| {
        app.click(t!("pusher.open"));
        app.choose_file(&path);
        app.until(0.0, |app| app.get::<NameList>().roster().is_some());
        app.assert_shows(t!("pusher.count", entrants = 6, coins = 7));
    });
}

#[test]
fn a_list_is_saved_loaded_and_erased() {
    in_both_languages(Scene::Pusher, |app| {
        app.send(ListAction::SetText(NAMES.into()));
        app.click(t!("pusher.saved_lists"));
        app.type_into(t!("pusher.list_name"), "Class 3");
        app.click(t!("files.save"));
        app.send(ListAction::SetText(String::new()));
        app.click("Class 3");
        assert_eq!(app.get::<Settings>().names, NAMES);
        app.click(t!("common.erase"));
        app.click(t!("common.erase_for_good"));
        assert!(!app.shows("Class 3"));
    });
}
