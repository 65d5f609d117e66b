//! The lab's table and histograms.

use bevy_egui::egui::{self, Ui};

use super::update::LabAction;
use crate::app::cube::lesson::search_texts;
use crate::app::cube::panel::{Actions, PanelInput};
use crate::app::cube::texts;
use crate::app::cube::view::charts;
use crate::app::ui::{theme, widgets};
use crate::solve::Stage;
use crate::solve::survey::{Spread, Summary, SurveyedMethod};

pub fn show(ui: &mut Ui, input: &PanelInput, actions: &mut Actions) {
    widgets::heading(ui, t!("lab.title"));
    let Some(run) = &input.lab.run else { return drop(ui.label(t!("lab.empty"))) };
    ui.add(
        egui::Label::new(widgets::weak(t!("lab.run_note", cubes = run.cubes, seed = run.seed)))
            .selectable(true),
    );
    let rect = widgets::canvas(ui, charts::lab::height(run));
    charts::lab::paint(ui.painter(), rect, 1.0, run);
    let mut picked = None;
    egui::ScrollArea::horizontal().show(ui, |ui| {
        egui::Grid::new("lab table").striped(true).spacing([18.0, 6.0]).show(ui, |ui| {
            for title in
                [t!("cube.method"), t!("lab.solved"), t!("lab.moves"), t!("lab.time"), t!("lab.watch")]
            {
                ui.label(widgets::weak(title));
            }
            ui.end_row();
            for (index, (entry, summary)) in run.entries.iter().zip(&run.summaries).enumerate() {
                picked = show_row(ui, index, entry, summary).map(|cube| (cube, *entry)).or(picked);
                ui.end_row();
            }
        });
    });
    if let Some((cube, entry)) = picked {
        actions.push(LabAction::ShowTrial(cube, entry));
    }
}

/// Returns the cube that was picked to watch.
fn show_row(ui: &mut Ui, index: usize, entry: &SurveyedMethod, summary: &Summary) -> Option<usize> {
    ui.vertical(|ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.label(widgets::strong(search_texts::surveyed_method(entry)).color(theme::series(index)));
        let stages =
            summary.by_stage.iter().map(|&(stage, mean)| format!("{} {mean:.1}", texts::stage(stage)));
        ui.label(widgets::weak(stages.collect::<Vec<_>>().join(" · ")));
    });
    ui.label(format!("{:.1}%", 100.0 * summary.solved as f64 / summary.tried.max(1) as f64));
    let spread = |spread: &Option<Spread>, scale: f64, [ends, mean]: [usize; 2]| match spread {
        Some(s) => {
            format!("{:.ends$} / {:.mean$} / {:.ends$}", s.least * scale, s.mean * scale, s.most * scale)
        }
        None => "–".to_owned(),
    };
    ui.label(spread(&summary.moves, 1.0, [0, 2]));
    ui.label(spread(&summary.seconds, 1000.0, [1, 1]));
    let mut picked = None;
    ui.horizontal(|ui| {
        for (label, cube) in [(t!("lab.best"), summary.best), (t!("lab.worst"), summary.worst)] {
            if cube.is_some() && ui.button(label).clicked() {
                picked = cube;
            }
        }
        let mut stages: Vec<Stage> = summary.stuck.iter().map(|&(_, stage)| stage).collect();
        stages.sort_by_key(|&stage| stage as usize);
        stages.dedup();
        for stage in stages {
            let cubes = summary.stuck.iter().filter(|(_, other)| *other == stage).map(|&(cube, _)| cube);
            let label = t!("lab.stuck", stage = texts::stage(stage), count = cubes.clone().count());
            if ui.button(egui::RichText::new(label).color(theme::WARNING)).clicked() {
                picked = cubes.min();
            }
        }
    });
    picked
}
