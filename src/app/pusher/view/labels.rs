//! Names beside the coins. A label touches its own coin, so no line is needed that could cross another.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Pos2, Rect, Stroke, StrokeKind, vec2};

use super::dimensions::COIN_THICKNESS;
use super::leaders::{Leaders, MARKED};
use super::tray::Tray;
use super::{coins, machine};
use crate::app::camera::Viewpoint;
use crate::app::pusher::form::Form;
use crate::app::pusher::playback::Playback;
use crate::app::ui::caption::Captions;
use crate::app::ui::theme;
use crate::draw::CoinState;

/// Up to this many coins, each gets its name where there is room.
const ALL_LABELLED: usize = 40;
const LABELS_IN_A_CROWD: usize = 12;
const MOST_SHARE_OF_WIDTH: f32 = 0.4;
/// Where a label can be, seen from its coin, the best first.
const SIDES: [egui::Vec2; 8] = [
    vec2(0.0, -1.0),
    vec2(0.0, 1.0),
    vec2(1.0, 0.0),
    vec2(-1.0, 0.0),
    vec2(1.0, -1.0),
    vec2(-1.0, -1.0),
    vec2(1.0, 1.0),
    vec2(-1.0, 1.0),
];

pub struct Scene<'a> {
    pub playback: &'a Playback,
    pub view: &'a Viewpoint,
    pub leaders: &'a Leaders,
    pub tray: &'a Tray,
    pub form: &'a Form,
}

/// Labels stay within `room`.
pub fn paint(captions: &Captions, room: Rect, Scene { playback, view, leaders, tray, form }: Scene) {
    let Some((layout, frame)) = playback.current().filter(|_| playback.dimming() == 0.0) else { return };
    let is_on_board = |&seat: &usize| frame.coins[seat].state == CoinState::OnBoard;
    let seats = 0..layout.owners.len();
    let found: Vec<usize> =
        seats.clone().filter(|&seat| form.finds(playback.name_in(seat))).take(ALL_LABELLED).collect();
    let falling =
        playback.slow_motion().map(|(win, _)| win.coin).filter(|_| !playback.ceremony().is_for_last());
    let mut wanted: Vec<usize> =
        falling.into_iter().chain(found.iter().copied().filter(is_on_board)).collect();
    let stressed = wanted.len() + MARKED.min(leaders.seats.len() / 2 + 1);
    let is_crowd = seats.len() > ALL_LABELLED;
    let leading = leaders.seats.iter().copied().take(if is_crowd { LABELS_IN_A_CROWD } else { ALL_LABELLED });
    for seat in leading.chain(seats.filter(|_| !is_crowd)).filter(is_on_board) {
        if !wanted.contains(&seat) {
            wanted.push(seat);
        }
    }

    let rocking = machine::pose(playback);
    let outline = |&seat: &usize| {
        let middle = rocking * (coins::pose(playback, tray, seat)?.translation + Vec3::Y * COIN_THICKNESS);
        let [centre, right, front] =
            [Vec3::ZERO, Vec3::X, Vec3::Z].map(|way| view.project(middle + way * 0.5));
        Some((seat, Rect::from_center_size(centre, vec2(right.x - centre.x, front.y - centre.y) * 2.0)))
    };
    let coins: Vec<(usize, Rect)> =
        wanted.iter().filter_map(outline).filter(|(_, coin)| room.contains(coin.center())).collect();
    let mut placer =
        Placer { room, coins: coins.iter().map(|&(_, coin)| coin).collect(), plates: Vec::new() };
    let (painter, unit) = (&captions.painter, captions.unit);
    for (number, &(seat, coin)) in coins.iter().enumerate() {
        let colour = leaders.colour_of(layout.owners[seat]);
        let (size, fill, ink) =
            if number < stressed { (19.0, colour, theme::WELL) } else { (15.5, theme::WELL, Color32::WHITE) };
        let galley =
            captions.fitted(playback.name_in(seat), size, captions.frame.width() * MOST_SHARE_OF_WIDTH);
        // A label keeps to its side of the coin for as long as that is free.
        let id = egui::Id::new(("label", seat));
        let last_side = painter.ctx().data(|data| data.get_temp(id));
        let Some((side, plate)) =
            placer.place(coin, galley.size() + vec2(10.0, 1.0) * unit, 5.0 * unit, last_side)
        else {
            continue;
        };
        painter.ctx().data_mut(|data| data.insert_temp(id, side));
        let edge = if found.contains(&seat) {
            Stroke::new(3.0 * unit, Color32::WHITE)
        } else {
            Stroke::new(1.2 * unit, colour)
        };
        painter.add(pointer(plate, coin, 5.0 * unit, edge.color));
        painter.rect(plate, 5.0 * unit, fill, edge, StrokeKind::Inside);
        painter.galley(plate.center() - galley.size() / 2.0, galley, ink);
    }
}

