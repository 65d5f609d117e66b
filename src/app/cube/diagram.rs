//! The flat pictures of cases: the last layer from above, and an F2L slot from its corner.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::app::settings::Palette;
use crate::app::ui::theme;
use crate::cube::face::{Grid, facelet_normal, facelet_place, facelets_at};
use crate::cube::{Cube, Face, Move};
use crate::solve::Stage;
use crate::solve::cfop::{Case, CaseSet};

/// Paints `cube`, which is held as the case's algorithm begins.
pub fn paint(painter: &Painter, rect: Rect, cube: &Cube, case: &Case, palette: &Palette) {
    painter.rect_filled(rect, theme::CORNER, theme::WELL);
    let top = cube.centre(Face::U);
    let matches_centre = |facelet: usize| cube.colour_at(facelet) == cube.centre(Face::ALL[facelet / 9]);
    let colour = |facelet: usize| {
        let place = facelet_place(facelet);
        let is_corner = place.iter().all(|&part| part != 0);
        let matters = match case.set {
            CaseSet::F2l => {
                is_in_pair(cube, facelet) || place[1] < 1 && facelets_at(place).all(matches_centre)
            }
            CaseSet::Oll | CaseSet::OllCorners => cube.colour_at(facelet) == top,
            CaseSet::OllEdges => cube.colour_at(facelet) == top && !is_corner,
            CaseSet::PllCorners => is_corner || facelet < 9,
            CaseSet::Pll | CaseSet::PllEdges => true,
        };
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

/// Whether the facelet is on the corner or the edge that belongs in the front right slot.
fn is_in_pair(cube: &Cube, facelet: usize) -> bool {
    let shows =
        |face| facelets_at(facelet_place(facelet)).any(|other| cube.colour_at(other) == cube.centre(face));
    shows(Face::F) && shows(Face::R) && !shows(Face::U)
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

/// The top facelets whose pieces a PLL case moves, each with where it goes. The last turn of the top
/// is free, so it is chosen to show the fewest arrows, as printed diagrams do.
pub fn swaps(cube: &Cube, case: &Case) -> Vec<(usize, usize)> {
    let end = cube.after(&case.moves);
    let same_hold = |other: &Cube| Face::ALL.iter().all(|&face| other.centre(face) == cube.centre(face));
    let mut end = Cube::holds().map(|rotations| end.after(&rotations)).find(same_hold).unwrap_or(end);
    let is_corner = |facelet: usize| facelet.is_multiple_of(2);
    let after_each_turn = (0..4).map(|_| {
        let places = end.sticker_places();
        end.apply(Move::turn(Face::U, 1));
        let shown = (0..9).filter(|&from| case.set != CaseSet::PllCorners || is_corner(from));
        shown
            .map(|from| (from, places[cube.sticker_at(from)]))
            .filter(|(from, to)| from != to)
            .collect::<Vec<_>>()
    });
    let plainness = |arrows: &Vec<(usize, usize)>| {
        let corners = arrows.iter().filter(|(from, _)| is_corner(*from)).count();
        (arrows.len(), corners * 2 != arrows.len(), corners)
    };
    after_each_turn.min_by_key(plainness).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Colour;

    #[test]
    fn pll_arrows_are_the_printed_ones() {
        for (id, corners, edges) in
            [("T", 2, 2), ("H", 0, 4), ("Z", 0, 4), ("Ua", 0, 3), ("Aa", 3, 0), ("E", 4, 0), ("Ga", 3, 3)]
        {
            let case = CaseSet::Pll.cases().iter().find(|case| case.id == id).unwrap();
            let arrows = swaps(&case.cube(Colour::White), case);
            let on_corners = arrows.iter().filter(|(from, _)| from.is_multiple_of(2)).count();
            assert_eq!((on_corners, arrows.len() - on_corners), (corners, edges), "{id}");
            assert!(arrows.iter().all(|&(_, to)| to < 9), "{id}");
        }
    }
}
