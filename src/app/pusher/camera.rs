//! The camera: the whole machine at first, the leaders in a crowd, and close in at the finish.

use bevy::prelude::*;

use super::on_screen::OnScreen;
use super::playback::{Playback, TICKS};
use super::view::dimensions::{MARQUEE_HEIGHT, TRAY_DROP, TRAY_REACH, WALL_WIDTH};
use crate::app::activity::Activity;
use crate::app::camera::Viewpoint;
use crate::app::order::UpdateSet;
use crate::app::scene::Scene;

const LENS_DEGREES: f32 = 34.0;
const ELEVATION_DEGREES: f32 = 48.0;
/// A board wider than this is a crowd, and the camera shows about this much of it.
const CROWD_WIDTH: f32 = 22.0;
const LEADERS_IN_VIEW: usize = 3;
const OVERVIEW_SECONDS: f32 = 4.0;
const CLOSE_UP_WIDTH: f32 = 9.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, frame_the_game.in_set(UpdateSet::Framing).run_if(in_state(Scene::Pusher)));
}

fn frame_the_game(
    screen: OnScreen,
    time: Res<Time>,
    mut current: Local<Option<(u64, Rect)>>,
    mut view: ResMut<Viewpoint>,
    mut activity: ResMut<Activity>,
) {
    let Some(playback) = screen.game_or_preview() else { return };
    let Some((id, wanted, rate)) = area_to_watch(playback) else { return };
    let before = current.filter(|(other, _)| *other == id).map_or(wanted, |(_, area)| area);
    let far = before.min.distance(wanted.min) + before.max.distance(wanted.max) > 0.01;
    let part = 1.0 - (-rate * time.delta_secs()).exp();
    let area = Rect { min: before.min.lerp(wanted.min, part), max: before.max.lerp(wanted.max, part) };
    *current = Some((id, area));
    activity.keep_awake_if(far);

    let elevation = ELEVATION_DEGREES.to_radians();
    let from = Vec3::new(0.0, elevation.sin(), elevation.cos());
    let near = Vec3::new(0.0, -TRAY_DROP - 0.4, TRAY_REACH + 0.4);
    let back = Vec3::new(0.0, MARQUEE_HEIGHT, -area.max.y);
    let rows = [near, back, Vec3::Y];
    let points: Vec<Vec3> =
        [area.min.x, area.max.x].iter().flat_map(|&x| rows.map(|row| row.with_x(x))).collect();
    // Perspective makes the near half larger, so the middle of the picture is nearer than the middle.
    let target = near.lerp(back, 0.45).with_x(area.center().x);
    let lens = LENS_DEGREES.to_radians();
    let distance = view.distance_to_fit(target, from, lens, &points) * 1.05;
    view.look(target, from, distance, lens);
}

/// The game's id, the part of its board to look at, and how fast to go there.
fn area_to_watch(playback: &Playback) -> Option<(u64, Rect, f32)> {
    let (layout, frame) = playback.current()?;
    let (half, depth) = (layout.board.width / 2.0 + WALL_WIDTH, layout.board.depth + 0.6);
    let strip = |middle: f32, width: f32| {
        let width = width.min(half * 2.0);
        let left = (middle - width / 2.0).clamp(-half, (half - width).max(-half));
        Rect::new(left, 0.0, left + width, depth.min(width * 0.4))
    };
    let whole = Rect::new(-half, 0.0, half, depth);
    let (area, rate) = match playback.slow_motion() {
        _ if playback.celebration().is_some() => (whole, 2.0),
        Some((win, _)) => (strip(frame.coins[win.seat].position.x, CLOSE_UP_WIDTH), 2.2),
        None if half * 2.0 > CROWD_WIDTH && playback.tick() > OVERVIEW_SECONDS * TICKS => {
            let places =
                playback.leaders().into_iter().take(LEADERS_IN_VIEW).map(|seat| frame.coins[seat].position.x);
            let (left, right) = places.fold((half, -half), |(left, right), x| (left.min(x), right.max(x)));
            (strip(left.midpoint(right), (right - left + 6.0).max(CROWD_WIDTH)), 0.7)
        }
        None => (whole, 1.5),
    };
    Some((layout.id, area, rate))
}
