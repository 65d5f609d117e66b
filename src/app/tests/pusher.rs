use bevy::prelude::*;

use super::Rig;
use crate::app::Scene;
use crate::app::files::FileChosen;
use crate::app::pusher::PusherAction;
use crate::app::pusher::coins::Coin;
use crate::app::pusher::session::{Form, Session};
use crate::app::pusher::show::Show;
use crate::app::settings::{Palette, Settings};
use crate::draw::{CoinState, Game, Lineup, Receipt, Variant, play};
use crate::store::Store;

const NAMES: &str = "Ada*2\n하늘\nBo\n김민준\nCy\nZoë";

fn lineup(winners: usize) -> Lineup {
    Lineup::new(NAMES.parse().unwrap(), winners).unwrap()
}

impl Rig {
    fn start_draw(&mut self, names: &str, winners: usize, seed: &str) {
        self.edit::<Settings>().winners = winners;
        self.send(PusherAction::UseNames(names.into()));
        self.send(PusherAction::Lock);
        self.edit::<Form>().seed = seed.into();
        self.send(PusherAction::Start);
    }

    fn show(&self) -> &Show {
        self.get::<Session>().game().expect("a game is on")
    }

    fn finish_draw(&mut self, frame_seconds: f32) -> Receipt {
        self.until(frame_seconds, |rig| rig.show().is_over());
        self.frame(0.0);
        self.show().receipt().unwrap().clone()
    }

    fn history(&self) -> Vec<Receipt> {
        self.get::<Session>().history.draws.iter().map(|draw| draw.receipt.clone()).collect()
    }
}

#[test]
fn the_scene_and_draw_agree_at_any_frame_rate_speed_and_order_of_names() {
    let expected = play(&lineup(2), "agree").unwrap();
    for (frame_seconds, speed) in [(1.0 / 144.0, 4.0), (0.037, 1.0), (1.3, 0.25)] {
        let mut rig = Rig::new(Scene::Pusher);
        rig.edit::<Settings>().pusher_speed = speed;
        rig.start_draw(NAMES, 2, "agree");
        assert_eq!(rig.finish_draw(frame_seconds), expected);
    }
    let mut rig = Rig::new(Scene::Pusher);
    rig.start_draw(&NAMES.lines().rev().collect::<Vec<_>>().join("\n"), 2, "agree");
    rig.finish_draw(0.5);
    let seen: Vec<_> = rig.show().wins().iter().map(|win| rig.show().name_in(win.seat)).collect();
    assert_eq!(seen, expected.winners());
}

#[test]
fn the_coins_on_screen_are_where_the_machine_has_them() {
    let mut rig = Rig::new(Scene::Pusher);
    rig.start_draw(NAMES, 1, "mirror");
    rig.until(0.05, |rig| rig.show().tick() > 300.0);
    let mut game = Game::new(&lineup(1), "mirror", Variant::Fair);
    (0..rig.show().tick() as u32).for_each(|_| game.step());
    let now = game.snapshot().coins;
    game.step();
    let (next, part, world) = (game.snapshot().coins, rig.show().tick().fract(), rig.0.world_mut());
    let mut compared = 0;
    for (&Coin(index), pose) in world
        .query::<(&Coin, &Transform)>()
        .iter(world)
        .filter(|(coin, _)| now[coin.0].state == CoinState::OnBoard)
    {
        let expected = now[index].position.lerp(next[index].position, part);
        assert!(
            Vec2::new(pose.translation.x, -pose.translation.z).distance(expected) < 0.001,
            "coin {index} is at {}, not at {expected}",
            pose.translation
        );
        compared += 1;
    }
    assert!(compared >= 7);
}

#[test]
fn two_presses_of_start_give_one_draw_and_a_replay_adds_none() {
    let mut rig = Rig::new(Scene::Pusher);
    rig.start_draw(NAMES, 1, "");
    rig.until(0.1, |rig| rig.show().tick() > 0.0);
    let seed = rig.show().bill.seed.clone();
    rig.send(PusherAction::Start);
    assert!(rig.show().tick() > 0.0);
    let receipt = rig.finish_draw(0.5);
    rig.send(PusherAction::Replay);
    assert_eq!(rig.finish_draw(0.5), receipt);
    assert_eq!(rig.history(), [play(&lineup(1), &seed).unwrap()]);
}

