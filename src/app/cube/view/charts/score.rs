//! The score after every move. It dips within a line, which is why the search must look ahead.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Stroke, lerp, pos2, remap, vec2};

use crate::app::cube::lesson::state::Lesson;
use crate::app::cube::player::state::CubePlayer;
use crate::app::ui::theme;

pub const HEIGHT: f32 = 84.0;

pub fn paint(painter: &Painter, rect: Rect, unit: f32, lesson: &Lesson, player: &CubePlayer) {
    let scores = &lesson.scores;
    let Some((&least, &most)) = scores.iter().min().zip(scores.iter().max()) else { return };
    painter.rect_filled(rect, 5.0 * unit, theme::WELL);
    let plot = rect.shrink(9.0 * unit);
    let point = |place: usize| {
        let x = lerp(plot.x_range(), place as f32 / (scores.len() - 1).max(1) as f32);
        pos2(
            x,
            remap(
                scores[place] as f32,
                least as f32..=most.max(least + 1) as f32,
                plot.bottom()..=plot.top(),
            ),
        )
    };
    let (cursor, last) = (player.cursor().min(scores.len() - 1), scores.len() - 1);
    let now = point(cursor).lerp(point((cursor + 1).min(last)), player.position().fract() as f32);
    painter.line((0..=last).map(point).collect(), Stroke::new(1.0 * unit, theme::HOVERED));
    let played: Vec<Pos2> = (0..=cursor).map(point).chain([now]).collect();
    painter.line(played, Stroke::new(1.6 * unit, theme::ACCENT));
    for end in lesson.solution.decisions.iter().map(|decision| decision.end).filter(|&end| end <= cursor) {
        painter.circle_filled(point(end), 2.5 * unit, theme::ACCENT);
    }
    painter.circle_filled(now, 4.0 * unit, theme::TEXT_STRONG);
    let (corner, text) =
        (rect.right_bottom() - vec2(7.0, 3.0) * unit, t!("score.now", score = scores[cursor]));
    painter.text(corner, Align2::RIGHT_BOTTOM, text, theme::bold(14.0 * unit), theme::TEXT_STRONG);
}
