//! Text over the scene: the step, the case and the moves for an audience.

use std::ops::Range;

use bevy_egui::egui::{Align, Align2, Rect, Vec2, vec2};

use super::frame::Frame;
use super::look::{CubeLook, ROTATION_COLOUR};
use super::{charts, diagram, workings};
use crate::app::cube::follow::state::{Follow, FollowScreen};
use crate::app::cube::lab::state::LabRun;
use crate::app::cube::lesson::narration::Narration;
use crate::app::cube::lesson::state::Lesson;
use crate::app::cube::mode::Mode;
use crate::app::cube::player::state::CubePlayer;
use crate::app::cube::practice::state::Practice;
use crate::app::cube::state::CubeState;
use crate::app::cube::{course, follow, texts};
use crate::app::settings::Palette;
use crate::app::ui::caption::{Captions, Words, words};
use crate::app::ui::{stack, theme};
use crate::cube::{Move, format_moves};

pub(in crate::app::cube) const MOST_MOVES_SHOWN: usize = 24;
/// In points of a picture 720 high.
pub(in crate::app::cube) const DIAGRAM_SIZE: f32 = 210.0;

/// Beside the panels: only what the moves are for, where the eyes already are.
pub(in crate::app::cube) fn paint_beside_panels(
    captions: &Captions,
    state: &CubeState,
    player: &CubePlayer,
    look: &CubeLook,
) {
    let purpose = || {
        let now = Narration::now(state.lesson().filter(|lesson| !lesson.is_opening(player))?, player)?;
        Some(vec![words(texts::purpose(now.group()?, now.done), 26.0, theme::ACCENT)])
    };
    if let Some(line) = rotation_line(player, look, 19.0).or_else(purpose) {
        captions.show(Align2::CENTER_TOP, 1.0, &[line]);
    }
}

/// While presenting, and in films.
pub(in crate::app::cube) fn paint_for_audience(
    captions: &Captions,
    frame: &Frame,
    state: &CubeState,
    player: &CubePlayer,
    look: &CubeLook,
) {
    let title = |title: String, detail: Option<String>| _ = paint_title(frame, title, detail);
    match (state.mode(), state.lesson()) {
        // Its example only shows letters, and solves nothing.
        (Mode::Course(open), Some(lesson)) if open.unit.letters().is_some() => {
            let turn = lesson.current(player).map(|step| lesson.solution.steps[step].moves[0]);
            title(turn.map_or_else(|| open.unit.title(), |turn| turn.to_string()), turn.map(texts::describe))
        }
        (_, Some(lesson)) => {
            let above = match Narration::now(lesson, player) {
                Some(_) if lesson.is_opening(player) => paint_opening(captions, frame, lesson),
                Some(now) => {
                    paint_moves(captions, frame, &now, rotation_line(player, look, 28.0));
                    paint_step(frame, lesson, &now, &look.palette)
                }
                None => {
                    let (headline, detail) = texts::ending(lesson);
                    paint_title(frame, headline, Some(detail))
                }
            };
            workings::paint(frame, above, (state, lesson), player, look);
        }
        (Mode::Course(open), _) => course::captions::paint(captions, frame, open, player),
        (Mode::Notation(turn), _) => title(turn.to_string(), Some(texts::describe(*turn))),
        (Mode::Practice(Practice::Round(round)), _) => match round.dealt.is_done(&player.cube()) {
            true => title(t!("practice.success").into(), None),
            false => title(texts::stage(round.dealt.stage), round.hint.map(|hint| hint.turn.to_string())),
        },
        (Mode::Practice(Practice::Quiz(quiz)), _) => {
            match quiz.answer.and(quiz.question.round.drill.case()) {
                Some(case) => title(case.title(), None),
                None => title(t!("quiz.question").into(), None),
            }
        }
        (Mode::Follow(Follow { screen: FollowScreen::Lost { open, .. }, .. }), _) => {
            follow::captions::paint_inquiry(captions, frame, open)
        }
        (Mode::Follow(Follow { screen: FollowScreen::WayBack(way), .. }), _) => {
            follow::captions::paint_way_back(captions, frame, way, player)
        }
        _ if player.cube().is_solved() => {}
        _ => title(t!("cube.scrambled").into(), None),
    }
}

