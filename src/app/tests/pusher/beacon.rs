//! A draw whose seed is a round of the beacon. The clock is set back to before a real round.

use std::net::TcpListener;

use bevy_egui::egui::{Key, OutputCommand};

use super::host::{Host, NAMES, lineup};
use crate::app::files::FileChosen;
use crate::app::pusher::PusherAction;
use crate::app::pusher::beacon::{BeaconState, WallClock};
use crate::app::pusher::draw::Draw;
use crate::app::pusher::list::ListAction;
use crate::app::pusher::options::{DrawOptions, SeedSource};
use crate::app::scene::Scene;
use crate::app::tests::harness::{TestApp, in_both_languages};
use crate::draw::{REAL_ROUNDS, Record, play, verify};
use crate::relay::test_server::serve;
use crate::store::Store;

fn due() -> i64 {
    REAL_ROUNDS[0].round().unix_time()
}

fn two_minutes_before() -> i64 {
    due() - 120
}

fn lock_with_relay(app: &mut TestApp, relay: String) {
    app.edit::<WallClock>().0 = two_minutes_before;
    app.send(PusherAction::SetOptions(DrawOptions {
        seed_source: SeedSource::Beacon,
        relay,
        ..DrawOptions::default()
    }));
    app.lock(NAMES, 1);
}

fn state(app: &TestApp) -> &BeaconState {
    &app.get::<Draw>().locked().expect("the draw is locked").beacon.as_ref().unwrap().state
}

fn await_answer(app: &mut TestApp) {
    app.edit::<WallClock>().0 = due;
    app.until(0.0, |app| matches!(state(app), BeaconState::Failed(_) | BeaconState::Received(_)));
}

