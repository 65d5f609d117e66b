use super::host::{Host, NAMES, lineup};
use crate::app::files::FileChosen;
use crate::app::pusher::PusherAction;
use crate::app::pusher::draw::Draw;
use crate::app::pusher::form::Form;
use crate::app::pusher::replay::Replay;
use crate::app::scene::Scene;
use crate::app::tests::harness::TestApp;
use crate::draw::play;

#[test]
fn two_presses_of_start_give_one_draw_and_a_replay_adds_none() {
    let mut app = TestApp::new(Scene::Pusher);
    app.start_draw(NAMES, 1, "");
    app.until(0.1, |app| app.playback().tick() > 0.0);
    let seed = app.playback().setup().seed.clone();
    app.send(PusherAction::Start);
    assert!(app.playback().tick() > 0.0);
    let receipt = app.finish_draw(0.5);
    app.send(PusherAction::Replay);
    assert_eq!(app.finish_draw(0.5), receipt);
    assert_eq!(app.receipts(), [play(&lineup(1), &seed).unwrap()]);
}

#[test]
fn an_absent_winner_is_replaced_by_the_next_to_fall_and_a_new_draw_leaves_winners_out() {
    let mut app = TestApp::new(Scene::Pusher);
    app.start_draw(NAMES, 2, "absent");
    let first = app.finish_draw(0.5);
    app.send(PusherAction::MarkAbsent(first.winner_indices()[0]));
    let longer = app.finish_draw(0.5);
    assert_eq!(longer, play(&lineup(3), "absent").unwrap());
    let present: Vec<_> = app.playback().present_winners().map(|win| win.entrant).collect();
    assert_eq!(present, [first.winner_indices()[1], longer.winner_indices()[2]]);

    app.send(PusherAction::DrawAgainWithoutWinners);
    assert_eq!(app.get::<Form>().seed, "");
    app.send(PusherAction::Start);
    let left = app.playback().labels();
    assert!(left.len() == 3 && longer.winners().iter().all(|winner| !left.contains(winner)), "{left:?}");
}

#[test]
fn a_dropped_receipt_is_replayed_and_leaves_a_locked_draw_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let (path, drawn) = (folder.path().join("receipt.json"), play(&lineup(1), "dropped").unwrap());
    drawn.save(&path).unwrap();
    let mut app = TestApp::new(Scene::Cube);
    app.lock("Di\nEd", 1);
    app.send(FileChosen::ToOpen(path));
    app.until(0.0, |app| app.get::<Replay>().0.is_some());
    app.watch_to_the_end(0.5);
    assert_eq!(app.playback().receipt(), Some(&drawn));
    assert_eq!(app.receipts(), []);
    assert!(matches!(app.get::<Draw>(), Draw::Locked(_)));
}
