//! `audit`: many games, and whether their winners are spread as they should be.

use super::names::{NamesArgs, refusal};
use crate::Cancel;
use crate::cli::report::{CommandResult, Threads, print, print_json, progress_bar};
use crate::draw::audit::{self, AuditReport, Durations};
use crate::draw::{Roster, Variant};

/// Keeps the wins by seat to a line or two. The JSON has every seat.
const MAX_SEAT_GROUPS: usize = 40;

#[derive(clap::Args, Debug)]
#[command(group = clap::ArgGroup::new("entrants").args(["players", "names"]).required(true))]
pub(crate) struct Args {
    /// Use the names 1 to N
    #[arg(long, value_name = "N", conflicts_with = "ReadingArgs")]
    players: Option<usize>,
    #[command(flatten)]
    list: NamesArgs,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The first game's seed; the others count up from it
    #[arg(long, value_name = "N", default_value_t = 0)]
    first_seed: u64,
    /// The real draw, or one of two mistakes to compare it with. Those play on the classic machine, unless --rules is given
    #[arg(long, value_name = "V", value_enum, default_value_t)]
    variant: Variant,
    #[command(flatten)]
    threads: Threads,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> CommandResult {
    let lineup = match args.players {
        Some(players) => args.list.lineup(Roster::numbered(players).map_err(refusal)?)?,
        None => args.list.require()?,
    };
    let lineup = if args.list.rules.is_some() { lineup } else { audit::lineup_for(&lineup, args.variant) };
    args.threads.install(|| {
        let (games, never) = (args.games as usize, Cancel::default());
        let bar = progress_bar(games);
        let report =
            audit::run_to_report(&lineup, args.variant, args.first_seed, games, &never, &|| bar.inc(1));
        bar.finish_and_clear();
        if args.json { print_json(&report) } else { print_report(&report, lineup.roster()) }
    })
}

fn print_report(report: &AuditReport, roster: &Roster) -> CommandResult {
    print(format_args!("{}\n", report.headline()))?;
    print("  wins  expected  95% band    entrant")?;
    for ((&wins, band), label) in report.wins.iter().zip(&report.expected).zip(roster.labels()) {
        let range = format!("{}–{}", band.low, band.high);
        let mark = if (band.low..=band.high).contains(&(wins as f64)) { ' ' } else { '!' };
        print(format_args!("{wins:>6}  {:>8.1}  {range:<9} {mark} {label}", band.mean))?;
    }
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    let AuditReport { chi_square, degrees_of_freedom, p_value, absent, escaped, timeouts, .. } = report;
    let Durations { min, median, max } = report.duration;
    let seats_per_group = report.wins_by_seat.len().div_ceil(MAX_SEAT_GROUPS);
    let groups = report.wins_by_seat.chunks(seats_per_group);
    let by_seat: Vec<String> = groups.map(|group| group.iter().sum::<usize>().to_string()).collect();
    let grouping = if seats_per_group > 1 { format!(", {seats_per_group} at a time") } else { String::new() };
    let (first_quarter, its_tickets) =
        (percent(report.first_quarter_share), percent(report.fair_first_quarter_share));
    let mut lines = vec![
        "(! is outside the band, as up to one entrant in 20 is by chance)\n".to_owned(),
        format!(
            "{}: {} players, {} games, rules {}",
            report.variant, report.players, report.games, report.rules
        ),
        format!("χ² = {chi_square:.2} (degrees of freedom: {degrees_of_freedom}), p = {p_value:.3}"),
        format!("first quarter of the list: {first_quarter} of the wins, {its_tickets} of the tickets"),
        format!("wins by seat, from the front row back{grouping}: {}", by_seat.join(" ")),
        format!("first winner after {min:.1} to {max:.1} s, median {median:.1} s"),
        format!("first winner between 8 and 48 s: {} of games", percent(report.share_8_to_48s)),
        format!("won from the back half of the seats: {} of games", percent(report.back_half_share)),
        format!("won by the half-time leader: {} of games", percent(report.halftime_leader_share)),
        format!("won from the rear half at half time: {} of games", percent(report.comeback_share)),
        format!("coins absent: {absent}, coins escaped: {escaped}, timeouts: {timeouts}"),
    ];
    if report.longest_wait > 0.0 {
        lines.push(format!(
            "longest wait between winners: {:.1} s (only first winners count above)",
            report.longest_wait
        ));
    }
    print(format_args!("{}\n\n{}\n{}", lines.join("\n"), report.verdict(), report.blind_spot()))
}
