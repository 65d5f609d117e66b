//! The stage, the case and the current move, large enough for an audience.

use bevy_egui::egui::{Align2, Vec2};

use super::diagram;
use crate::app::cube::state::{CubePlayer, CubeState, Mode};
use crate::app::cube::texts;
use crate::app::settings::Palette;
use crate::app::ui::caption::{Captions, Words, words};
use crate::app::ui::theme;
use crate::solve::Step;
use crate::solve::cfop::case_view;

const MOST_MOVES_SHOWN: usize = 24;

pub(in crate::app::cube) fn paint(
    captions: &Captions,
    state: &CubeState,
    player: &CubePlayer,
    palette: &Palette,
) {
    let (title, details) = match &state.mode {
        Mode::Lesson(lesson) => match lesson.current(player) {
            Some(index) => {
                let (step, span) = (&lesson.solution.steps[index], &lesson.spans[index]);
                captions.show(Align2::CENTER_BOTTOM, 1.0, &[move_line(step, player.cursor() - span.start)]);
                if let Some(case) = step.case {
                    let corner = captions.corner(Align2::RIGHT_TOP);
                    let rect = Align2::RIGHT_TOP.anchor_size(corner, Vec2::splat(140.0 * captions.unit));
                    diagram::paint(
                        &captions.painter,
                        rect,
                        &case_view(&player.state(span.start), step),
                        case,
                        palette,
                    );
                }
                let detail = texts::step_subject(step).or(texts::hop(lesson, player.cursor()));
                (texts::step_title(lesson, index), Some(detail.unwrap_or_else(|| texts::length(step))))
            }
            None => {
                let (headline, detail) = texts::ending(lesson);
                (headline, Some(detail))
            }
        },
        Mode::Notation(turn) => (turn.to_string(), Some(texts::describe(*turn))),
        Mode::Practice(practice) if practice.round.is_done(&player.cube()) => {
            (t!("practice.success").into(), None)
        }
        Mode::Practice(practice) => {
            (texts::stage(practice.round.stage), practice.hint.map(|hint| hint.to_string()))
        }
        Mode::Free if player.cube().is_solved() => return,
        Mode::Free => (t!("cube.scrambled").into(), None),
    };
    let mut lines = vec![vec![words(title, 42.0, theme::TEXT_STRONG)]];
    lines.extend(details.map(|detail| vec![words(detail, 24.0, theme::ACCENT)]));
    captions.show(Align2::LEFT_TOP, 0.74, &lines);
}

fn move_line(step: &Step, current: usize) -> Vec<Words> {
    let page = texts::page_of(current, step.moves.len(), MOST_MOVES_SHOWN);
    let run = |index: usize| {
        let colour = match index.cmp(&current) {
            std::cmp::Ordering::Less => theme::TEXT_WEAK,
            std::cmp::Ordering::Equal => theme::ACCENT,
            std::cmp::Ordering::Greater => theme::TEXT_STRONG,
        };
        words(format!(" {} ", texts::token(step, index)), 34.0, colour)
    };
    page.map(run).collect()
}
