//! What a dealt cube was: its picture, its name, what tells it, and its moves.

use bevy_egui::egui::{self, RichText, Sense, Ui, Vec2};

use crate::app::cube::panel::PanelInput;
use crate::app::cube::texts;
use crate::app::cube::view::diagram;
use crate::app::ui::{theme, widgets};
use crate::solve::cfop::grouped;
use crate::teach::lesson::look;
use crate::teach::training::drill::DealtCube;

pub fn show(ui: &mut Ui, input: &PanelInput, round: &DealtCube, diagram_size: f32) {
    let Some(step) = round.model.steps.first() else { return };
    ui.horizontal_top(|ui| {
        if step.case.is_some() {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(diagram_size), Sense::hover());
            diagram::paint(ui.painter(), rect, &round.start, step, &input.settings.stickers);
        }
        ui.vertical(|ui| {
            widgets::heading(ui, texts::drill(round.drill));
            if let Some(seen) = look(&round.start, round.cross, step) {
                widgets::note(ui, seen.words);
            }
        });
    });
    let moves = texts::with_whole_brackets(&grouped(&step.moves, &step.groups));
    ui.add(
        egui::Label::new(RichText::new(moves).font(theme::bold(diagram_size / 5.5)).color(theme::ACCENT))
            .wrap(),
    );
}
