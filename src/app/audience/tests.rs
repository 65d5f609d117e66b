//! What reaches the audience's picture, as a host works the desk.

use bevy_egui::egui::{self, Key};

use super::state::Audience;
use crate::app::Scene;
use crate::app::camera::Viewpoint;
use crate::app::cube::CubePlayer;
use crate::app::notices::Notices;
use crate::app::pusher::PusherAction;
use crate::app::pusher::audit::{Audit, AuditAction, AuditPlan};
use crate::app::pusher::chat::tests::open_entries;
use crate::app::pusher::draw::Draw;
use crate::app::pusher::list::{ListAction, Viewed};
use crate::app::pusher::replay::Replay;
use crate::app::pusher::tests::host::{Host, NAMES};
use crate::app::settings::{AudienceWindow, Settings};
use crate::app::tests::harness::{TestApp, in_both_languages};
use crate::app::ui::{Shell, ShellAction};
use crate::draw::{Lineup, play};
use crate::support::store::Store;

fn open(app: &mut TestApp) {
    app.click(t!("audience.window"));
    app.settle();
}

/// Every text in the audience's picture, a line each.
pub fn seen(app: &TestApp) -> String {
    let text = |shape: &egui::Shape| match shape {
        egui::Shape::Text(text) => Some(format!("{}\n", text.galley.text())),
        _ => None,
    };
    app.get::<Audience>().shapes.iter().filter_map(|clipped| text(&clipped.shape)).collect()
}

#[track_caller]
fn wait_to_see(app: &mut TestApp, text: impl AsRef<str>) {
    app.until(0.0, |app| seen(app).contains(text.as_ref()));
}

fn type_a_title(app: &mut TestApp) {
    app.click(t!("locking.title_and_prizes"));
    app.frame(1.0);
    app.type_into(t!("locking.title_hint"), "Spring party");
    app.assert_shows(t!("audience.waits_for_typing"));
    assert!(!seen(app).contains("Spring"));
    app.press(Key::Escape);
    wait_to_see(app, "Spring party");
}

#[test]
fn viewers_go_on_joining_while_the_host_types_unseen() {
    let mut app = TestApp::new(Scene::Pusher);
    open(&mut app);
    let server = open_entries(&mut app);
    let mut chat = server.admit();
    type_a_title(&mut app);
    app.type_into("Spring party", "Summer");
    chat.say("Bo", false, "!join");
    chat.ping();
    app.until(0.5, |app| seen(app).contains(&*t!("twitch.entered", count = 1)));
    assert!(!seen(&app).contains("Summer"));
}

#[test]
fn the_audience_sees_no_list_until_it_is_locked_and_no_word_until_it_is_typed() {
    let mut app = TestApp::new(Scene::Pusher);
    app.send(ListAction::SetText("Adda\nBo".into()));
    open(&mut app);
    wait_to_see(&mut app, t!("pusher.lineup", entrants = 2, winners = 1));
    let before = seen(&app);
    assert!(!before.contains("Adda"), "{before}");

    app.edit::<Notices>().problem("The disk is full");
    app.type_into("Adda\nBo", "Ada\nBo\nCy");
    wait_to_see(&mut app, t!("pusher.lineup", entrants = 3, winners = 1));
    type_a_title(&mut app);

    app.send(ListAction::View(Some(Viewed::Text)));
    app.click(t!("shell.settings"));
    for hidden in ["Ada", "The disk is full", &t!("show.check_list"), &t!("settings.language")] {
        assert!(!seen(&app).contains(hidden), "{hidden}");
    }
    app.press(Key::Escape);
    app.send(ListAction::View(None));
    app.press(Key::Enter);
    wait_to_see(&mut app, "Ada");
    assert!(seen(&app).contains(&app.get::<Draw>().locked().unwrap().code));
}

