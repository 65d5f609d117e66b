use std::sync::LazyLock;

use super::*;
use crate::Cancel;
use crate::draw::audit::{self, statistics};
use crate::draw::{CoinState, Entrant, Roster, verify};

fn lineup(entrants: impl IntoIterator<Item = (&'static str, u32)>, winners: usize) -> Lineup {
    let entrants = entrants.into_iter().map(|(name, tickets)| Entrant::new(name, tickets));
    Lineup::new(Roster::new(entrants).unwrap(), winners).unwrap().with_rules(Rules::V2).unwrap()
}

fn numbered(players: usize, winners: usize) -> Lineup {
    Lineup::new(Roster::numbered(players).unwrap(), winners).unwrap().with_rules(Rules::V2).unwrap()
}

const LARGE: usize = 1001;
/// The heats of any list of that many coins, with the seed "heats".
static HEATS: LazyLock<Vec<Heat>> =
    LazyLock::new(|| Game::new(&numbered(LARGE, 1), "heats", Variant::Fair).heats().to_vec());

fn played_after_heats(lineup: &Lineup, absences: usize) -> Game {
    let mut game = Game::after_heats::<BareRapier>(lineup, "heats", Variant::Fair, HEATS.clone());
    while game.is_playing_for(absences) {
        game.step();
    }
    game
}

/// If this fails, old receipts no longer verify. Leave the figures, and put the change in a new rules version.
#[test]
fn golden_games_of_rules_2() {
    let seen = |receipt: Receipt| (receipt.winner_indices().to_vec(), receipt.paths_digest[..16].to_owned());
    let games = [(2, 2, "two"), (20, 3, "0"), (40, 1, "하늘"), (200, 5, "crowd")];
    let mut results =
        games.map(|(players, winners, seed)| seen(play(&numbered(players, winners), seed).unwrap())).to_vec();
    // The last of these winners falls in the second final.
    let (winners, paths_digest) = seen(played_after_heats(&numbered(LARGE, 101), 0).receipt().unwrap());
    results.push((vec![winners[0], winners[100]], paths_digest));
    let golden: [(&[usize], &str); 5] = [
        (&[0, 1], "bc89cc4865debcfa"),
        (&[16, 3, 18], "46ad8337d92385a1"),
        (&[27], "ba094c52ce7f3479"),
        (&[77, 69, 34, 56, 101], "2b48943929252776"),
        (&[943, 505], "49ac8956dea5dd29"),
    ];
    assert_eq!(results, golden.map(|(winners, digest)| (winners.to_vec(), digest.to_owned())));
}

#[test]
fn the_gate_holds_every_named_coin_while_the_turntables_carry_them_round() {
    for players in [2, 20, 300] {
        let mut game = Game::new(&numbered(players, 1), "gate", Variant::Fair);
        let mixer = game.board().mixer.unwrap();
        let mut spans = vec![(f32::MAX, f32::MIN); players];
        while game.tick() + 1 < mixer.gate_tick {
            game.step();
            for (coin, (nearest, farthest)) in game.snapshot().coins.iter().zip(&mut spans) {
                assert_eq!(coin.state == CoinState::OnBoard, game.tick() >= 30, "all land together");
                (*nearest, *farthest) = (nearest.min(coin.position.y), farthest.max(coin.position.y));
            }
        }
        assert!(spans.iter().all(|&(nearest, _)| nearest > mixer.gate_y), "{players}");
        let carried = spans.iter().filter(|(nearest, farthest)| farthest - nearest > mixer.radius).count();
        assert!(2 * carried >= players, "{carried} of {players}");
    }
}

#[test]
fn a_coin_can_win_from_the_back() {
    let report = audit::run_to_report(&numbered(20, 1), Variant::Fair, 0, 100, &Cancel::default(), &|| ());
    assert!(report.back_half_share >= 0.3 && report.comeback_share >= 0.2, "{report:?}");
    assert_eq!((report.share_8_to_48s, report.absent, report.escaped, report.timeouts), (1.0, 0, 0, 0));
}

#[test]
fn every_coin_plays_its_heat_and_the_heats_know_no_names() {
    let mut seats: Vec<usize> = HEATS.iter().flat_map(|heat| heat.order.clone()).collect();
    seats.sort();
    assert!(seats.into_iter().eq(0..LARGE) && HEATS.iter().all(|heat| heat.escaped == 0));
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let other =
        one_thread.install(|| Game::new(&lineup([("Ada", 1000), ("Bo", 1)], 2), "heats", Variant::Fair));
    assert_eq!(other.heats(), &HEATS[..]);
}

#[test]
fn the_finals_put_every_seat_in_one_order_whoever_sits_there() {
    let everyone = played_after_heats(&numbered(LARGE, LARGE), 0);
    let order: Vec<usize> = everyone.falls().iter().map(|win| win.seat).collect();
    assert_eq!((order.len(), everyone.final_number(), everyone.escaped()), (LARGE, 1, 0));
    assert!(everyone.falls().is_sorted_by_key(|win| win.tick));
    assert!(order[..100].iter().all(|seat| HEATS.iter().any(|heat| heat.order[..50].contains(seat))));

    // As from a hat: an entrant's place is that of its first seat in the order.
    let game = played_after_heats(&lineup([("Ada", 900), ("Bo", 100), ("Cy", 1)], 3), 0);
    let mut expected: Vec<usize> = (0..3).collect();
    expected.sort_by_key(|&entrant| order.iter().position(|&seat| game.owners()[seat] == entrant));
    assert_eq!(game.receipt().unwrap().winner_indices(), expected);
}

#[test]
fn whichever_seat_wins_after_heats_each_ticket_is_as_likely_to_be_in_it() {
    let lineup = lineup([("Ada", 700), ("Bo", 200), ("Cy", 100), ("Di", 1)], 1);
    let seat = played_after_heats(&lineup, 0).falls()[0].seat;
    let mut wins = [0; 4];
    for seed in 0..50_000 {
        wins[seating(&lineup, &seed.to_string(), Variant::Fair)[seat]] += 1;
    }
    let chances = [700.0, 200.0, 100.0, 1.0].map(|tickets| tickets / LARGE as f64);
    let p = statistics::p_value(statistics::chi_square(&wins, &chances), 3);
    assert!(p > 0.001, "{wins:?}");
}

#[test]
fn a_replacement_can_come_from_the_next_final_and_its_receipt_verifies() {
    let game = played_after_heats(&numbered(LARGE, 100), 1);
    let receipt = game.plain_receipt(&Absences::of(vec![game.falls()[3].entrant])).unwrap();
    assert_eq!((game.final_number(), receipt.winner_indices()[3]), (1, game.falls()[100].entrant));
    assert_eq!(verify(&Receipt::from_json(receipt.to_json().as_bytes()).unwrap()).unwrap(), []);
    assert!(receipt.lineup().unwrap().with_rules(Rules::V1).is_err(), "too many for rules 1");
}

#[test]
fn a_stuck_heat_is_an_error_and_not_a_winner() {
    let mut heats = HEATS.clone();
    heats[1] = Heat { order: Vec::new(), timed_out: true, ..heats[1].clone() };
    let game = Game::after_heats::<BareRapier>(&numbered(LARGE, 1), "heats", Variant::Fair, heats);
    assert_eq!(game.play_out(), Err(DrawError::TimedOut));
}