#[test]
fn an_absent_winner_is_replaced_by_the_next_to_fall_and_a_new_draw_leaves_winners_out() {
    let mut rig = Rig::new(Scene::Pusher);
    rig.start_draw(NAMES, 2, "absent");
    let first = rig.finish_draw(0.5);
    rig.send(PusherAction::Replace { absent: first.winner_indices()[0] });
    let longer = rig.finish_draw(0.5);
    assert_eq!(longer, play(&lineup(3), "absent").unwrap());
    let present: Vec<_> = rig.show().present_winners().map(|win| win.entrant).collect();
    assert_eq!(present, [first.winner_indices()[1], longer.winner_indices()[2]]);

    rig.send(PusherAction::DrawAgainWithoutWinners);
    assert_eq!(rig.get::<Form>().seed, "");
    rig.send(PusherAction::Start);
    let left = &rig.show().labels;
    assert!(left.len() == 3 && longer.winners().iter().all(|winner| !left.contains(winner)), "{left:?}");
}

#[test]
fn a_dropped_file_brings_up_its_names_or_its_game() {
    let folder = tempfile::tempdir().unwrap();
    let (list, receipt) = (folder.path().join("list.csv"), folder.path().join("receipt.json"));
    std::fs::write(&list, "name,tickets\n\"Lee, Ada\",3\nBo,1\n").unwrap();
    let drawn = play(&lineup(1), "dropped").unwrap();
    drawn.save(&receipt).unwrap();
    let mut rig = Rig::new(Scene::Cube);
    rig.send(FileChosen::ToOpen(list));
    rig.until(0.0, |rig| !rig.get::<Settings>().names.is_empty());
    assert_eq!(
        rig.get::<Settings>().names,
        "\"Lee, Ada\"*3\nBo".parse::<crate::draw::Roster>().unwrap().to_text()
    );
    rig.send(FileChosen::ToOpen(receipt));
    rig.until(0.0, |rig| rig.get::<Session>().game().is_some());
    assert_eq!(rig.finish_draw(0.5), drawn);
    assert_eq!(rig.history(), []);
}

#[test]
fn settings_names_and_history_are_there_next_time() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::with_store(Scene::Pusher, Store::at(home.path().into()));
    rig.edit::<Settings>().stickers = Palette::COLOUR_BLIND;
    rig.start_draw(NAMES, 1, "kept");
    let (receipt, settings) = (rig.finish_draw(0.5), rig.get::<Settings>().clone());
    drop(rig);
    let rig = Rig::with_store(Scene::Pusher, Store::at(home.path().into()));
    assert_eq!((rig.get::<Settings>(), rig.history()), (&settings, vec![receipt]));
    assert_eq!(settings.names, NAMES);
}

#[test]
fn version_1_settings_still_load() {
    const STORED: &str = include_str!("../../../tests/fixtures/v1/settings.json");
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("settings.json"), STORED).unwrap();
    let loaded = serde_json::to_value(Store::at(home.path().into()).load::<Settings>().0).unwrap();
    let stored: serde_json::Value = serde_json::from_str(STORED).unwrap();
    for (field, value) in stored["data"].as_object().unwrap() {
        assert_eq!(&loaded[field], value, "{field}");
    }
}

#[test]
fn a_hundred_scene_switches_and_draws_leave_entities_and_assets_where_they_began() {
    fn counts(rig: &mut Rig) -> [usize; 3] {
        // Dropped handles are collected over the next frames.
        (0..3).for_each(|_| rig.frame(0.0));
        let world = rig.0.world_mut();
        let entities =
            world.query_filtered::<(), Without<bevy::ecs::resource::IsResource>>().iter(world).count();
        [entities, rig.get::<Assets<Mesh>>().len(), rig.get::<Assets<StandardMaterial>>().len()]
    }
    let mut rig = Rig::new(Scene::Cube);
    let before = counts(&mut rig);
    for round in 0..100 {
        rig.edit::<NextState<Scene>>().set(Scene::Pusher);
        rig.start_draw(NAMES, 1, &round.to_string());
        rig.finish_draw(5.0);
        assert_ne!(counts(&mut rig), before);
        rig.edit::<NextState<Scene>>().set(Scene::Cube);
        assert_eq!(counts(&mut rig), before, "round {round}");
    }
    assert_eq!(rig.history().len(), 100);
}