#[test]
fn the_hosts_search_marks_no_coin_and_closing_the_window_leaves_the_draw_on() {
    let mut app = TestApp::new(Scene::Pusher);
    open(&mut app);
    app.start_draw(NAMES, 1, "7");
    app.until(0.5, |app| app.playback().tick() > 120.0);
    app.settle();
    app.settle();
    let unsearched = app.get::<Audience>().shapes.clone();
    assert!(seen(&app).contains("Bo"));
    app.type_into(t!("pusher.find"), "Bo");
    assert!(app.get::<Audience>().shapes == unsearched);

    let tick = app.playback().tick();
    app.click(t!("audience.window"));
    assert!(app.get::<Draw>().is_running() && app.playback().tick() == tick && app.paints("Bo"));
}

#[test]
fn an_old_draw_is_replayed_for_the_host_alone_until_it_is_shown() {
    let mut app = TestApp::new(Scene::Pusher);
    open(&mut app);
    wait_to_see(&mut app, "Twistfall");
    for name in ["Quentin", "Rosa"] {
        let lineup = Lineup::new(format!("{name}\nBo").parse().unwrap(), 1).unwrap();
        app.send(PusherAction::WatchReceipt(Box::new(play(&lineup, "1").unwrap())));
        app.until(0.0, |app| {
            assert!(!seen(app).contains(name));
            app.get::<Replay>()
                .playback()
                .is_some_and(|game| game.labels()[0] == name && game.current().is_some())
        });
        app.settle();
        assert!(!seen(&app).contains(name));
        let held = app.get::<Audience>().picture_size;
        app.edit::<Audience>().window_size += 10;
        app.press(Key::Enter);
        assert_eq!(app.get::<Audience>().picture_size, held);
        assert!(matches!(app.get::<Draw>(), Draw::Editing), "the key belongs to the replay");
        app.click(t!("audience.show_replay"));
        wait_to_see(&mut app, name);
    }
    app.press(Key::Backspace);
    assert!(app.get::<Replay>().playback().is_none() && !seen(&app).contains("Rosa"));
}

#[test]
fn an_audit_stays_at_the_desk_until_it_is_shown_and_a_remote_turns_the_slides() {
    in_both_languages(Scene::Pusher, |app| {
        app.lock(NAMES, 1);
        let code = app.get::<Draw>().locked().unwrap().code.clone();
        open(app);
        app.click(t!("tab.audit"));
        app.send(AuditAction::Plan(AuditPlan { players: 2, games: 1, ..AuditPlan::default() }));
        app.send(AuditAction::Run);
        app.until(0.0, |app| app.get::<Audit>().run.as_ref().is_some_and(|run| !run.is_running()));
        app.assert_shows(t!("slides.ours"));
        assert!(seen(app).contains(&code) && !seen(app).contains(&*t!("auditing.title")));

        app.click(t!("slides.show_machines"));
        let count = |role: &str| seen(app).lines().filter(|line| *line == role).count();
        assert_eq!((count(&t!("slides.ours")), count(&t!("slides.broken"))), (1, 2));
        app.press(Key::PageDown);
        assert!(seen(app).contains(&*t!("slides.steps_title")) && seen(app).contains(&code));
        app.press(Key::PageDown);
        assert!(!seen(app).contains(&*t!("slides.steps_title")) && !app.get::<Shell>().presenting);
        assert!(app.get::<Draw>().locked().is_some(), "turning the last slide must not start the draw");
    });
}

#[test]
fn the_slide_owns_up_to_a_seed_that_the_program_made_up() {
    let mut app = TestApp::new(Scene::Pusher);
    app.lock(NAMES, 1);
    open(&mut app);
    app.press(Key::F2);
    assert!(seen(&app).contains(&*t!("slides.steps_title")) && !seen(&app).contains(&*t!("slides.made_up")));
    app.send(PusherAction::MakeUpSeed);
    assert!(seen(&app).contains(&*t!("slides.made_up")));
}

