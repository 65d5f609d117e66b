//! Names on the coins. In a crowd, those nearest the edge get the room first.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Rect, Stroke, StrokeKind, vec2};

use super::coins::{self, THICKNESS};
use super::machine;
use crate::app::camera::Viewpoint;
use crate::app::pusher::form::Form;
use crate::app::pusher::playback::Playback;
use crate::app::ui::caption::Captions;
use crate::app::ui::theme;
use crate::draw::CoinState;

/// Up to this many coins, each gets its name.
const ALL_LABELLED: usize = 60;
const LABELS_IN_A_CROWD: usize = 24;
const LEADERS_STRESSED: usize = 3;

/// `keep_clear` holds the captions' plates.
pub fn paint(captions: &Captions, playback: &Playback, view: &Viewpoint, form: &Form, keep_clear: &[Rect]) {
    let Some((layout, frame)) = playback.current().filter(|_| playback.celebration().is_none()) else {
        return;
    };
    let leaders: Vec<usize> = playback.leaders().into_iter().take(LEADERS_STRESSED).collect();
    let mut winning = vec![false; layout.owners.len()];
    playback.winners().for_each(|(_, win)| winning[win.seat] = true);
    let has_won = |seat: usize| winning[seat];
    let mut seats: Vec<(bool, usize)> = (0..layout.owners.len())
        .filter(|&seat| !matches!(frame.coins[seat].state, CoinState::Fallen { .. }) || has_won(seat))
        .map(|seat| (form.finds(playback.name_in(seat)), seat))
        .collect();
    let height = |seat: usize| frame.coins[seat].position.y;
    seats.sort_by(|a, b| b.0.cmp(&a.0).then(height(a.1).total_cmp(&height(b.1))));

    let (painter, unit) = (&captions.painter, captions.unit.max(0.8));
    let machine = machine::pose(playback);
    let mut taken = keep_clear.to_vec();
    let placed = seats.into_iter().filter_map(|(found, seat)| {
        let centre = view.project(machine * (coins::pose(playback, seat)?.translation + Vec3::Y * THICKNESS));
        captions.frame.contains(centre).then_some((found, seat, centre))
    });
    let most = if layout.owners.len() > ALL_LABELLED { LABELS_IN_A_CROWD } else { ALL_LABELLED };
    for (found, seat, centre) in placed.take(most) {
        let colour = if has_won(seat) { theme::WINNER } else { theme::series(layout.owners[seat]) };
        let stressed = found || has_won(seat) || leaders.contains(&seat);
        let (size, fill, ink) = if stressed {
            (19.0, colour, theme::WELL)
        } else {
            (15.5, theme::WELL.gamma_multiply(0.8), Color32::WHITE)
        };
        let mut job = egui::text::LayoutJob::simple_singleline(
            playback.name_in(seat).to_owned(),
            theme::bold(size * unit),
            ink,
        );
        job.wrap = egui::text::TextWrapping::truncate_at_width(size * unit * 8.0);
        let galley = painter.layout_job(job);
        let plate = galley.size() + vec2(8.0, 1.0) * unit;
        let spots = [0.0, -1.0, 1.0, -2.0, 2.0, -3.0, 3.0]
            .map(|rows| Align2::CENTER_CENTER.anchor_size(centre + vec2(0.0, rows * (plate.y + 1.0)), plate));
        let tries = if stressed || most == ALL_LABELLED { spots.len() } else { 3 };
        let Some(spot) =
            spots.into_iter().take(tries).find(|spot| !taken.iter().any(|other| other.intersects(*spot)))
        else {
            continue;
        };
        taken.push(spot);
        if !spot.contains(centre) {
            painter.line_segment([centre, spot.center()], Stroke::new(1.5 * unit, Color32::WHITE));
            painter.circle_filled(centre, 2.5 * unit, Color32::WHITE);
        }
        let outline = if found {
            Stroke::new(3.0 * unit, Color32::WHITE)
        } else {
            Stroke::new(unit, if stressed { theme::WELL } else { colour })
        };
        painter.rect(spot, 5.0 * unit, fill, outline, StrokeKind::Outside);
        painter.galley(spot.center() - galley.size() / 2.0, galley, ink);
    }
}
