//! The fair draw beside the two mistakes, each with its wins against the expected band.

use bevy_egui::egui::{self, Ui};
use egui_plot::{Bar, BarChart, Line};

use super::state::Actions;
use crate::app::pusher::actions::PusherAction;
use crate::app::pusher::audit::{Audit, AuditRun};
use crate::app::pusher::playback::GameSetup;
use crate::app::pusher::view::captions;
use crate::app::ui::{theme, widgets};
use crate::draw::Variant;
use crate::draw::audit::Report;

pub(super) fn show(ui: &mut Ui, audit: &Audit, actions: &mut Actions) {
    widgets::heading(ui, t!("auditing.title"));
    let Some(run) = &audit.run else { return drop(ui.label(t!("auditing.empty"))) };
    ui.columns(run.plan.variants.len(), |columns| {
        for (index, (ui, &variant)) in columns.iter_mut().zip(&run.plan.variants).enumerate() {
            let report = run.findings.reports.get(index);
            let left_aligned = |ui: &mut Ui| widgets::card(ui, |ui| show_run(ui, run, variant, report));
            if ui.with_layout(egui::Layout::top_down(egui::Align::LEFT), left_aligned).inner {
                let fair = GameSetup::fair(run.lineup.clone(), run.plan.first_seed.to_string());
                actions.draw.push(PusherAction::WatchAuditGame(Box::new(GameSetup { variant, ..fair })));
            }
        }
    });
    ui.label(&run.findings.blind_spot);
}

/// Returns whether a game of it was asked for.
fn show_run(ui: &mut Ui, run: &AuditRun, variant: Variant, report: Option<&Report>) -> bool {
    let colour = if variant == Variant::Fair { theme::GOOD } else { theme::ERROR };
    ui.spacing_mut().item_spacing.y = 4.0;
    let title = |ui: &mut Ui| ui.label(widgets::strong(captions::variant_name(variant)).color(colour));
    let watch = egui::Sides::new()
        .shrink_left()
        .truncate()
        .show(ui, title, |ui| ui.button(t!("auditing.watch")).clicked())
        .1;
    let Some(report) = report else { return watch };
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
    widgets::chart(&format!("seats {}", report.variant), 72.0).show(ui, |plot| {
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
    widgets::chart(&format!("wins {}", report.variant), 140.0).show_grid(false).show(ui, |plot| {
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