/// The lab's chart, in place of the cube.
pub(in crate::app::cube) fn paint_lab_for_audience(captions: &Captions, run: &LabRun) {
    captions.painter.rect_filled(captions.frame, 0, theme::WELL);
    let tried = run.summaries.iter().map(|summary| summary.tried).max().unwrap_or(0);
    let frame =
        Frame { side: captions.scaled(1.0), title_width: captions.frame.width(), ..Frame::new(captions) };
    let title = paint_title(&frame, t!("lab.title").into(), Some(t!("lab.same_cubes", cubes = tried).into()));
    let room = captions.frame.shrink(28.0 * captions.unit).with_min_y(title.bottom() + 8.0 * captions.unit);
    let height = charts::lab::height(run);
    let unit = (room.height() / height).min(captions.unit * if captions.is_wide() { 1.6 } else { 1.25 });
    let chart =
        Rect::from_center_size(room.center(), vec2(room.width(), room.height().min(2.5 * height * unit)));
    charts::lab::paint(&captions.painter, chart, unit, run);
}

/// A learner who sees the cube move would otherwise turn a layer.
fn rotation_line(player: &CubePlayer, look: &CubeLook, size: f32) -> Option<Vec<Words>> {
    let turn = look.rotation()?;
    // A letter of the notation stays on screen after it is played.
    let is_played = player.cursor() > 0 && player.moves() == [turn];
    let held = if is_played { player.cube() } else { player.moment().0.after(&[turn]) };
    Some(vec![
        words(format!("{}: ", t!("turn.whole_cube")), size, ROTATION_COLOUR),
        words(texts::hold(&held).replace(' ', "\u{a0}"), size, theme::TEXT_STRONG),
    ])
}

pub(in crate::app::cube) fn paint_title(frame: &Frame, title: String, detail: Option<String>) -> Rect {
    let mut lines = vec![vec![words(title, 40.0, theme::TEXT_STRONG)]];
    lines.extend(detail.map(|detail| vec![words(detail, 23.0, theme::ACCENT)]));
    let side = &frame.side;
    side.plate(
        Align2::LEFT_TOP,
        side.corner(Align2::LEFT_TOP),
        side.layout(&lines, Align::LEFT, frame.title_width),
    )
}

pub(in crate::app::cube) fn line_of_words(text: impl Into<String>) -> Vec<Words> {
    vec![words(text, 24.0, theme::ACCENT)]
}

/// One space would be lost under a prime.
pub(in crate::app::cube) fn line_of_moves(moves: &[Move]) -> Vec<Words> {
    vec![words(format_moves(moves).replace(' ', "  "), 34.0, theme::TEXT_STRONG)]
}

/// At the bottom, and smaller if they would reach into the cube's room.
pub(in crate::app::cube) fn paint_foot(captions: &Captions, frame: &Frame, lines: &[Vec<Words>]) {
    let (at, inner) = (captions.corner(Align2::CENTER_BOTTOM), captions.frame.width() - 40.0 * captions.unit);
    let room = frame.foot - (captions.frame.bottom() - at.y);
    let laid_out = |scale: f32| {
        let scaled = captions.scaled(scale);
        (scaled.layout(lines, Align::Center, inner), scaled)
    };
    let fitting = [1.0, 0.875, 0.75, 0.625].into_iter().map(laid_out);
    let mut fitting = fitting.filter(|(text, scaled)| text.size().y + 20.0 * scaled.unit <= room);
    let (text, scaled) = fitting.next().unwrap_or_else(|| laid_out(0.5));
    scaled.plate(Align2::CENTER_BOTTOM, at, text);
}

