//! The flat pictures of cases: the last layer from above, and an F2L slot from its corner.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::app::settings::Palette;
use crate::app::ui::theme;
use crate::cube::face::{Grid, facelet_normal, facelet_place};
use crate::cube::{Cube, Face};
use crate::solve::Stage;
use crate::solve::cfop::{Case, CaseSet};
use crate::solve::teaching::case_picture::{is_in_pair, shows_colour, swaps};

/// Paints `cube`, which is held as the case's algorithm begins.
pub fn paint(painter: &Painter, rect: Rect, cube: &Cube, case: &Case, palette: &Palette) {
    painter.rect_filled(rect, theme::CORNER, theme::WELL);
    let colour = |facelet: usize| {
        let matters = shows_colour(cube, case.set, facelet);
        if matters { theme::rgb(palette.of(cube.colour_at(facelet))) } else { theme::MUTED_STICKER }
    };
    if case.set == CaseSet::F2l {
        return paint_from_corner(painter, rect, cube, colour);
    }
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

fn paint_from_corner(painter: &Painter, rect: Rect, cube: &Cube, colour: impl Fn(usize) -> Color32) {
    let flat = |[x, y, z]: Grid| {
        (vec2(0.866, 0.5) * f32::from(x) + vec2(-0.866, 0.5) * f32::from(z) - Vec2::Y * f32::from(y))
            * rect.width()
            / 6.5
    };
    for facelet in 0..27 {
        let place = facelet_place(facelet);
        let fill = if is_in_pair(cube, facelet) {
            colour(facelet)
        } else {
            theme::MUTED_STICKER.lerp_to_gamma(colour(facelet), 0.4)
        };
        let [normal, across, down] = Face::ALL[facelet / 9].frame().map(flat);
        let centre = rect.center() + flat(place) + normal * 0.5;
        let corners = [-across - down, across - down, across + down, down - across];
        painter.add(Shape::convex_polygon(
            corners.map(|corner| centre + corner * 0.44).into(),
            fill,
            Stroke::NONE,
        ));
    }
}
