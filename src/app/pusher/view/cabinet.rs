//! The arcade machine around the coins, built to the board's size.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::dimensions::{MARQUEE_HEIGHT, TRAY_DROP, TRAY_REACH, WALL_WIDTH, on_floor};
use crate::app::order::UpdateSet;
use crate::app::pusher::on_screen::OnScreen;
use crate::app::pusher::playback::Playback;
use crate::app::scene::Scene;
use crate::app::ui::theme;
use crate::draw::{ActiveEvent, Board, EventKind};

const PUSHER_HEIGHT: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CabinetAssets>().add_systems(
        Update,
        (move_pusher, spread_shockwave, blink_bulbs)
            .in_set(UpdateSet::Transforms)
            .run_if(in_state(Scene::Pusher)),
    );
}

pub(super) fn spawn(machine: &mut ChildSpawnerCommands, board: &Board, parts: &CabinetAssets) {
    let (half, depth, outer) = (board.width / 2.0, board.depth, board.width / 2.0 + WALL_WIDTH);
    let block = |material: &Handle<StandardMaterial>, from: [f32; 3], to: [f32; 3]| {
        let (from, to) = (Vec3::from(from), Vec3::from(to));
        let pose = Transform::from_translation(from.midpoint(to)).with_scale((to - from).abs());
        (Mesh3d(parts.block.clone()), MeshMaterial3d(material.clone()), pose)
    };
    let bottom = -TRAY_DROP - 0.4;
    machine.spawn(block(&parts.floor, [-half, -0.3, -depth], [half, 0.0, 0.0]));
    for line in (1..).map(|line| line as f32 * 1.5).take_while(|&line| line < depth) {
        machine.spawn(block(&parts.floor_line, [-half, 0.0, -line - 0.02], [half, 0.004, -line + 0.02]));
    }
    machine.spawn(block(&parts.edge_light, [-half, -0.14, -0.1], [half, 0.008, 0.02]));
    machine.spawn(block(&parts.shadow, [-half, bottom, -0.6], [half, -0.3, -0.3]));
    machine.spawn(block(&parts.shadow, [-half, bottom, -0.3], [half, -TRAY_DROP, TRAY_REACH]));
    machine.spawn(block(
        &parts.body,
        [-outer, bottom, TRAY_REACH],
        [outer, -TRAY_DROP + 0.4, TRAY_REACH + 0.4],
    ));
    let lip = -TRAY_DROP + 0.4;
    machine.spawn(block(
        &parts.neon,
        [-outer, lip, TRAY_REACH + 0.15],
        [outer, lip + 0.03, TRAY_REACH + 0.25],
    ));
    for side in [-1.0, 1.0] {
        let (near, far, middle) = (side * half, side * outer, side * (half + WALL_WIDTH / 2.0));
        machine.spawn(block(&parts.body, [near, bottom, -depth], [far, 0.9, 0.0]));
        machine.spawn(block(&parts.body, [near, bottom, 0.0], [far, lip, TRAY_REACH]));
        machine.spawn(block(&parts.neon, [middle - 0.06, 0.9, -depth], [middle + 0.06, 0.95, 0.0]));
        machine.spawn(block(&parts.neon, [middle - 0.06, lip, 0.0], [middle + 0.06, 0.95, 0.04]));
    }
    machine.spawn(block(&parts.body, [-outer, bottom, -depth - 0.6], [outer, MARQUEE_HEIGHT, -depth]));
    machine.spawn(block(&parts.shadow, [-half, 1.05, -depth], [half, MARQUEE_HEIGHT - 0.25, -depth + 0.02]));
    machine.spawn(block(
        &parts.neon,
        [-outer, MARQUEE_HEIGHT, -depth - 0.35],
        [outer, MARQUEE_HEIGHT + 0.05, -depth - 0.23],
    ));
    let bulbs = (board.width / 0.9) as usize;
    for index in 0..bulbs {
        let x = -half + (index as f32 + 0.5) * board.width / bulbs as f32;
        let pose = Transform::from_xyz(x, 1.5, -depth + 0.05);
        machine.spawn((
            Bulb(index),
            Mesh3d(parts.bulb.clone()),
            MeshMaterial3d(parts.edge_light.clone()),
            pose,
        ));
    }
    machine.spawn((PusherPart::Plate, block(&parts.steel, [-half, 0.0, -1.0], [half, PUSHER_HEIGHT, 0.0])));
    machine.spawn((
        PusherPart::Nose,
        block(&parts.pusher_nose, [-half, 0.0, -0.36], [half, PUSHER_HEIGHT + 0.06, 0.0]),
    ));
    machine.spawn((
        Shockwave,
        Mesh3d(parts.ring.clone()),
        MeshMaterial3d(parts.neon.clone()),
        Visibility::Hidden,
    ));
}

