//! The two pages with no cube to solve: a unit's goal and idea, and its pass mark.

use std::sync::OnceLock;

use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{self, FontId, Rect, RichText, Sense, Ui, Vec2};

use crate::app::cube::course::update::CourseAction;
use crate::app::cube::notation::picture;
use crate::app::cube::panel::{Actions, PanelInput};
use crate::app::cube::texts;
use crate::app::cube::view::diagram;
use crate::app::ui::theme;
use crate::app::ui::widgets::{self, large, plain};
use crate::cube::Cube;
use crate::solve::Step;
use crate::solve::beginner::Rule;
use crate::solve::cfop::{Case, CaseSet, Slot, grouped};
use crate::teach::course::{CROSS, Standing, Unit};
use crate::teach::lesson::{rule_example, terms};
use crate::teach::training::drill::Drill;
use crate::teach::training::goal::Goal;

pub fn show_goal(ui: &mut Ui, input: &PanelInput, actions: &mut Actions, unit: &'static Unit) {
    // The first unit has the most words, and its idea must still be in view in a small window.
    let size = if unit.new_words().count() > 2 { 44.0 } else { 96.0 };
    widgets::card(ui, |ui| show_task(ui, input, unit, size));
    if unit.new_words().next().is_some() {
        widgets::section(ui, &t!("course.new_words"));
    }
    for [name, meaning] in unit.new_words() {
        let mut line = LayoutJob::default();
        line.append(&name, 0.0, TextFormat::simple(theme::bold(14.0), theme::ACCENT));
        line.append(&meaning, theme::GAP, TextFormat::simple(FontId::proportional(14.0), theme::TEXT));
        ui.label(line);
    }
    widgets::section(ui, &t!("course.idea"));
    plain(ui, unit.idea());
    if unit.letters().is_some() {
        widgets::note(ui, t!("course.try_the_pad"));
    }
    for &rule in unit.beginners_rules() {
        show_rule(ui, input, rule);
    }
    for case in unit.cases().filter(|case| case.set != CaseSet::F2l) {
        show_case(ui, input, actions, case);
    }
    // A rule's cases are only to look at: none is to be learnt by heart.
    ui.horizontal_wrapped(|ui| {
        for case in unit.cases().filter(|case| case.set == CaseSet::F2l) {
            let (rect, tile) = ui.allocate_exact_size(Vec2::splat(108.0), Sense::click());
            tile.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &case.id));
            paint_case(ui, input, rect, case);
            actions.on_click(
                tile.on_hover_text(t!("timer.watch")),
                CourseAction::ShowExample(Drill::Case(case)),
            );
        }
    });
    // The map opens any unit, so this may be the first of F2L that a student sees.
    let is_f2l = unit.cases().any(|case| case.set == CaseSet::F2l);
    if let Some(terms) = terms(CaseSet::F2l, CROSS).filter(|_| is_f2l) {
        widgets::note(ui, terms);
    }
}

fn show_rule(ui: &mut Ui, input: &PanelInput, rule: Rule) {
    static EXAMPLES: [OnceLock<(Cube, Step)>; Rule::ALL.len()] = [const { OnceLock::new() }; _];
    let (cube, step) = EXAMPLES[rule as usize].get_or_init(|| rule_example(rule, CROSS));
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(68.0), Sense::hover());
        diagram::paint(ui.painter(), rect, cube, step, &input.settings.stickers);
        ui.add(egui::Label::new(texts::with_whole_brackets(&rule.instruction(CROSS))).wrap());
    });
}

/// The goal's picture, and what to do in one line.
pub fn show_task(ui: &mut Ui, input: &PanelInput, unit: &Unit, size: f32) {
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
        paint_unit_goal(ui, input, rect, unit);
        large(ui, unit.task(), 16.0, theme::TEXT_STRONG);
    });
}

pub fn paint_unit_goal(ui: &Ui, input: &PanelInput, rect: Rect, unit: &Unit) {
    match unit.letters() {
        Some(letters) => picture::paint_turn(ui.painter(), rect, letters[0]),
        None => paint_goal(ui, input, rect, unit.goal(), &Cube::solved_on(CROSS)),
    }
}

pub fn paint_goal(ui: &Ui, input: &PanelInput, rect: Rect, goal: Goal, held: &Cube) {
    let colours = goal.picture(&held.solved_as_held());
    let is_from_below = (Goal::Cross..=Goal::TwoLayers).contains(&goal);
    let fill = |facelet: usize| {
        colours[facelet].map_or(theme::MUTED_STICKER, |colour| theme::rgb(input.settings.stickers.of(colour)))
    };
    picture::paint_cube(ui.painter(), rect, is_from_below, fill);
}

/// Returns its moves.
pub fn paint_case(ui: &Ui, input: &PanelInput, rect: Rect, case: &'static Case) -> String {
    let (cube, solution) = case.in_slot(CROSS, Slot::FrontRight, &input.trainer.own);
    let step = &solution.steps[0];
    diagram::paint(ui.painter(), rect, &cube, step, &input.settings.stickers);
    grouped(&step.moves, &step.groups)
}

fn show_case(ui: &mut Ui, input: &PanelInput, actions: &mut Actions, case: &'static Case) {
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(68.0), Sense::hover());
        let moves = texts::with_whole_brackets(&paint_case(ui, input, rect, case));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let watch = |ui: &mut Ui| {
                actions.on_click(ui.button(t!("timer.watch")), CourseAction::ShowExample(Drill::Case(case)))
            };
            egui::Sides::new().shrink_left().truncate().show(
                ui,
                |ui| ui.label(widgets::strong(case.title())),
                watch,
            );
            ui.add(egui::Label::new(RichText::new(moves).color(theme::ACCENT)).wrap());
        });
    });
}

pub fn show_test(ui: &mut Ui, input: &PanelInput, actions: &mut Actions, unit: &Unit) {
    widgets::card(ui, |ui| show_task(ui, input, unit, 96.0));
    let mark = match (unit.pass_mark.needed, unit.pass_mark.of) {
        (1, 1) => t!("course.mark.one"),
        (needed, of) => t!("course.mark.several", needed = needed, of = of),
    };
    large(ui, mark, 18.0, theme::ACCENT);
    if unit.letters().is_some() {
        plain(ui, t!("course.mark.letters"));
    }
    if let Some(spare) = unit.spare_turns {
        plain(ui, t!("course.mark.turns", spare = texts::moves(spare)));
    }
    if unit.is_whole_solve() {
        plain(ui, t!("course.mark.tests_out"));
    }
    if unit.has_real_cube_test() {
        show_cube_choice(ui, input, actions);
        if input.form.learns_on_real_cube {
            widgets::note(ui, t!("course.mark.real_cube"));
        }
    } else if input.form.learns_on_real_cube {
        widgets::note(ui, t!("course.mark.on_screen"));
    }
    if input.trainer.student().standing(unit) == Standing::Passed {
        widgets::callout(ui, theme::GOOD, t!("course.passed_before"));
    }
}

pub fn show_cube_choice(ui: &mut Ui, input: &PanelInput, actions: &mut Actions) {
    let mut is_real = input.form.learns_on_real_cube;
    ui.horizontal(|ui| {
        widgets::choice(ui, &mut is_real, false, t!("trainer.exercise.on-screen"));
        widgets::choice(ui, &mut is_real, true, t!("trainer.exercise.real-cube"));
    });
    actions.if_changed(&input.form.learns_on_real_cube, is_real, CourseAction::UseRealCube);
}
