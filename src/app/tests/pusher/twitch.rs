//! Live entries, from a chat server on loopback.

use crate::app::pusher::draw::Draw;
use crate::app::pusher::list::{ChatServer, ListAction, NameList};
use crate::app::scene::Scene;
use crate::app::settings::Settings;
use crate::app::tests::harness::{TestApp, in_both_languages};
use crate::twitch::test_server::TestServer;

fn open_entries(app: &mut TestApp) -> TestServer {
    let server = TestServer::start();
    app.world().insert_resource(ChatServer(Some(server.address())));
    app.click(t!("twitch.title"));
    app.frame(1.0);
    app.type_into(t!("twitch.channel_hint"), "twitch.tv/Ada");
    assert!(!server.has_a_caller());
    app.click(t!("twitch.open"));
    server
}

#[test]
fn viewers_join_through_a_dropped_connection_one_is_removed_and_closing_locks() {
    in_both_languages(Scene::Pusher, |app| {
        app.send(ListAction::SetText("Guest".into()));
        let server = open_entries(app);
        let mut chat = server.admit();
        ["Bo", "Rude", "guest"].into_iter().for_each(|name| chat.say(name, false, "!join"));
        app.until(0.2, |app| app.entered() == "Guest, Bo, Rude");
        app.settle();
        app.click(t!("twitch.remove"));
        assert!(!app.shows("Rude") && !app.get::<Settings>().names.contains("Rude"));
        drop(chat);
        let mut chat = server.admit();
        ["Rude", "Bo", "Cy"].into_iter().for_each(|name| chat.say(name, false, "!join"));
        chat.ping();
        app.click(t!("twitch.close"));
        assert_eq!(app.get::<Draw>().locked().unwrap().labels, ["Guest", "Bo", "Cy"]);
        app.assert_shows(t!("twitch.gaps", count = 1));
        assert_eq!(chat.line(), "");
    });
}

#[test]
fn a_flood_fills_the_machine_in_order_and_the_rest_are_counted() {
    let mut app = TestApp::new(Scene::Pusher);
    let choices = crate::app::pusher::list::choices::Choices { subscriber_tickets: 3, ..Default::default() };
    app.send(ListAction::SetChoices(choices.into()));
    let server = open_entries(&mut app);
    let mut chat = server.admit();
    (0..5000).for_each(|number| chat.say(&format!("Viewer{number}"), number < 3000, "!join"));
    chat.ping();
    app.frame(1.0);
    // A frame takes only so many.
    assert!((1..=500).contains(&app.get::<NameList>().entered().count()));
    app.click(t!("twitch.close"));
    let roster = app.get::<Draw>().locked().unwrap().announcement.lineup().roster();
    assert_eq!(
        (roster.coins(), roster.entrants().len(), &*roster.entrants()[3999].name),
        (10_000, 4000, "Viewer3999")
    );
    app.assert_shows(t!("twitch.late", count = 1000, limit = 10_000));
}
