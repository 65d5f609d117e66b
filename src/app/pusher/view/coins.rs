//! The coins: dropped, pushed, tipping over the edge, and held up when they have won.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;

use super::dimensions::{TRAY_DROP, TRAY_REACH, on_floor};
use crate::app::camera::{Viewpoint, ease};
use crate::app::meshes;
use crate::app::order::UpdateSet;
use crate::app::pusher::on_screen::OnScreen;
use crate::app::pusher::playback::{Layout, Playback};
use crate::app::scene::Scene;
use crate::app::ui::theme;
use crate::draw::CoinState;

/// In diameters of a named coin.
pub(super) const THICKNESS: f32 = 0.17;
const DROP_HEIGHT: f32 = 2.4;
const DROP_TICKS: f32 = 30.0;
const FALL_SECONDS: f32 = 0.6;
/// A coin that has not won slides out of the tray after this.
const TRAY_SECONDS: f32 = 1.2;
/// More would crowd the picture; the caption names them all.
const MOST_HELD_UP: usize = 5;

/// With more coins than this, each is small on screen and gets a third of the triangles.
const CROWD: usize = 250;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CoinAssets>()
        .add_systems(Update, pose_coins.in_set(UpdateSet::Transforms).run_if(in_state(Scene::Pusher)));
}

pub(super) fn spawn(machine: &mut ChildSpawnerCommands, layout: &Layout, assets: &CoinAssets) {
    let mesh = if layout.board.coins.len() > CROWD { &assets.plain } else { &assets.fine };
    for (index, coin) in layout.board.coins.iter().enumerate() {
        let material = match coin.seat {
            Some(seat) => &assets.named[layout.owners[seat] % assets.named.len()],
            None => &assets.neutral,
        };
        machine.spawn((Coin(index), Mesh3d(mesh.clone()), MeshMaterial3d(material.clone())));
    }
}

