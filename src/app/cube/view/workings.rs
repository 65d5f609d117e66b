//! For an audience: a search's workings and the story's chapters, on plates beside the cube.

use bevy_egui::egui::{Align2, Rect, pos2};

use super::charts;
use super::look::CubeLook;
use crate::app::cube::lesson::search_texts;
use crate::app::cube::lesson::state::Lesson;
use crate::app::cube::player::state::CubePlayer;
use crate::app::cube::state::CubeState;
use crate::app::cube::story::state::Story;
use crate::app::cube::texts;
use crate::app::ui::caption::Captions;
use crate::app::ui::stack::{self, Stack};
use crate::app::ui::theme;
use crate::solve::Stage;

/// In points of a picture 720 high: where the plates begin below a title, and what they take of an upright picture.
const TOP: f32 = 140.0;
const UPRIGHT_HEIGHT: f32 = 400.0;

/// Returns what is left of the cube's `room`.
pub(super) fn paint(
    captions: &Captions,
    (state, lesson): (&CubeState, &Lesson),
    player: &CubePlayer,
    look: &CubeLook,
    room: Rect,
) -> Rect {
    let (mut chapters, mut workings) = (Stack::new(captions), Stack::new(captions));
    if let Some(story) = state.story() {
        add_chapters(&mut chapters, story, player);
    }
    add_bounds(&mut workings, state, lesson, player);
    if !lesson.is_opening(player) {
        add_score(&mut workings, lesson, player);
        add_reduction(&mut workings, lesson, player, look);
    }
    if chapters.is_empty() && workings.is_empty() && lesson.solution.axes.is_none() {
        return room;
    }

    let (unit, [left, right]) =
        (captions.unit, [Align2::LEFT_TOP, Align2::RIGHT_TOP].map(|at| captions.corner(at)));
    let top = captions.frame.top() + TOP * unit;
    if captions.frame.aspect_ratio() > 1.5 {
        chapters.paint(Align2::LEFT_TOP, pos2(left.x, top));
        workings.paint(Align2::RIGHT_TOP, right);
        room
    } else if captions.frame.aspect_ratio() < 0.7 {
        chapters.paint(Align2::LEFT_TOP, pos2(left.x, top));
        workings.paint(Align2::RIGHT_TOP, pos2(right.x, top));
        room.with_min_y(top + UPRIGHT_HEIGHT * unit)
    } else {
        // There is room for one of them.
        let is_opening = lesson.is_opening(player) && state.proving.is_none() && !lesson.needs_table();
        let shown =
            if workings.is_empty() || is_opening && !chapters.is_empty() { chapters } else { workings };
        shown.paint(Align2::LEFT_TOP, pos2(left.x, top));
        room.with_min_x(left.x + stack::WIDTH * unit)
    }
}

fn add_chapters(stack: &mut Stack, story: &Story, player: &CubePlayer) {
    for (chapter, (name, moves)) in story.contents(player).enumerate() {
        let colour = texts::move_colour(story.chapter, chapter);
        stack.text_and_figure(name, moves, 20.0, colour);
    }
    stack.text(story.idea(), 20.0, theme::TEXT);
}

fn add_bounds<'a>(stack: &mut Stack<'a>, state: &CubeState, lesson: &'a Lesson, player: &CubePlayer) {
    let Some(bounds) = lesson.bounds() else { return };
    let ((verdict, colour), task) = (search_texts::verdict(bounds), state.task());
    stack.text(verdict, 20.0, colour);
    stack.chart(charts::bounds::HEIGHT, move |painter, rect, unit| {
        charts::bounds::paint(painter, rect, unit * 0.95, bounds, task)
    });
    if let Some(task) = task {
        stack.text_and_figure(task.label(), format!("{:.0}%", 100.0 * task.share()), 16.0, theme::ACCENT);
    }
    if let Some(obstacle) = bounds.obstacle {
        stack.text(obstacle.to_string(), 16.0, theme::WARNING);
        if lesson.needs_table() && lesson.is_opening(player) {
            let how = if lesson.is_chapter { t!("proof.next_builds") } else { t!("proof.panel_builds") };
            stack.text(how, 16.0, theme::ACCENT);
        }
    } else if lesson.is_opening(player) || lesson.current(player).is_none() {
        // While the cube turns, the room goes to what the turns are doing.
        for line in search_texts::evidence(bounds) {
            stack.text(line, 15.0, theme::TEXT);
        }
    }
}

fn add_score<'a>(stack: &mut Stack<'a>, lesson: &'a Lesson, player: &'a CubePlayer) {
    if lesson.scores.is_empty() {
        return;
    }
    stack.chart(charts::score::HEIGHT, |painter, rect, unit| {
        charts::score::paint(painter, rect, unit, lesson, player)
    });
    if let Some(decision) = search_texts::decision(lesson, player.cursor()) {
        stack.text(decision, 17.0, theme::TEXT);
    }
    let lines = search_texts::weighed_lines(lesson, player.cursor());
    if !lines.is_empty() {
        stack.text(t!("score.lines"), 16.0, theme::TEXT_WEAK);
    }
    for (rank, line) in lines.into_iter().enumerate() {
        stack.text(line, 17.0, if rank == 0 { theme::ACCENT } else { theme::TEXT });
    }
    if let Some(remedy) = search_texts::remedy(lesson).filter(|_| lesson.current(player).is_none()) {
        stack.text(remedy, 18.0, theme::WARNING);
    }
}

fn add_reduction(stack: &mut Stack, lesson: &Lesson, player: &CubePlayer, look: &CubeLook) {
    let Some(index) = lesson.current(player) else { return };
    let step = &lesson.solution.steps[index];
    if let Some(turns) = search_texts::allowed_turns(lesson, player, index) {
        let words =
            search_texts::bad_edge_rule(lesson, step.stage).unwrap_or_else(|| texts::goal(lesson, step));
        stack.text(words, 17.0, theme::TEXT);
        stack.text(t!("lesson.allowed"), 15.0, theme::TEXT_WEAK);
        stack.chart(charts::turns::HEIGHT, move |painter, rect, unit| {
            charts::turns::paint(painter, rect, unit, &turns)
        });
    }
    let size = if step.stage == Stage::Eo { 20.0 } else { 17.0 };
    if let Some(count) = search_texts::bad_count(step.stage, &look.emphasis) {
        stack.text(count, size, theme::ERROR);
    }
}
