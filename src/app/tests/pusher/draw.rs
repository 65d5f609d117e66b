use super::host::{Host, NAMES, lineup};
use crate::app::files::FileChosen;
use crate::app::pusher::PusherAction;
use crate::app::pusher::draw::Draw;
use crate::app::pusher::form::Form;
use crate::app::pusher::replay::Replay;
use crate::app::scene::Scene;
use crate::app::tests::harness::{TestApp, in_both_languages};
use crate::draw::play;
use crate::seed;

#[test]
fn two_presses_of_start_give_one_draw_and_a_replay_adds_none() {
    let mut app = TestApp::new(Scene::Pusher);
    app.start_draw(NAMES, 1, "");
    app.until(0.1, |app| app.playback().tick() > 0.0);
    let seed = app.playback().setup().seed.text().to_owned();
    app.send(PusherAction::Start);
    assert!(app.playback().tick() > 0.0);
    let receipt = app.finish_draw(0.5);
    app.send(PusherAction::Replay);
    assert_eq!(app.finish_draw(0.5), receipt);
    assert_eq!(app.receipts(), [play(&lineup(1), &seed).unwrap()]);
}

#[test]
fn drawing_again_leaves_out_winners_and_absentees_and_forgets_the_seed() {
    let mut app = TestApp::new(Scene::Pusher);
    app.start_draw(NAMES, 2, "absent");
    let first = app.finish_draw(5.0);
    app.send(PusherAction::MarkAbsent(first.winner_indices()[0]));
    let receipt = app.finish_draw(5.0);
    app.click(t!("pusher.draw_again"));
    assert_eq!(app.get::<Form>().seed, "");
    let left = &app.get::<Draw>().locked().unwrap().labels;
    let mut gone = receipt.winners().iter().chain(receipt.absent());
    assert!(left.len() == 3 && gone.all(|name| !left.contains(name)), "{left:?}");
}

#[test]
fn what_cannot_be_seen_is_taken_out_of_a_seed_with_a_notice() {
    const PASTED: &str = "461\u{200b}\r\n";
    in_both_languages(Scene::Pusher, |app| {
        let notice = seed::clean(PASTED).notice.unwrap();
        app.lock(NAMES, 1);
        app.send(PusherAction::SetSeed(PASTED.into()));
        app.assert_shows(&notice);
        app.click(t!("pusher.start"));
        assert_eq!(app.playback().setup().seed.text(), "461");
        app.assert_shows(&notice);
    });
}

#[test]
fn an_empty_seed_gets_a_notice_and_a_made_up_one_is_shown_as_that() {
    in_both_languages(Scene::Pusher, |app| {
        app.lock(NAMES, 1);
        app.assert_shows(t!("locking.empty_seed"));
        app.click(t!("pusher.new_seed"));
        app.assert_shows(t!("locking.made_up_note"));
        app.send(PusherAction::SetSeed("\u{3164}".into()));
        app.assert_shows(t!("locking.empty_seed"));
        app.click(t!("pusher.start"));
        app.assert_shows(t!("locking.made_up_seed"));
        app.finish_draw(5.0);
        app.click(t!("tab.history"));
        app.assert_shows(t!("locking.made_up_seed"));
    });
}

#[test]
fn a_dropped_receipt_is_replayed_and_leaves_a_locked_draw_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let (path, drawn) = (folder.path().join("receipt.json"), play(&lineup(1), "dropped").unwrap());
    drawn.save(&path).unwrap();
    let mut app = TestApp::new(Scene::Cube);
    app.lock("Di\nEd", 1);
    app.send(FileChosen::Open(path));
    app.until(0.0, |app| app.get::<Replay>().0.is_some());
    app.watch_to_the_end(0.5);
    assert_eq!(app.playback().receipt(), Some(drawn));
    assert_eq!(app.receipts(), []);
    assert!(matches!(app.get::<Draw>(), Draw::Locked(_)));
}
