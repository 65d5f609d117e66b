//! The settings dialog, and when settings are saved.

use std::path::Path;

use bevy_egui::egui::Key;
use serde_json::Value;

use super::harness::{TestApp, in_both_languages};
use crate::app::scene::Scene;
use crate::app::settings::{KEYING_BACKGROUND, Language, Palette, Settings};
use crate::app::storage::Storage;
use crate::app::ui::Shell;
use crate::support::store::Store;

#[test]
fn the_dialog_changes_each_setting() {
    in_both_languages(Scene::Cube, |app| {
        app.click(t!("shell.settings"));
        app.click(t!("settings.keying"));
        app.click(t!("settings.colour_blind"));
        app.click(t!("keys.full_screen"));
        app.widget("1.00×").focus();
        app.press(Key::ArrowDown);
        let settings = app.get::<Settings>();
        assert_eq!((settings.background, settings.stickers), (KEYING_BACKGROUND, Palette::COLOUR_BLIND));
        assert!(settings.interface_scale < 1.0 && app.get::<Shell>().full_screen);

        for (name, language, close) in
            [("한국어", Language::Korean, "닫기"), ("English", Language::English, "Close")]
        {
            app.click(name);
            assert_eq!(app.get::<Settings>().language, Some(language));
            app.assert_shows(close);
        }
        app.click("Close");
        assert_eq!(app.get::<Shell>().dialog, None);
    });
}

#[test]
fn settings_are_saved_after_a_pause_and_on_exit() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path().into());
    let mut app = TestApp::with_store(Scene::Cube, store.clone());
    let stored_after = |app: &mut TestApp, seconds| {
        app.frame(seconds);
        app.until(0.0, |app| !app.get::<Storage>().is_writing());
        store.load::<Settings>().0.winners
    };
    for winners in 2..=9 {
        app.edit::<Settings>().winners = winners;
        assert_eq!(stored_after(&mut app, 0.5), 1);
    }
    assert_eq!(stored_after(&mut app, 2.0), 9);
    app.edit::<Settings>().winners = 10;
    assert_eq!(stored_after(&mut app, 0.0), 9);
    drop(app);
    assert_eq!(store.load::<Settings>().0.winners, 10);
}

#[test]
fn the_settings_of_release_1_open_whole() {
    let home = tempfile::tempdir().unwrap();
    let released =
        std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1/settings.json"));
    let released = released.unwrap();
    std::fs::write(home.path().join("settings.json"), &released).unwrap();
    let app = TestApp::with_store(Scene::Cube, Store::at(home.path().into()));
    let opened = serde_json::to_value(app.get::<Settings>()).unwrap();
    let released: Value = serde_json::from_slice(&released).unwrap();
    for (name, value) in released["data"].as_object().unwrap() {
        assert_eq!(&opened[name], value, "{name}");
    }
}
