//! Live entries, from a chat server on loopback.

use crate::app::pusher::draw::Draw;
use crate::app::pusher::list::{ChatServer, ListAction, NameList};
use crate::app::scene::Scene;
use crate::app::settings::Settings;
use crate::app::tests::harness::{TestApp, in_both_languages};
use crate::draw::net::twitch::test_server::TestServer;

fn open_entries(app: &mut TestApp) -> TestServer {
    let server = TestServer::start();
    app.world().insert_resource(ChatServer(Some(Ok(server.address()))));
    app.click(t!("twitch.title"));
    app.frame(1.0);
    app.type_into(t!("twitch.channel_hint"), "twitch.tv/Ada");
    assert!(!server.has_a_caller());
    app.click(t!("twitch.open"));
    app.assert_shows(t!("twitch.stop"));
    server
}

#[test]
fn viewers_join_through_a_dropped_connection_one_is_removed_and_closing_locks() {
    in_both_languages(Scene::Pusher, |app| {
        app.send(ListAction::SetText("Guest".into()));
        let server = open_entries(app);
        let mut chat = server.admit();
        for name in ["Bo", "Rude", "guest"] {
            chat.say(name, false, "!join");
        }
        app.until(0.2, |app| app.entered() == "Guest, Bo, Rude");
        app.settle();
        app.click(t!("twitch.remove"));
        assert!(!app.shows("Rude") && !app.get::<Settings>().names.contains("Rude"));
        drop(chat);
        let mut chat = server.admit();
        for name in ["Rude", "Bo", "Cy"] {
            chat.say(name, false, "!join");
        }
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
    for number in 0..5000 {
        chat.say(&format!("Viewer{number}"), number < 3000, "!join");
    }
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

#[test]
fn a_ban_takes_a_viewer_out_and_a_timeout_or_a_cleared_chat_does_not() {
    let mut app = TestApp::new(Scene::Pusher);
    app.send(ListAction::SetText("Earlier\n하늘 (sky)\nGuest".into()));
    let server = open_entries(&mut app);
    let mut chat = server.admit();
    for name in ["Bo", "Loud", "Pardoned", "Spammer", "Rude"] {
        chat.say(name, false, "!join");
    }
    app.until(0.2, |app| app.entered().ends_with("Rude"));
    app.send(ListAction::RemoveEntry("Rude".into()));
    chat.send("@room-id=1 :tmi.twitch.tv CLEARCHAT #ada");
    chat.send("@room-id=2;target-user-id=id-bo :tmi.twitch.tv CLEARCHAT #other :bo");
    chat.ban("loud", Some(600));
    for login in ["spammer", "pardoned", "rude", "earlier", "sky", "lurker"] {
        chat.ban(login, None);
    }
    // Only someone whose ban was lifted can speak again.
    for name in ["Pardoned", "Rude", "Loud"] {
        chat.say(name, false, "!join");
    }
    chat.ping();
    app.click(t!("twitch.close"));
    assert_eq!(app.get::<Draw>().locked().unwrap().labels, ["Guest", "Bo", "Loud", "Pardoned"]);
    app.assert_shows(t!("twitch.banned", count = 4));
}
