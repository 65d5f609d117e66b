use super::*;
use crate::draw::{Roster, play};

fn numbered(players: usize) -> Lineup {
    Lineup::new(Roster::numbered(players).unwrap(), 1).unwrap()
}

fn report_of(lineup: &Lineup, wins: &[usize]) -> Report {
    let mut tally = Tally::new(lineup, Variant::Fair);
    let entrants = wins.iter().enumerate().flat_map(|(entrant, &count)| std::iter::repeat_n(entrant, count));
    for (game, entrant) in entrants.enumerate() {
        tally.add(GameRecord {
            game,
            first_win: Some(Win { entrant, seat: 0, tick: 60 * (game as u32 + 1) }),
            halftime_leader_won: game % 4 == 0,
            longest_wait_ticks: 0,
            absent: 0,
            escaped: 0,
            timed_out: false,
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
    assert!(report_of(&lineup, &[3, 1]).verdict().contains("only rough"));
}

#[test]
fn an_empty_tally_has_a_report() {
    let report = report_of(&numbered(1000), &[]);
    assert_eq!((report.games, report.p_value), (0, 1.0));
    assert!(!serde_json::to_string(&report).unwrap().contains("null"));
    assert!(report.verdict().starts_with("No games") && report.blind_spot().starts_with("So few games"));
}