fn move_pusher(screen: OnScreen, mut parts: Query<(&PusherPart, &mut Transform)>) {
    let Some((playback, (layout, frame))) =
        screen.game_or_preview().and_then(|playback| Some((playback, playback.current()?)))
    else {
        return;
    };
    let front =
        playback.next_frame().map_or(frame.pusher_y, |(next, part)| frame.pusher_y.lerp(next.pusher_y, part));
    for (part, mut transform) in &mut parts {
        let start = match part {
            PusherPart::Plate => {
                transform.scale.z = (layout.board.depth - front).max(0.1);
                front + 0.1
            }
            PusherPart::Nose => front,
        };
        transform.translation.z = -start - transform.scale.z / 2.0;
    }
}

fn spread_shockwave(screen: OnScreen, ring: Single<(&mut Transform, &mut Visibility), With<Shockwave>>) {
    let (mut transform, mut visibility) = ring.into_inner();
    visibility.set_if_neq(match screen.game().and_then(Playback::event) {
        Some(ActiveEvent { kind: EventKind::Burst { at, radius }, progress }) if progress < 0.5 => {
            let pose = Transform::from_translation(on_floor(at) + Vec3::Y * 0.3)
                .with_rotation(Quat::from_rotation_x(-FRAC_PI_2));
            *transform = pose.with_scale(Vec3::splat(radius * (progress * 2.0).sqrt().max(0.05)));
            Visibility::Inherited
        }
        _ => Visibility::Hidden,
    });
}

/// The lights chase while a game is on.
fn blink_bulbs(screen: OnScreen, mut bulbs: Query<(&Bulb, &mut Transform)>) {
    let beat = screen.game().map_or(0, |playback| (playback.elapsed() * 4.0) as usize);
    for (bulb, mut transform) in &mut bulbs {
        transform.scale = Vec3::splat(if (bulb.0 + beat).is_multiple_of(3) { 1.0 } else { 0.55 });
    }
}

#[derive(Component)]
enum PusherPart {
    Plate,
    Nose,
}

#[derive(Component)]
struct Shockwave;

#[derive(Component)]
struct Bulb(usize);

#[derive(Resource)]
pub(super) struct CabinetAssets {
    block: Handle<Mesh>,
    bulb: Handle<Mesh>,
    ring: Handle<Mesh>,
    body: Handle<StandardMaterial>,
    floor: Handle<StandardMaterial>,
    floor_line: Handle<StandardMaterial>,
    shadow: Handle<StandardMaterial>,
    steel: Handle<StandardMaterial>,
    pusher_nose: Handle<StandardMaterial>,
    neon: Handle<StandardMaterial>,
    edge_light: Handle<StandardMaterial>,
}

impl FromWorld for CabinetAssets {
    fn from_world(world: &mut World) -> CabinetAssets {
        let paint = |red, green, blue| StandardMaterial {
            perceptual_roughness: 0.6,
            reflectance: 0.3,
            ..Color::srgb_u8(red, green, blue).into()
        };
        let light = |colour| StandardMaterial { unlit: true, ..theme::in_scene(colour).into() };
        CabinetAssets {
            block: world.add_asset(Cuboid::from_length(1.0)),
            bulb: world.add_asset(Sphere::new(0.2).mesh().uv(12, 8)),
            ring: world.add_asset(Annulus::new(0.9, 1.0).mesh().resolution(48)),
            body: world.add_asset(paint(52, 58, 104)),
            floor: world.add_asset(paint(22, 34, 66)),
            floor_line: world.add_asset(paint(44, 66, 116)),
            shadow: world.add_asset(paint(14, 16, 30)),
            steel: world.add_asset(paint(128, 138, 160)),
            pusher_nose: world.add_asset(paint(226, 60, 72)),
            neon: world.add_asset(light(theme::ACCENT)),
            edge_light: world.add_asset(light(theme::WINNER)),
        }
    }
}