fn click_and_take_copy(app: &mut TestApp, label: &str) -> String {
    // Clicked within one pass, whose output then holds what was copied.
    app.widget(label).click_accesskit();
    app.frame(0.0);
    match &app.ui().output().platform_output.commands[..] {
        [OutputCommand::CopyText(text)] => text.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_draw_is_announced_awaited_fetched_and_played() {
    let real = &REAL_ROUNDS[0];
    in_both_languages(Scene::Pusher, |app| {
        app.edit::<WallClock>().0 = two_minutes_before;
        app.send(ListAction::SetText(NAMES.into()));
        app.click(t!("locking.beacon"));
        app.click(t!("locking.round_and_relay"));
        app.type_into(t!("locking.relay_hint"), &serve(vec![(200, real.json())]));
        app.click(t!("locking.title_and_prizes"));
        app.type_into(t!("locking.title_hint"), "송년회 ");
        app.type_into(t!("locking.prizes_hint"), "A mug\n");
        app.click(t!("pusher.lock"));
        app.assert_shows(t!("locking.seed_in", time = "2:00"));
        assert!(!app.is_enabled(t!("pusher.start")));
        let announced = click_and_take_copy(app, &t!("locking.copy"));

        await_answer(app);
        app.click(t!("pusher.start"));
        let receipt = app.finish_draw(5.0);
        assert_eq!((receipt.round(), receipt.title()), (Some(real.round()), Some("송년회")));
        assert_eq!(receipt.prizes(), ["A mug"]);
        assert_eq!(receipt.winners(), play(&lineup(1), real.beacon().seed()).unwrap().winners());
        assert_eq!(verify(&receipt), Ok(vec![]));
        for part in [&*receipt.code(), &*real.round().utc(), "송년회", "A mug"] {
            assert!(announced.contains(part), "{announced}");
        }
    });
}

#[test]
fn a_round_that_does_not_lie_ahead_is_refused() {
    in_both_languages(Scene::Pusher, |app| {
        let round = REAL_ROUNDS[0].round();
        app.send(ListAction::SetText(NAMES.into()));
        app.click(t!("locking.beacon"));
        app.click(t!("locking.round_and_relay"));
        app.type_into(t!("locking.round_hint"), &round.to_string());
        app.edit::<WallClock>().0 = || due() - 29;
        app.click(t!("pusher.lock"));
        app.assert_shows(t!("locking.round_not_ahead", round = round, time = round.utc(), seconds = 30));
        assert!(matches!(app.get::<Draw>(), Draw::Editing));
        app.edit::<WallClock>().0 = || due() - 30;
        app.click(t!("pusher.lock"));
        assert_eq!(app.get::<Draw>().locked().unwrap().announcement.round(), Some(round));
    });
}

#[test]
fn a_failed_fetch_loses_nothing_and_takes_no_other_seed() {
    let [real, other, _] = &REAL_ROUNDS;
    in_both_languages(Scene::Pusher, |app| {
        let forged = real.json().replace(real.signature, other.signature);
        lock_with_relay(app, serve(vec![(500, String::new()), (200, forged.clone()), (200, other.json())]));
        let code = app.get::<Draw>().locked().unwrap().code.clone();
        await_answer(app);
        app.send(PusherAction::SetDice("461".into()));
        app.send(PusherAction::Start);
        app.press(Key::Enter);
        await_answer(app);
        app.click(t!("locking.try_again"));
        await_answer(app);
        app.type_into(t!("locking.paste_hint"), &forged);
        assert!(matches!(state(app), BeaconState::Failed(_)) && !app.is_enabled(t!("pusher.start")));
        assert_eq!(app.records(), []);

        app.type_into(&forged, &real.json());
        app.click(t!("pusher.start"));
        assert_eq!(
            (app.playback().code(), app.playback().setup().seed.text()),
            (&*code, real.beacon().seed())
        );
    });
}

#[test]
fn no_relay_is_asked_before_the_round_is_due_or_for_dice() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (relay, mut app) =
        (format!("http://{}", listener.local_addr().unwrap()), TestApp::new(Scene::Pusher));
    lock_with_relay(&mut app, relay.clone());
    app.edit::<WallClock>().0 = || due() - 1;
    app.press(Key::Enter);
    assert!(matches!(state(&app), BeaconState::Waiting));

    app.send(PusherAction::SetOptions(DrawOptions { relay, ..DrawOptions::default() }));
    app.start_draw(NAMES, 1, "dice");
    app.edit::<WallClock>().0 = due;
    app.finish_draw(5.0);
    listener.set_nonblocking(true).unwrap();
    assert_eq!(listener.accept().unwrap_err().kind(), std::io::ErrorKind::WouldBlock);
}

#[test]
fn a_locked_draw_survives_a_restart_and_a_dropped_list() {
    let home = tempfile::tempdir().unwrap();
    let open = || TestApp::with_store(Scene::Pusher, Store::at(home.path().into()));
    let mut app = open();
    lock_with_relay(&mut app, serve(vec![(200, REAL_ROUNDS[0].json())]));
    let code = app.get::<Draw>().locked().unwrap().code.clone();
    app.send(FileChosen::Open(home.path().join("other.csv")));
    app.assert_shows(t!("pusher.busy"));
    drop(app);

    let mut app = open();
    await_answer(&mut app);
    app.press(Key::Enter);
    assert_eq!(app.finish_draw(5.0).code(), code);
    drop(app);
    assert!(matches!(open().get::<Draw>(), Draw::Editing));
}

#[test]
fn giving_a_draw_up_is_recorded_once_its_round_is_due() {
    in_both_languages(Scene::Pusher, |app| {
        let relay = serve(vec![(500, String::new())]);
        lock_with_relay(app, relay.clone());
        app.click(t!("pusher.unlock"));
        app.click(t!("locking.withdraw"));
        assert!(matches!(app.get::<Draw>(), Draw::Editing) && app.records().is_empty());

        lock_with_relay(app, relay);
        let announcement = app.get::<Draw>().locked().unwrap().announcement.clone();
        await_answer(app);
        app.click(t!("pusher.unlock"));
        app.click(t!("pusher.abandon_really"));
        assert!(matches!(&app.records()[..], [Record::Abandoned(draw)] if draw.announcement == announcement));
    });
}
