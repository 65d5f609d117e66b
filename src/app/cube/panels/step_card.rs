//! The card of the step that is on.

use bevy_egui::egui::{self, RichText, Sense, Ui, Vec2};

use super::input::PanelInput;
use crate::app::cube::state::Lesson;
use crate::app::cube::texts;
use crate::app::cube::view::diagram;
use crate::app::ui::{theme, widgets};
use crate::cube::Face;
use crate::solve::Stage;
use crate::solve::cfop::case_view;
use crate::solve::teaching::{Glow, domino};

pub(super) fn show(ui: &mut Ui, input: &PanelInput, lesson: &Lesson, index: usize) {
    let step = &lesson.solution.steps[index];
    ui.spacing_mut().item_spacing.y = 6.0;
    egui::Sides::new().show(
        ui,
        |ui| widgets::heading(ui, texts::step_title(lesson, index)),
        |ui| ui.label(texts::length(step)),
    );
    ui.label(texts::goal(lesson, step));
    let subject = texts::step_subject(step).map(|subject| widgets::strong(subject).color(theme::ACCENT));
    if let (Some(case), Some(subject)) = (step.case, subject.clone()) {
        ui.horizontal_top(|ui| {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(92.0), Sense::hover());
            let cube = case_view(&input.player.state(lesson.spans[index].start), step);
            diagram::paint(ui.painter(), rect, &cube, case, &input.settings.stickers);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.add(egui::Label::new(subject).wrap());
                ui.add(egui::Label::new(RichText::new(case.recognition()).small()).wrap());
                let (times, out_of) = case.odds();
                widgets::note(ui, t!("lesson.odds", times = times, out_of = out_of));
            });
        });
    } else if let Some(subject) = subject {
        ui.label(subject);
    }
    if let Some(hop) = texts::hop(lesson, input.player.cursor()) {
        widgets::callout(ui, theme::ACCENT, hop);
    }
    let emphasis = &input.look.emphasis;
    if matches!(step.stage, Stage::Eo | Stage::Dr | Stage::Orient) && input.settings.aids.highlight {
        let count = emphasis.count(Glow::Bad);
        let text = if step.stage == Stage::Eo {
            t!("lesson.bad_edges", count = count)
        } else {
            t!("lesson.bad_pieces", count = count)
        };
        widgets::callout(ui, theme::ERROR, text);
    } else if emphasis.count(Glow::Working) > 0 && step.case.is_none() {
        widgets::note(ui, t!("lesson.legend"));
    }
    show_allowed_turns(ui, input, lesson, index);
}

fn show_allowed_turns(ui: &mut Ui, input: &PanelInput, lesson: &Lesson, index: usize) {
    let Some(axes) = lesson.solution.axes else { return };
    let cube = input.player.state(lesson.spans[index].end);
    widgets::note(ui, t!("lesson.allowed"));
    ui.horizontal(|ui| {
        for face in [Face::U, Face::D, Face::R, Face::L, Face::F, Face::B] {
            let free = domino::allows_quarter_turn(lesson.solution.steps[index].stage, axes, &cube, face);
            let (text, colour) =
                if free { (face.to_string(), theme::GOOD) } else { (format!("{face}2"), theme::WARNING) };
            let (rect, _) = ui.allocate_exact_size(egui::vec2(36.0, 26.0), Sense::hover());
            ui.painter().rect_filled(rect, theme::CORNER, theme::WELL);
            ui.painter().text(rect.center(), egui::Align2::CENTER_CENTER, text, theme::bold(15.0), colour);
        }
    });
}
