//! The export dialog.

use bevy::prelude::{AppExit, Messages};
use bevy::window::{PrimaryWindow, WindowCloseRequested};
use bevy_egui::egui::Key;

use crate::app::Scene;
use crate::app::export::{Exporter, Format};
use crate::app::pusher::tests::host::{Host, NAMES};
use crate::app::settings::Language;
use crate::app::tests::harness::{TestApp, in_both_languages};

#[test]
fn the_dialog_takes_choices_and_says_what_a_film_lacks() {
    in_both_languages(Scene::Cube, |app| {
        app.click(t!("shell.export"));
        assert!(app.is_enabled(t!("export.go")));
        app.click(t!("export.gif"));
        app.click(t!("export.upright"));
        app.click(t!("export.stage"));
        let choices = app.get::<Exporter>().choices;
        assert_eq!(
            (choices.format, choices.size, choices.fps, choices.one_stage),
            (Format::Gif, [1080, 1920], 25, true)
        );
        app.assert_shows(t!("export.needs_solve"));
        assert!(!app.is_enabled(t!("export.go")));

        app.press(Key::Escape);
        app.click(t!("shell.pusher"));
        app.click(t!("shell.export"));
        app.assert_shows(t!("export.needs_draw"));
    });
}

#[test]
#[cfg(any(windows, target_os = "linux"))]
fn the_dialog_says_that_ffmpeg_is_missing_before_it_asks_for_a_file() {
    let empty = tempfile::tempdir().unwrap();
    let Some(output) = crate::app::tests::own_process::run(&[("PATH", empty.path().as_os_str())]) else {
        let app = &mut TestApp::new(Scene::Cube);
        app.click(t!("shell.export"));
        app.click(t!("export.mp4"));
        return app.assert_shows(t!("export.no_ffmpeg"));
    };
    assert!(output.status.success(), "{output:?}");
}

#[test]
fn an_export_asks_before_it_replaces_a_file_and_tells_of_a_failure() {
    in_both_languages(Scene::Cube, |app| {
        let folder = tempfile::tempdir().unwrap();
        let old = folder.path().join("cube.png");
        std::fs::write(&old, "old").unwrap();
        app.click(t!("shell.export"));
        app.click(t!("export.go"));
        app.choose_file(&folder.path().join("cube"));
        app.assert_shows(t!("files.exists", path = old.display()));
        app.click(t!("files.other_name"));

        let path = folder.path().join("missing").join("cube.png");
        app.choose_file(&path);
        app.until(0.0, |app| app.shows(t!("files.unwritable", path = path.display(), cause = "")));
        app.until(0.0, |app| !app.shows(t!("export.working")));
        assert_eq!(std::fs::read(old).unwrap(), b"old");
    });
}

#[test]
#[ignore = "needs a graphics adapter"]
fn closing_the_window_during_an_export_asks_first() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), TestApp::new(Scene::Pusher));
    let close = WindowCloseRequested { window: app.world().spawn(PrimaryWindow).id() };
    app.start_draw(NAMES, 1, "1");
    app.click(t!("shell.export"));
    app.click(t!("export.gif"));
    app.click(t!("export.go"));
    app.choose_file(&folder.path().join("draw.gif"));
    for (answer, exits) in [(t!("export.go_on"), false), (t!("export.close_anyway"), true)] {
        app.send(close.clone());
        assert!(app.get::<Messages<WindowCloseRequested>>().is_empty());
        app.settle();
        app.click(answer);
        assert_eq!(!app.get::<Messages<AppExit>>().is_empty(), exits);
        assert!(app.get::<Exporter>().progress().is_some());
    }
    drop(app);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
#[ignore = "needs a graphics adapter"]
fn an_export_keeps_the_language_that_it_began_in() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), TestApp::new(Scene::Cube));
    app.press(Key::R);
    app.press(Key::Enter);
    app.until(0.5, |app| app.shows(t!("lesson.done")));
    let mut picture = |name: &str, began_in, then| {
        Language::activate(Some(began_in));
        app.settle();
        app.click(t!("shell.export"));
        app.click("360p");
        app.click(t!("export.go"));
        let path = folder.path().join(name);
        app.choose_file(&path);
        Language::activate(Some(then));
        app.until(0.0, |app| app.get::<Exporter>().progress().is_none());
        std::fs::read(path).unwrap()
    };
    let english = picture("english.png", Language::English, Language::English);
    assert!(english == picture("switched.png", Language::English, Language::Korean));
    assert!(english != picture("korean.png", Language::Korean, Language::Korean));
}