fn pose_coins(
    screen: OnScreen,
    view: Res<Viewpoint>,
    assets: Res<CoinAssets>,
    mut coins: Query<(&Coin, &mut Transform, &mut Visibility, &mut Mesh3d)>,
) {
    let Some(playback) = screen.game_or_preview().filter(|playback| playback.current().is_some()) else {
        return;
    };
    let celebration = playback.celebration().filter(|_| playback.is_decided());
    let held_up: Vec<usize> = playback.winners().take(MOST_HELD_UP).map(|(_, win)| win.seat).collect();
    for (&Coin(index), mut transform, mut visibility, mut mesh) in &mut coins {
        let is_vacant = index < playback.labels().len() && screen.is_vacant(index);
        let mut pose = pose(playback, index).filter(|_| !is_vacant);
        if let (Some(seconds), Some(from), Some(place)) =
            (celebration, pose, held_up.iter().position(|&seat| seat == index))
        {
            mesh.set_if_neq(Mesh3d(assets.close_up.clone()));
            pose = Some(hold_up(from, place as f32 - (held_up.len() - 1) as f32 / 2.0, seconds, &view));
        }
        visibility.set_if_neq(if pose.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        if let Some(pose) = pose {
            transform.set_if_neq(pose);
        }
    }
}

/// Where a coin is in the machine, if it can be seen.
pub(super) fn pose(playback: &Playback, index: usize) -> Option<Transform> {
    let (layout, frame) = playback.current()?;
    let (coin, diameter) = (frame.coins[index], layout.board.coins[index].radius * 2.0);
    let (next, part) = playback.next_frame().map_or((coin, 0.0), |(next, part)| (next.coins[index], part));
    let spin =
        Quat::from_rotation_y(coin.angle + ((next.angle - coin.angle + PI).rem_euclid(TAU) - PI) * part);
    let place = on_floor(coin.position.lerp(next.position, part));
    let (translation, rotation) = match coin.state {
        CoinState::Waiting if !playback.is_still() || layout.board.coins[index].seat.is_none() => {
            let left =
                playback.ticks_to_landing(index).filter(|&ticks| ticks <= DROP_TICKS + 1.0)? / DROP_TICKS;
            (place + Vec3::Y * DROP_HEIGHT * (1.0 - (1.0 - left).powi(2)), spin)
        }
        CoinState::Waiting | CoinState::OnBoard => (place, spin),
        CoinState::Fallen { tick, velocity } => {
            let seconds = playback.seconds_since(tick);
            let has_won = || playback.winning_falls().iter().any(|win| win.seat == index);
            let leaving = (seconds - TRAY_SECONDS).max(0.0);
            if leaving > 0.5 && !has_won() {
                return None;
            }
            let fallen = (seconds / FALL_SECONDS).min(1.0);
            let reach = (0.7 - velocity.y * 0.3).clamp(0.7, TRAY_REACH - 0.6);
            // Heights differ a little, so that coins on top of each other do not flicker.
            let drop = TRAY_DROP - THICKNESS * (1.0 + (index % 7) as f32 * 0.06)
                + if has_won() { -0.1 } else { leaving };
            (
                place + Vec3::new(0.0, -drop * fallen * fallen, reach * fallen),
                Quat::from_rotation_x(PI * ease(fallen)) * spin,
            )
        }
    };
    Some(Transform { translation, rotation, scale: Vec3::new(diameter, 1.0, diameter) })
}

/// A winner's coin rises from the tray and spins to a stop before the viewer, `slot` places from the middle.
fn hold_up(from: Transform, slot: f32, seconds: f32, view: &Viewpoint) -> Transform {
    const DISTANCE: f32 = 4.0;
    let (eye, height) = view.eye_and_height_at(DISTANCE);
    let size = height * 0.2 * view.aspect().min(1.0);
    let place = eye.transform_point(Vec3::new(slot * size * 1.05, height * 0.2, -DISTANCE));
    let spin = Quat::from_rotation_y(TAU * 3.0 * (1.0 - (1.0 - (seconds / 3.0).min(1.0)).powi(3)) + 0.25);
    let risen = ease(seconds / 0.8);
    Transform {
        translation: from.translation.lerp(place, risen),
        rotation: from.rotation.slerp(eye.rotation * spin * Quat::from_rotation_x(FRAC_PI_2), risen),
        scale: from.scale.lerp(Vec3::splat(size), risen),
    }
}

/// An index into the board's coins.
#[derive(Component)]
#[require(Visibility)]
pub(in crate::app) struct Coin(pub usize);

#[derive(Resource)]
pub(super) struct CoinAssets {
    close_up: Handle<Mesh>,
    fine: Handle<Mesh>,
    plain: Handle<Mesh>,
    neutral: Handle<StandardMaterial>,
    named: [Handle<StandardMaterial>; theme::SERIES.len()],
}

impl FromWorld for CoinAssets {
    fn from_world(world: &mut World) -> CoinAssets {
        // A boss, a sunken field and a raised rim; or only the field and the rim.
        let fine = [
            (0.0, 0.0, 0.95),
            (0.17, 0.0, 0.5),
            (0.2, 0.035, 0.72),
            (0.38, 0.035, 0.42),
            (0.41, 0.0, 1.0),
            (0.48, 0.0, 0.75),
            (0.5, 0.025, 0.5),
        ];
        let plain = [(0.0, 0.0, 0.68), (0.38, 0.0, 1.0), (0.5, 0.0, 0.5)];
        let metal =
            |colour: Color| StandardMaterial { metallic: 0.15, perceptual_roughness: 0.42, ..colour.into() };
        CoinAssets {
            close_up: world.add_asset(coin_mesh(&fine, 72)),
            fine: world.add_asset(coin_mesh(&fine, 24)),
            plain: world.add_asset(coin_mesh(&plain, 18)),
            neutral: world.add_asset(metal(Color::srgb_u8(204, 166, 84))),
            named: theme::SERIES.map(|colour| world.add_asset(metal(theme::in_scene(colour)))),
        }
    }
}

/// A coin with this face on both sides, given from the middle to the edge as for [`meshes::lathe`].
fn coin_mesh(face: &[(f32, f32, f32)], segments: usize) -> Mesh {
    let above =
        (0..face.len()).rev().map(|i| (face[i].0, THICKNESS - face[i].1, face[i.saturating_sub(1)].2));
    meshes::lathe(&face.iter().copied().chain(above).collect::<Vec<_>>(), segments)
}
