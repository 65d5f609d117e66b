//! An F2L slot, seen from its corner.

use bevy_egui::egui::{Color32, Painter, Rect, Shape, Stroke, Vec2, vec2};

use crate::app::ui::theme;
use crate::cube::face::{Grid, facelet_place};
use crate::cube::{Cube, Face};
use crate::solve::teaching::case_picture::is_in_pair;

pub(super) fn paint(painter: &Painter, rect: Rect, cube: &Cube, colour: impl Fn(usize) -> Color32) {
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