/// Returns the title's plate.
fn paint_opening(captions: &Captions, frame: &Frame, lesson: &Lesson) -> Rect {
    let (solution, is_short) = (&lesson.solution, lesson.bounds().is_some());
    if is_short {
        paint_foot(
            captions,
            frame,
            &[vec![words(format_moves(&solution.moves()), 30.0, theme::TEXT_STRONG)]],
        );
    }
    let name = solution.method.map(texts::method).unwrap_or_default();
    paint_title(frame, name, is_short.then(|| texts::moves(solution.move_count())))
}

/// Returns the lowest plate at the left.
fn paint_step(frame: &Frame, lesson: &Lesson, now: &Narration, palette: &Palette) -> Rect {
    // A score is to be the only number in its picture.
    let length = lesson.scores.is_empty().then(|| texts::length(now.step));
    let mut above =
        paint_title(frame, texts::step_title(lesson, now.index), texts::subject_now(now).or(length));
    let side = &frame.side;
    let gap = vec2(0.0, 10.0 * side.unit);
    if let Some((cube, is_on_screen)) = now.pictured() {
        let size = Vec2::splat(DIAGRAM_SIZE * side.unit);
        let rect = match frame.has_two_columns {
            true => Align2::RIGHT_TOP.anchor_size(side.corner(Align2::RIGHT_TOP), size),
            false => Rect::from_min_size(above.left_bottom() + gap, size),
        };
        diagram::paint(&side.painter, rect, &cube, now.step, palette);
        let note = [vec![words(t!("lesson.at_start"), 17.0, theme::TEXT_WEAK)]];
        if !is_on_screen {
            let note = side.layout(&note, Align::Center, rect.width());
            side.plate(Align2::CENTER_TOP, rect.center_bottom() + gap / 2.0, note);
        }
        above = if frame.has_two_columns { above } else { rect };
    }
    let text = texts::rule_now(now).or(now.readable_look().map(texts::look));
    if let Some(text) = text.filter(|_| frame.has_two_columns && !lesson.is_chapter) {
        let width = if side.is_wide() { stack::WIDTH * side.unit } else { frame.title_width };
        let text = side.layout(&[vec![words(text, 20.0, theme::TEXT)]], Align::LEFT, width);
        above = side.plate(Align2::LEFT_TOP, above.left_bottom() + gap, text);
    }
    above
}

fn paint_moves(captions: &Captions, frame: &Frame, now: &Narration, rotation: Option<Vec<Words>>) {
    let purpose = now.group().map(|group| vec![words(texts::purpose(group, now.done), 28.0, theme::ACCENT)]);
    let token = |(offset, gap): (usize, &str)| {
        words(format!("{gap}{}", texts::token(now.step, offset)), 34.0, texts::move_colour(offset, now.done))
    };
    let lines = rotation.or(purpose).into_iter().chain([spaced_moves(now).map(token).collect()]);
    paint_foot(captions, frame, &lines.collect::<Vec<_>>());
}

/// The moves to show, each with the gap before it. No line can break at a gap inside a bracket.
fn spaced_moves(now: &Narration) -> impl Iterator<Item = (usize, &'static str)> {
    let runs = texts::unbroken_runs(page_of_moves(now), &now.step.groups);
    runs.into_iter().enumerate().flat_map(|(number, run)| {
        let before_run = if number == 0 { "" } else { "  " };
        run.clone().map(move |offset| (offset, if offset == run.start { before_run } else { "\u{a0}" }))
    })
}

/// The whole step if it fits, or else as much of the current group as does.
fn page_of_moves(now: &Narration) -> Range<usize> {
    let all = 0..now.step.moves.len();
    let part = now.group().filter(|_| all.len() > MOST_MOVES_SHOWN).map_or(all, |group| group.moves.clone());
    let page = texts::page_of(now.done - part.start, part.len(), MOST_MOVES_SHOWN);
    part.start + page.start..part.start + page.end
}
