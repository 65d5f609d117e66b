//! The pages of a solve: the hold, one move, a check after each step, and the end.

use std::ops::Range;

use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{self, FontId, RichText, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::frame::{self, Buttons};
use crate::app::cube::follow::route::{Route, RoutePage};
use crate::app::cube::follow::update::FollowAction;
use crate::app::cube::lesson::state::Lesson;
use crate::app::cube::panel::{Actions, PanelInput};
use crate::app::cube::texts;
use crate::app::cube::view::materials::MOVE_COLOUR;
use crate::app::cube::view::stickers;
use crate::app::settings::Palette;
use crate::app::ui::{theme, widgets};
use crate::cube::moves::Span;
use crate::cube::{Cube, Face, format_moves};
use crate::solve::Step;
use crate::teach::lesson::directions;

/// Fixed, so that nothing below it jumps from one move to the next.
const MOVE_CARD_HEIGHT: f32 = 168.0;
const LETTER_WIDTH: f32 = 124.0;
const MOST_MOVES_SHOWN: usize = 32;
const SIDE_SIZE: f32 = 132.0;

pub fn show(ui: &mut Ui, input: &PanelInput, actions: &mut Actions, route: &Route, lesson: &Lesson) {
    let (number, total) = route.step_number();
    let (title, count) = match *route.page() {
        RoutePage::Move { step, .. } | RoutePage::Check { step } => {
            (texts::step_title(lesson, step), t!("follow.count", number = number, total = total))
        }
        RoutePage::Hold | RoutePage::End => (t!("follow.title").into_owned(), "".into()),
    };
    frame::show_title(ui, actions, &title, &count);
    ui.add(egui::ProgressBar::new(route.share_done()).desired_height(6.0).fill(theme::ACCENT));
    buttons(route, lesson).show(ui, actions);
    let (cube, palette) = (input.player.state(route.place()), &input.settings.stickers);
    widgets::scrolling(ui, "route", |ui| match route.page() {
        RoutePage::Hold => {
            frame::large(ui, t!("follow.hold"), 26.0, theme::TEXT_STRONG);
            widgets::card(ui, |ui| frame::show_hold(ui, palette, &cube, 18.0));
            frame::plain(ui, t!("follow.hold_note"));
            show_sides(ui, palette, &cube);
            widgets::note(ui, t!("follow.keys"));
        }
        RoutePage::Move { step, moves } => {
            show_move(ui, input, moves.clone());
            show_reason(ui, lesson, *step, moves.start);
        }
        RoutePage::Check { .. } => {
            frame::large(ui, t!("follow.check"), 26.0, theme::TEXT_STRONG);
            widgets::card(ui, |ui| frame::show_hold(ui, palette, &cube, 18.0));
            frame::plain(ui, t!("follow.check_note"));
            show_sides(ui, palette, &cube);
        }
        RoutePage::End => show_ending(ui, lesson),
    });
}

fn buttons(route: &Route, lesson: &Lesson) -> Buttons {
    let main = |text, action| {
        Buttons::new(text, action).with_if(!route.is_at_start(), t!("follow.back"), FollowAction::Back)
    };
    match route.page() {
        RoutePage::Hold => {
            main(t!("follow.ready"), FollowAction::Next).with(t!("follow.differs"), FollowAction::EnterAgain)
        }
        RoutePage::Move { .. } => main(t!("follow.done"), FollowAction::Next)
            .with(t!("follow.show_me"), FollowAction::ShowMe)
            .with(t!("follow.lost"), FollowAction::EnterAgain),
        RoutePage::Check { .. } => main(t!("follow.matches"), FollowAction::Next)
            .with(t!("follow.differs"), FollowAction::EnterAgain),
        RoutePage::End if lesson.solution.solves() => main(t!("follow.another"), FollowAction::EnterAgain),
        RoutePage::End => main(t!("follow.finish_as_beginner"), FollowAction::FinishAsBeginner),
    }
}

fn show_move(ui: &mut Ui, input: &PanelInput, places: Range<usize>) {
    let [before, after] = [places.start, places.end].map(|place| input.player.state(place));
    let moves = &input.player.moves()[places];
    let is_rotation = moves[0].span() == Span::Whole;
    // A change of hold has a card of another colour, or it would be taken for one more turn.
    let fill = if is_rotation { theme::CARD.lerp_to_gamma(MOVE_COLOUR, 0.2) } else { theme::CARD };
    theme::card().fill(fill).show(ui, |ui| {
        ui.set_min_size(vec2(ui.available_width(), MOVE_CARD_HEIGHT));
        ui.horizontal_top(|ui| {
            let font = theme::bold(if moves.len() > 1 { 40.0 } else { 76.0 });
            let letters = RichText::new(format_moves(moves)).font(font).color(MOVE_COLOUR);
            ui.add_sized([LETTER_WIDTH, 122.0], egui::Label::new(letters).truncate());
            ui.vertical(|ui| {
                ui.add_space(theme::GAP * 2.0);
                if is_rotation {
                    frame::large(ui, t!("follow.whole_cube"), 26.0, theme::TEXT_STRONG);
                    frame::plain(ui, directions::change_of_hold(&before, &after));
                } else {
                    frame::large(ui, directions::turn(moves[0]), 26.0, theme::TEXT_STRONG);
                    let is_half = moves[0].quarters().abs() == 2;
                    frame::plain(ui, if is_half { t!("direction.half") } else { t!("direction.quarter") });
                }
            });
        });
        // A wide or a slice turn moves centres too, so it is the hold after the move.
        if [Face::U, Face::F].iter().any(|&face| before.centre(face) != after.centre(face)) {
            ui.horizontal(|ui| {
                ui.label(t!("follow.then"));
                frame::show_hold(ui, &input.settings.stickers, &after, 17.0);
            });
        } else {
            frame::show_hold(ui, &input.settings.stickers, &before, 14.0);
        }
    });
}

/// What the move is for, where it is in its step, and the rule to use next time.
fn show_reason(ui: &mut Ui, lesson: &Lesson, index: usize, place: usize) {
    let (step, done) = (&lesson.solution.steps[index], place - lesson.spans[index].start);
    if let Some(group) = lesson.groups[index].iter().find(|group| group.moves.contains(&done)) {
        frame::large(ui, texts::purpose(group, done), 17.0, theme::ACCENT);
    }
    ui.label(moves_of(step, done));
    ui.separator();
    if let Some(subject) = texts::step_subject(step) {
        let is_outlined = step.piece.is_some() || step.pair.is_some();
        widgets::section(
            ui,
            &if is_outlined { t!("follow.outlined", pieces = subject) } else { subject.into() },
        );
    }
    frame::plain(ui, texts::goal(lesson, step));
}

fn moves_of(step: &Step, done: usize) -> LayoutJob {
    let mut job = LayoutJob::default();
    for run in texts::unbroken_runs(texts::page_of(done, step.moves.len(), MOST_MOVES_SHOWN), &step.groups) {
        for offset in run.clone() {
            let gap = if offset + 1 == run.end { "  " } else { "\u{a0}" };
            let format = TextFormat::simple(FontId::proportional(18.0), texts::move_colour(offset, done));
            job.append(&(texts::token(step, offset) + gap), 0.0, format);
        }
    }
    job
}

/// The three sides that the 3D cube shows, flat.
fn show_sides(ui: &mut Ui, palette: &Palette, cube: &Cube) {
    ui.columns_const(|columns: &mut [Ui; 3]| {
        for (ui, face) in columns.iter_mut().zip([Face::U, Face::F, Face::R]) {
            ui.vertical_centered(|ui| {
                let name = texts::capitalised(&t!(format!("side.{face}")));
                ui.label(widgets::strong(&name));
                let colours: [_; 9] =
                    std::array::from_fn(|square| cube.colour_at(face as usize * 9 + square));
                let (rect, response) = ui.allocate_exact_size(Vec2::splat(SIDE_SIZE), Sense::hover());
                stickers::paint_face(ui.painter(), rect, palette, colours.map(Some));
                let spoken = || format!("{name}: {}", colours.map(|colour| colour.label()).join(" "));
                response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, spoken()));
            });
        }
    });
}

fn show_ending(ui: &mut Ui, lesson: &Lesson) {
    let (headline, detail) = texts::ending(lesson);
    let is_solved = lesson.solution.solves();
    if is_solved && lesson.solution.move_count() > 0 {
        frame::large(ui, t!("follow.solved"), 40.0, theme::GOOD);
        frame::plain(ui, t!("follow.solved_note"));
    } else {
        frame::large(ui, headline, 40.0, if is_solved { theme::GOOD } else { theme::WARNING });
        frame::plain(ui, if is_solved { t!("follow.mix_it").into_owned() } else { detail });
    }
}
