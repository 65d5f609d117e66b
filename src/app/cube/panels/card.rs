//! The right panel: a card that says what is going on, above the solution's steps.

use bevy_egui::egui::{self, RichText, Sense, Ui, Vec2};

use super::{Bench, practice, steps};
use crate::app::cube::lesson::Lesson;
use crate::app::cube::session::{Mode, ShownCase};
use crate::app::cube::{diagram, texts};
use crate::app::ui::{theme, widgets};
use crate::cube::{Face, format_moves};
use crate::solve::cfop::case_view;
use crate::solve::teaching::{Glow, domino};
use crate::solve::{Outcome, Stage};

/// Fixed, so that the list below does not jump as steps change.
const CARD_HEIGHT: f32 = 232.0;

pub(super) fn show(ui: &mut Ui, bench: &mut Bench) {
    let session = bevy::prelude::Res::clone(&bench.session);
    match &session.mode {
        Mode::Lesson(lesson) => {
            widgets::card(ui, |ui| {
                ui.set_min_height(CARD_HEIGHT.min(ui.available_height() / 2.0));
                // A case from the browser stays on its card when it has been played.
                match lesson.current(&bench.player).or(session.shown_case.as_ref().map(|_| 0)) {
                    Some(index) => show_step(ui, bench, lesson, index),
                    None => show_ending(ui, lesson),
                }
            });
            if let Some(shown) = &session.shown_case {
                show_case_scramble(ui, bench, shown);
            }
            steps::show(ui, bench, lesson);
        }
        Mode::Practice(round) => practice::show_round(ui, bench, round),
        Mode::Primer(turn) => widgets::card(ui, |ui| {
            ui.label(RichText::new(turn.to_string()).font(theme::bold(44.0)).color(theme::ACCENT));
            ui.label(texts::describe(*turn));
            widgets::note(ui, t!("primer.clockwise"));
        }),
        Mode::Free => show_welcome(ui, bench),
    }
}

fn show_welcome(ui: &mut Ui, bench: &Bench) {
    let solved = bench.player.cube().is_solved();
    widgets::card(ui, |ui| {
        widgets::heading(ui, if solved { t!("cube.welcome") } else { t!("cube.scrambled") });
        ui.label(if solved { t!("cube.welcome_note") } else { t!("cube.scrambled_note") });
    });
    widgets::section(ui, &t!("cube.by_hand"));
    widgets::note(ui, t!("keys.mouse"));
    widgets::note(ui, t!("cube.by_keys"));
    show_played(ui, bench);
}

pub(super) fn show_played(ui: &mut Ui, bench: &Bench) {
    let played = bench.player.played();
    if !played.is_empty() {
        widgets::section(ui, &t!("cube.moves_so_far"));
        let hidden = played.len().saturating_sub(80);
        let text = format!("{}{}", if hidden > 0 { "… " } else { "" }, format_moves(&played[hidden..]));
        ui.add(egui::Label::new(RichText::new(text).monospace()).selectable(true));
    }
}

fn show_ending(ui: &mut Ui, lesson: &Lesson) {
    let (headline, detail) = texts::ending(lesson);
    let colour = if lesson.solution.outcome == Outcome::Solved { theme::GOOD } else { theme::WARNING };
    ui.label(RichText::new(headline).font(theme::bold(26.0)).color(colour));
    ui.label(detail);
    if lesson.solution.move_count() > 0 {
        widgets::note(ui, t!("lesson.again"));
    }
}

fn show_step(ui: &mut Ui, bench: &Bench, lesson: &Lesson, index: usize) {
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
            let cube = case_view(&bench.player.state(lesson.spans[index].start), step);
            diagram::paint(ui.painter(), rect, &cube, case, &bench.settings.stickers);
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
    if let Some(hop) = texts::hop(lesson, bench.player.cursor()) {
        widgets::callout(ui, theme::ACCENT, hop);
    }
    let emphasis = &bench.look.emphasis;
    if matches!(step.stage, Stage::Eo | Stage::Dr | Stage::Orient) && bench.settings.aids.highlight {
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
    show_allowed_turns(ui, bench, lesson, index);
}

/// In a domino reduction, each stage gives up the quarter turns that would undo the one before.
fn show_allowed_turns(ui: &mut Ui, bench: &Bench, lesson: &Lesson, index: usize) {
    let Some(axes) = lesson.solution.axes else { return };
    let cube = bench.player.state(lesson.spans[index].end);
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

fn show_case_scramble(ui: &mut Ui, bench: &Bench, shown: &ShownCase) {
    let Some(scramble) = shown.scramble.as_deref().map(format_moves) else { return };
    let [up, front] = [Face::U, Face::F].map(|face| bench.player.state(0).centre(face).label());
    widgets::card(ui, |ui| {
        let copy = |ui: &mut Ui| ui.button(t!("common.copy")).clicked();
        if egui::Sides::new().show(ui, |ui| ui.label(widgets::strong(t!("cases.real_cube"))), copy).1 {
            ui.ctx().copy_text(scramble.clone());
        }
        widgets::note(ui, t!("cases.hold", up = up, front = front));
        ui.add(egui::Label::new(RichText::new(&scramble).monospace()).selectable(true));
    });
}
