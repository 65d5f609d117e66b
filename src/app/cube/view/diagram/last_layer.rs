//! The last layer from above.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

use crate::cube::Cube;
use crate::cube::face::{facelet_normal, facelet_place};
use crate::solve::Stage;
use crate::solve::cfop::Case;
use crate::solve::teaching::case_picture::swaps;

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
    if case.set.stage() == Stage::Pll {
        for (from, to) in swaps(cube, case) {
            paint_arrow(painter, centre_of(from), centre_of(to), cell);
        }
    }
}

fn paint_arrow(painter: &Painter, from: Pos2, to: Pos2, cell: f32) {
    let along = (to - from).normalized() * cell;
    let (neck, across) = (to - along * 0.42, along.rot90() * 0.19);
    painter.line_segment([from + along * 0.2, neck], Stroke::new(cell * 0.09, Color32::BLACK));
    painter.add(Shape::convex_polygon(vec![to, neck - across, neck + across], Color32::BLACK, Stroke::NONE));
}
