//! An F2L pair, seen from the front and from the side of its slot, as the camera sees it.

use bevy_egui::egui::{Color32, Painter, Rect, Shape, Stroke, Vec2, vec2};

use crate::app::ui::theme;
use crate::cube::face::{Grid, facelet_normal, facelet_place};
use crate::cube::{Cube, Face};
use crate::solve::cfop::Pair;

/// The cube's outline is a hexagon. This is from its centre to a side, in cubies.
const TO_OUTLINE: f32 = 2.6;
/// How much of its colour a piece keeps that is already solved.
const SOLVED_SHARE: f32 = 0.45;

pub(super) fn paint(
    painter: &Painter,
    rect: Rect,
    cube: &Cube,
    pair: Pair,
    colour: impl Fn(usize) -> Color32,
) {
    let picture = Picture::new(cube, pair);
    let all = picture.stickers.iter().flat_map(|sticker| sticker.corners);
    let bounds = Rect::from_points(&all.map(Vec2::to_pos2).collect::<Vec<_>>());
    let scale = rect.width() * 0.92 / bounds.size().max_elem();
    let place = |point: Vec2| rect.center() + (point - bounds.center().to_vec2()) * scale;
    for sticker in &picture.stickers {
        if let Some(home) = sticker.floats_from {
            let middle = (sticker.corners[0] + sticker.corners[2]) / 2.0;
            painter.line_segment([place(home), place(middle)], Stroke::new(1.0, theme::TEXT_WEAK));
        }
        let share = if sticker.is_of_pair { 1.0 } else { SOLVED_SHARE };
        let fill = theme::MUTED_STICKER.lerp_to_gamma(colour(sticker.facelet), share);
        painter.add(Shape::convex_polygon(sticker.corners.map(place).into(), fill, Stroke::NONE));
    }
}

struct Sticker {
    facelet: usize,
    corners: [Vec2; 4],
    is_of_pair: bool,
    /// Where it really lies, if that is out of sight.
    floats_from: Option<Vec2>,
}

struct Picture {
    /// In the order of painting.
    stickers: Vec<Sticker>,
}

impl Picture {
    fn new(cube: &Cube, pair: Pair) -> Picture {
        let side = pair.slot(cube).map_or(1, |slot| slot.place()[0]);
        let flat = |[x, y, z]: Grid| {
            let seen = vec2(0.866, 0.5) * f32::from(x * side) + vec2(-0.866, 0.5) * f32::from(z);
            vec2(seen.x * f32::from(side), seen.y - f32::from(y))
        };
        let is_seen = |facelet: usize| {
            let [x, y, z] = facelet_normal(facelet);
            x * side + y + z > 0
        };
        let (cross, places) = (cube.centre(Face::D), cube.sticker_places());
        let pieces =
            pair.pieces(cross).map(|piece| piece.stickers.iter().map(|&s| places[s]).collect::<Vec<_>>());
        // The cross sticker tells the cases apart, and no piece of the pair may be missing.
        let floating = pieces.iter().flat_map(|piece| {
            let is_hidden = !piece.iter().any(|&facelet| is_seen(facelet));
            piece.iter().copied().filter(move |&f| !is_seen(f) && (is_hidden || cube.colour_at(f) == cross))
        });
        let sticker = |facelet: usize| {
            let [normal, across, down] = Face::ALL[facelet / 9].frame().map(flat);
            let home = flat(facelet_place(facelet)) + normal * 0.5;
            let corners_at = |centre: Vec2| {
                [-across - down, across - down, across + down, down - across].map(|to| centre + to * 0.44)
            };
            let mut centre = home;
            while !is_seen(facelet) && !is_clear_of_cube(corners_at(centre)) {
                centre += normal * 0.05;
            }
            Sticker {
                facelet,
                corners: corners_at(centre),
                is_of_pair: pieces.iter().any(|piece| piece.contains(&facelet)),
                floats_from: (!is_seen(facelet)).then_some(home),
            }
        };
        Picture {
            stickers: floating.chain((0..54).filter(|&facelet| is_seen(facelet))).map(sticker).collect(),
        }
    }
}

/// Whether these corners are all beyond one side of the cube's outline.
fn is_clear_of_cube(corners: [Vec2; 4]) -> bool {
    let mut sides = (0..6u8).map(|side| Vec2::angled(f32::from(side) * std::f32::consts::FRAC_PI_3));
    sides.any(|out| corners.iter().all(|corner| corner.dot(out) > TO_OUTLINE))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Colour;
    use crate::solve::cfop::{CaseSet, Slot};

    #[test]
    fn every_case_in_every_slot_shows_its_cross_sticker_and_both_pieces() {
        for (case, slot) in CaseSet::F2l.cases().iter().flat_map(|case| Slot::ALL.map(|slot| (case, slot))) {
            let (cube, solution) = case.in_slot(Colour::Green, slot);
            let pair = solution.steps[0].pair.unwrap();
            let picture = Picture::new(&cube, pair);
            let drawn: Vec<_> =
                picture.stickers.iter().map(|sticker| cube.sticker_at(sticker.facelet)).collect();
            let [corner, edge] = pair.pieces(Colour::Green);
            let cross_sticker = corner.stickers.iter().find(|&&s| Colour::of_sticker(s) == Colour::Green);
            assert!(drawn.contains(cross_sticker.unwrap()), "{} {slot:?}", case.id);
            assert!(edge.stickers.iter().any(|sticker| drawn.contains(sticker)), "{} {slot:?}", case.id);
        }
    }
}
