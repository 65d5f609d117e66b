//! The audit: the fair draw beside the two mistakes, each with its wins against the expected band.

use bevy_egui::egui::{self, Ui};
use egui_plot::{Bar, BarChart, Line};

use super::Bench;
use crate::app::pusher::audit::{AuditRun, Findings};
use crate::app::pusher::show::Playbill;
use crate::app::pusher::{PusherAction, captions};
use crate::app::ui::{theme, widgets};
use crate::draw::audit::Report;
use crate::draw::{Lineup, MAX_COINS, Roster, Variant};

pub(super) struct Plan {
    own_list: bool,
    players: usize,
    games: usize,
    first_seed: u32,
    variants: [bool; 3],
}

impl Default for Plan {
    fn default() -> Plan {
        Plan { own_list: false, players: 20, games: 300, first_seed: 0, variants: [true; 3] }
    }
}

pub(super) fn show_controls(ui: &mut Ui, bench: &mut Bench, plan: &mut Plan) {
    widgets::note(ui, t!("auditing.how"));
    let own = bench.session.reading.iter().flatten().next().map(|reading| &reading.roster);
    plan.own_list &= own.is_some();
    ui.add_enabled(own.is_some(), egui::Checkbox::new(&mut plan.own_list, t!("auditing.own_list")));
    if !plan.own_list {
        widgets::row(ui, t!("auditing.players"), |ui| {
            ui.add(egui::DragValue::new(&mut plan.players).range(2..=MAX_COINS))
        });
    }
    widgets::row(ui, t!("auditing.games"), |ui| {
        ui.add(egui::DragValue::new(&mut plan.games).range(1..=100_000))
    });
    widgets::row(ui, t!("auditing.first_seed"), |ui| ui.add(egui::DragValue::new(&mut plan.first_seed)));
    for (variant, ticked) in Variant::ALL.into_iter().zip(&mut plan.variants) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.checkbox(ticked, captions::variant_name(variant));
            widgets::note(ui, t!(format!("variant_note.{}", variant.name())));
        });
    }
    let runs = &mut bench.audits.0;
    if runs.iter().any(AuditRun::is_running) {
        if widgets::progress(
            ui,
            runs.iter().map(AuditRun::played).sum(),
            runs.iter().map(|run| run.games).sum(),
        ) {
            runs.iter().for_each(AuditRun::cancel);
        }
    } else if widgets::main_button(ui, &t!("auditing.run"), plan.variants.contains(&true)).clicked() {
        let roster = own.filter(|_| plan.own_list).cloned().or_else(|| Roster::numbered(plan.players).ok());
        let Some(lineup) = roster.and_then(|roster| Lineup::new(roster, 1).ok()) else { return };
        let variants = Variant::ALL.into_iter().zip(plan.variants).filter(|&(_, ticked)| ticked);
        *runs = variants
            .map(|(variant, _)| AuditRun::start(lineup.clone(), variant, plan.first_seed.into(), plan.games))
            .collect();
    }
}

pub(super) fn show_results(ui: &mut Ui, bench: &mut Bench) {
    widgets::heading(ui, t!("auditing.title"));
    let runs = &bench.audits.0;
    let Some(first) = runs.first() else { return drop(ui.label(t!("auditing.empty"))) };
    ui.columns(runs.len(), |columns| {
        for (ui, run) in columns.iter_mut().zip(runs) {
            let left_aligned = |ui: &mut Ui| widgets::card(ui, |ui| show_run(ui, run));
            if ui.with_layout(egui::Layout::top_down(egui::Align::LEFT), left_aligned).inner {
                let bill = Playbill::fair(run.lineup.clone(), run.first_seed.to_string());
                bench.actions.write(PusherAction::Watch(Playbill { variant: run.variant, ..bill }));
            }
        }
    });
    if let Some(findings) = &first.findings {
        ui.label(&findings.blind_spot);
    }
}

/// Returns whether a game of it was asked for.
fn show_run(ui: &mut Ui, run: &AuditRun) -> bool {
    let colour = if run.variant == Variant::Fair { theme::GOOD } else { theme::ERROR };
    ui.spacing_mut().item_spacing.y = 4.0;
    let title = |ui: &mut Ui| ui.label(widgets::strong(captions::variant_name(run.variant)).color(colour));
    let watch = egui::Sides::new()
        .shrink_left()
        .truncate()
        .show(ui, title, |ui| ui.button(t!("auditing.watch")).clicked())
        .1;
    let Some(Findings { report, .. }) = &run.findings else { return watch };
    widgets::note(ui, t!("auditing.by_entrant", games = report.games));
    show_wins(ui, run, report);
    let p_value =
        if report.p_value < 0.001 { "< 0.001".to_owned() } else { format!("= {:.3}", report.p_value) };
    ui.label(widgets::strong(format!("χ² = {:.1}    p {p_value}", report.chi_square)));
    let seconds = &report.duration;
    for line in [
        t!(
            "auditing.first_quarter",
            share = percent(report.first_quarter_share),
            fair = percent(report.fair_first_quarter_share)
        ),
        t!(
            "auditing.duration",
            min = format!("{:.0}", seconds.min),
            median = format!("{:.0}", seconds.median),
            max = format!("{:.0}", seconds.max)
        ),
        t!("auditing.faults", absent = report.absent, escaped = report.escaped, timeouts = report.timeouts),
    ] {
        ui.label(egui::RichText::new(line).small());
    }
    widgets::note(ui, t!("auditing.by_seat"));
    let seats = (1..)
        .zip(&report.wins_by_seat)
        .map(|(seat, &wins)| Bar::new(f64::from(seat), wins as f64).width(0.8));
    widgets::chart(&format!("seats {}", run.variant.name()), 72.0).show(ui, |plot| {
        plot.bar_chart(BarChart::new(
            "",
            seats.map(|bar| bar.fill(theme::TEXT_WEAK).stroke(egui::Stroke::NONE)).collect(),
        ));
    });
    ui.label(egui::RichText::new(report.verdict()).size(13.0));
    watch
}

fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

fn show_wins(ui: &mut Ui, run: &AuditRun, report: &Report) {
    let entrants = run.lineup.roster().entrants();
    let bars = report.wins.iter().zip(&report.expected).enumerate().map(|(index, (&wins, band))| {
        let colour =
            if (band.low..=band.high).contains(&(wins as f64)) { theme::ACCENT } else { theme::WARNING };
        Bar::new(index as f64 + 1.0, wins as f64)
            .width(0.8)
            .name(&entrants[index].name)
            .fill(colour)
            .stroke(egui::Stroke::NONE)
    });
    widgets::chart(&format!("wins {}", run.variant.name()), 140.0).show_grid(false).show(ui, |plot| {
        plot.bar_chart(BarChart::new("", bars.collect()));
        for high in [false, true] {
            let steps = (1..).zip(&report.expected).flat_map(|(place, band)| {
                [-0.5, 0.5].map(|side| [f64::from(place) + side, if high { band.high } else { band.low }])
            });
            plot.line(
                Line::new("", steps.collect::<Vec<_>>())
                    .color(theme::TEXT_STRONG)
                    .width(1.0)
                    .allow_hover(false),
            );
        }
    });
}