#[test]
fn a_presenter_sets_the_winners_and_the_speed_and_draws_again_by_keys_alone() {
    let mut app = TestApp::new(Scene::Pusher);
    app.press(Key::P);
    app.paste("Ada\nBo\nCy\nDi");
    for key in [Key::Minus, Key::Plus, Key::Equals, Key::Minus, Key::Enter, Key::Enter, Key::Plus, Key::Plus]
    {
        app.press(key);
    }
    assert!((app.get::<Settings>().pusher_speed - 2.0).abs() < 1e-3);
    assert_eq!(app.finish_draw(2.0).winners().len(), 2);
    app.press(Key::A);
    assert_eq!(app.get::<Draw>().locked().unwrap().labels.len(), 2);
}

#[test]
fn the_cube_has_its_captions_for_the_audience_and_is_turned_in_the_preview() {
    let mut app = TestApp::new(Scene::Cube);
    app.press(Key::U);
    app.until(0.5, |app| !app.get::<CubePlayer>().is_moving());
    open(&mut app);
    assert!(seen(&app).contains(&*t!("cube.scrambled")));

    let is_preview = |shape: &egui::Shape| match shape {
        egui::Shape::Mesh(mesh) => {
            Some(mesh.calc_bounds()).filter(|rect| (rect.aspect_ratio() - 16.0 / 9.0).abs() < 0.01)
        }
        _ => None,
    };
    let preview = app.ui().output().shapes.iter().find_map(|clipped| is_preview(&clipped.shape)).unwrap();
    let view = app.get::<Viewpoint>().shown_in(preview);
    let [from, to] = [-1.0, 0.5].map(|y| view.project(bevy::math::Vec3::new(1.0, y, 1.5)));
    app.ui().drag_at(from);
    app.ui().hover_at(to);
    app.ui().drop_at(to);
    app.settle();
    assert_eq!(crate::cube::format_moves(app.get::<CubePlayer>().moves()), "U R");
}

/// From the side of a minimised window to the largest that a film can have.
fn show_in_every_shape(app: &mut TestApp) {
    const LENGTHS: [u32; 6] = [1, 64, 120, 400, 1920, 8192];
    for size in LENGTHS.into_iter().flat_map(|width| LENGTHS.map(|height| [width, height])) {
        app.edit::<Audience>().window_size = size.into();
        app.frame(0.0);
        app.frame(0.0);
        assert_eq!(app.get::<Audience>().picture_size, size.into());
    }
    app.edit::<Audience>().window_size = Audience::default().window_size;
}

#[test]
fn a_draw_and_a_solve_can_be_laid_out_in_a_picture_of_any_shape() {
    for overlay in [false, true] {
        let app = &mut TestApp::new(Scene::Pusher);
        app.send(ShellAction::SetOverlay(overlay));
        open(app);
        show_in_every_shape(app);
        app.lock(NAMES, 2);
        for _ in 0..3 {
            show_in_every_shape(app);
            app.press(Key::F2);
        }
        app.start_draw(NAMES, 2, "1");
        while !app.playback().is_over() {
            app.frame(3.0);
            show_in_every_shape(app);
        }
    }
    let app = &mut TestApp::new(Scene::Cube);
    open(app);
    for key in [Key::R, Key::U, Key::F, Key::D, Key::Enter] {
        app.press(key);
    }
    while !app.shows(t!("lesson.done")) {
        app.frame(2.0);
        show_in_every_shape(app);
    }
}

#[test]
fn the_windows_place_and_the_overlay_are_remembered_and_an_overlay_is_never_on_the_dark_background() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path().into());
    let mut app = TestApp::with_store(Scene::Pusher, store.clone());
    let place = AudienceWindow {
        monitor: Some("HDMI-1".into()),
        corner: [4, 8],
        size: Some([800, 450]),
        full_screen: false,
        open: true,
    };
    app.edit::<Settings>().audience_window = place.clone();
    open(&mut app);
    app.click(t!("audience.overlay"));
    app.click(t!("audience.full_screen"));
    drop(app);
    let settings = store.load::<Settings>().0;
    assert_eq!(settings.audience_window, AudienceWindow { full_screen: true, ..place });
    assert!(settings.overlay && settings.may_be_keyed());
}
