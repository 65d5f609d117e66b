//! The last layer from above.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

use crate::app::ui::theme;
use crate::cube::Cube;
use crate::cube::face::{facelet_normal, facelet_place};
use crate::solve::Stage;
use crate::solve::cfop::Case;
use crate::solve::teaching::case_picture::swaps;

/// How far from the centre the arrows run. Corners' and edges' arrows then never share a line.
const CORNER_REACH: f32 = 1.16;
const EDGE_REACH: f32 = 0.86;
const EDGE_INK: Color32 = Color32::from_rgb(0xc0, 0x14, 0x9a);

pub(super) fn paint(
    painter: &Painter,
    rect: Rect,
    cube: &Cube,
    case: &Case,
    colour: impl Fn(usize) -> Color32,
) {
    let cell = rect.width() / 4.1;
    let centre_of = |facelet: usize| {
        let ([x, _, z], [out_x, _, out_z]) = (facelet_place(facelet), facelet_normal(facelet));
        rect.center() + (vec2(x.into(), z.into()) + vec2(out_x.into(), out_z.into()) * 0.7) * cell
    };
    for facelet in (0..54).filter(|&facelet| facelet_place(facelet)[1] == 1) {
        let [x, _, z] = facelet_normal(facelet).map(|part| if part == 0 { 0.9 } else { 0.3 });
        painter.rect_filled(
            Rect::from_center_size(centre_of(facelet), vec2(x, z) * cell),
            cell * 0.1,
            colour(facelet),
        );
    }
    if case.set.stage() != Stage::Pll {
        return;
    }
    let arrows = swaps(cube, case);
    for (on_corners, reach, ink) in [(true, CORNER_REACH, theme::WELL), (false, EDGE_REACH, EDGE_INK)] {
        let end = |facelet| rect.center().lerp(centre_of(facelet), reach);
        let of_kind = arrows.iter().filter(|(from, _)| from.is_multiple_of(2) == on_corners);
        // A white rim shows which arrow goes on where two cross, on a top of any colour.
        for (margin, ink) in [(cell * 0.04, Color32::WHITE), (0.0, ink)] {
            for &(from, to) in of_kind.clone() {
                paint_arrow(painter, [end(from), end(to)], cell, margin, ink);
            }
        }
    }
}

fn paint_arrow(painter: &Painter, [from, to]: [Pos2; 2], cell: f32, margin: f32, ink: Color32) {
    let along = (to - from).normalized();
    // It stops short at both ends, so that a cycle reads as separate arrows.
    let (tail, tip) = (from + along * cell * 0.22, to - along * (cell * 0.1 - margin * 2.0));
    let (neck, across) = (to - along * (cell * 0.46 + margin), along.rot90() * (cell * 0.17 + margin * 1.8));
    painter.line_segment([tail, neck + along * margin * 2.0], Stroke::new(cell * 0.09 + margin * 2.0, ink));
    painter.add(Shape::convex_polygon(vec![tip, neck - across, neck + across], ink, Stroke::NONE));
}