/// A small arrow from the plate to its coin's rim.
fn pointer(plate: Rect, coin: Rect, half_base: f32, colour: Color32) -> egui::Shape {
    let base = plate.shrink(half_base * 0.9).clamp(coin.center());
    let way = (coin.center() - base).normalized();
    let corners: Vec<Pos2> = vec![
        coin.center() - way * coin.size() * 0.42,
        base + way.rot90() * half_base * 1.4,
        base - way.rot90() * half_base * 1.4,
    ];
    egui::Shape::convex_polygon(corners, colour, Stroke::NONE)
}

/// Finds places that cover no labelled coin and no other label.
struct Placer {
    room: Rect,
    coins: Vec<Rect>,
    plates: Vec<Rect>,
}

impl Placer {
    fn place(
        &mut self,
        coin: Rect,
        size: egui::Vec2,
        gap: f32,
        last_side: Option<usize>,
    ) -> Option<(usize, Rect)> {
        let plate_on = |side: usize| {
            let way = SIDES[side];
            let centre = coin.center()
                + (way.normalized() * (coin.size() / 2.0 + egui::Vec2::splat(gap)))
                + way * size / 2.0;
            (side, Rect::from_center_size(centre, size))
        };
        // Coins are round.
        let covers = |plate: &Rect, coin: &Rect| {
            ((plate.clamp(coin.center()) - coin.center()) / coin.size()).length() < 0.5
        };
        let is_free = |(_, plate): &(usize, Rect)| {
            self.room.contains_rect(*plate)
                && !self.coins.iter().any(|coin| covers(plate, coin))
                && !self.plates.iter().any(|other| other.intersects(plate.expand(gap / 2.0)))
        };
        let (side, plate) = last_side.into_iter().chain(0..SIDES.len()).map(plate_on).find(is_free)?;
        self.plates.push(plate);
        Some((side, plate))
    }
}

#[cfg(test)]
mod tests {
    use rand_core::Rng;

    use super::*;

    #[test]
    fn no_label_covers_a_coin_or_another_label_and_most_find_room() {
        let mut stream = crate::draw::decoration("labels");
        let mut below = |most: u32| (stream.next_u32() % most) as f32;
        let room = Rect::from_min_size(Pos2::ZERO, vec2(800.0, 500.0));
        let mut placed = 0;
        for _ in 0..100 {
            let coins: Vec<Rect> = (0..12)
                .map(|_| Rect::from_min_size(Pos2::new(below(750), below(450)), vec2(50.0, 50.0)))
                .collect();
            let mut placer = Placer { room, coins: coins.clone(), plates: Vec::new() };
            for &coin in &coins {
                let Some((_, plate)) = placer.place(coin, vec2(40.0 + below(120), 22.0), 5.0, None) else {
                    continue;
                };
                assert!(coins.iter().all(|coin| plate.distance_to_pos(coin.center()) >= 24.9));
                assert!(plate.distance_to_pos(coin.center()) < 31.0);
                assert_eq!(placer.plates.iter().filter(|other| other.intersects(plate)).count(), 1);
                placed += 1;
            }
        }
        assert!(placed > 1140, "{placed}");
    }
}
