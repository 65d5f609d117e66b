//! Text that was copied on Windows, pasted into each kind of box.

use bevy_egui::egui::Key;

use super::harness::TestApp;
use crate::app::pusher::draw::Draw;
use crate::app::pusher::form::Form;
use crate::app::scene::Scene;
use crate::app::settings::Settings;

#[test]
fn a_box_keeps_no_carriage_return_and_a_field_no_line_end() {
    let mut app = TestApp::new(Scene::Pusher);
    app.type_into(t!("pusher.names_hint"), "Ada\r\nBo\rCy\r\n");
    assert_eq!(app.get::<Settings>().names, "Ada\nBo\nCy\n");
    app.click(t!("locking.title_and_prizes"));
    app.type_into(t!("locking.title_hint"), "Quiz\r\nnight");
    assert_eq!(app.get::<Form>().options.title, "Quiz night");

    let mut app = TestApp::new(Scene::Cube);
    app.type_into(t!("cube.scramble_hint"), "R U\r\nF");
    app.assert_shows("R U\nF");
}

#[test]
fn a_paste_while_presenting_replaces_the_list_that_enter_locks_and_typing_does_not() {
    let mut app = TestApp::new(Scene::Pusher);
    app.send(crate::app::pusher::list::ListAction::SetText("Old\nList".into()));
    app.press(Key::P);
    app.paste("Ada\r\nBo\r\n");
    app.ui().key_press(Key::V);
    app.ui().event(bevy_egui::egui::Event::Text("v".into()));
    app.press(Key::Enter);
    assert_eq!(app.get::<Draw>().locked().unwrap().labels, ["Ada", "Bo"]);
}
