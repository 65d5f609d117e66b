use super::*;
use crate::draw::{Roster, Snapshot, Win, play};

fn numbered(players: usize) -> Lineup {
    Lineup::new(Roster::numbered(players).unwrap(), 1).unwrap()
}

fn report_of(lineup: &Lineup, wins: &[usize]) -> AuditReport {
    let mut tally = Tally::new(lineup, Variant::Fair);
    let entrants = wins.iter().enumerate().flat_map(|(entrant, &count)| std::iter::repeat_n(entrant, count));
    for (game, entrant) in entrants.enumerate() {
        tally.add(GameRecord {
            game,
            first_win: Some(Win { entrant, seat: 0, coin: 0, tick: 60 * (game as u32 + 1) }),
            halftime_leader_won: game % 4 == 0,
            is_comeback: game % 10 == 1,
            ..GameRecord::default()
        });
    }
    tally.report()
}

#[test]
fn the_games_are_those_of_the_draw_on_any_number_of_threads() {
    let lineup = numbered(6);
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| run_to_report(&lineup, Variant::Fair, 41, 5, &Cancel::default(), &|| ()))
    });
    assert_eq!(one, three);
    let drawn =
        (41..46).map(|seed: u32| play(&lineup, &seed.to_string()).unwrap().winners().first().cloned());
    assert_eq!(one.winners, drawn.collect::<Vec<_>>());
}

#[test]
fn cancelling_stops_an_endless_audit() {
    let cancel = Cancel::default();
    let report =
        run_to_report(&numbered(2), Variant::Fair, u64::MAX, usize::MAX, &cancel, &|| cancel.cancel());
    assert!((1..=rayon::current_num_threads()).contains(&report.games));
}

#[test]
fn coins_that_land_one_by_one_miss_a_large_game() {
    let report = run_to_report(&numbered(250), Variant::Sequential, 0, 1, &Cancel::default(), &|| ());
    assert!(report.absent > 0 && report.verdict().contains(&report.absent.to_string()));
}

#[test]
fn wins_are_judged_against_tickets() {
    let lineup = Lineup::new("Ada*3\nBo".parse().unwrap(), 1).unwrap();
    let even = report_of(&lineup, &[75, 25]);
    assert_eq!((even.chi_square, even.p_value, even.expected[0].mean), (0.0, 1.0, 75.0));
    assert_eq!(
        (even.first_quarter_share, even.halftime_leader_share, even.share_8_to_48s),
        (0.75, 0.25, 0.41)
    );
    assert_eq!(even.duration, Durations { min: 1.0, median: 50.0, max: 100.0 });
    assert!(even.verdict().starts_with("No sign of bias"));
    assert!(report_of(&lineup, &[65, 35]).verdict().starts_with("Somewhat uneven"));
    assert!(report_of(&lineup, &[50, 50]).verdict().starts_with("Biased"));
    assert_eq!((even.comeback_share, even.rules), (0.1, 2));
}

#[test]
fn the_headline_says_when_it_is_too_early() {
    let lineup = Lineup::new("Ada*3\nBo".parse().unwrap(), 1).unwrap();
    for (wins, headline) in [
        ([0, 0], "Too early to tell"),
        ([1, 4], "Too early to tell"),
        ([14, 5], "Too early to tell"),
        ([15, 5], "as evenly as chance"),
        ([65, 35], "once in 48 audits"),
        ([0, 9], "far more often"),
        ([50, 50], "far more often"),
    ] {
        let report = report_of(&lineup, &wins);
        assert!(report.headline().contains(headline), "{wins:?}: {}", report.headline());
    }
    let early = report_of(&lineup, &[3, 1]).verdict();
    assert!(early.starts_with("Too early") && early.contains("fewer than 20 games"), "{early}");
}

#[test]
fn half_time_figures_match_a_second_look_at_the_same_games() {
    let (lineup, mut seen) = (numbered(3), Vec::new());
    for seed in 0..24 {
        let new_game = || Game::new(&lineup, &seed.to_string(), Variant::Fair);
        let record = GameRecord::of(0, new_game(), &Cancel::default()).unwrap();
        let (win, mut game) = (record.first_win.unwrap(), new_game());
        for _ in 0..win.tick / 2 {
            game.step();
        }
        let Snapshot { coins, .. } = game.snapshot();
        let ahead = coins[..3].iter().filter(|coin| coin.position.y < coins[win.seat].position.y).count();
        assert_eq!((record.halftime_leader_won, record.is_comeback), (ahead == 0, ahead == 2), "{seed}");
        seen.push(ahead);
    }
    assert!((0..3).all(|ahead| seen.contains(&ahead)), "{seen:?}");
}

#[test]
fn an_empty_tally_has_a_report() {
    let report = report_of(&numbered(1000), &[]);
    assert_eq!((report.games, report.p_value), (0, 1.0));
    assert!(!serde_json::to_string(&report).unwrap().contains("null"));
    assert!(report.verdict().starts_with("No games") && report.blind_spot().starts_with("So few games"));
}
