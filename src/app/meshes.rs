//! The few shapes that Bevy has no primitive for.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::asset::RenderAssetUsages;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;

/// A surface through a grid of points, `columns` to a row, each with its normal.
fn sheet(points: Vec<(Vec3, Vec3)>, columns: usize) -> Mesh {
    let (rows, columns) = ((points.len() / columns) as u32, columns as u32);
    let corners = (0..rows - 1).flat_map(|row| (0..columns - 1).map(move |column| row * columns + column));
    let indices = corners.flat_map(|i| [i, i + 1, i + columns, i + 1, i + columns + 1, i + columns]);
    let (positions, normals): (Vec<_>, Vec<_>) = points.into_iter().unzip();
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
        .with_inserted_indices(Indices::U32(indices.collect()))
}

fn joined(parts: impl IntoIterator<Item = Mesh>) -> Mesh {
    let join = |mut whole: Mesh, part: Mesh| {
        whole.merge(&part).expect("the parts have the same attributes");
        whole
    };
    parts.into_iter().reduce(join).expect("a shape has parts")
}

/// The turns that take +z to each side of a cube.
fn sides() -> impl Iterator<Item = Quat> {
    let around = (0..4).map(|quarter| Quat::from_rotation_y(quarter as f32 * FRAC_PI_2));
    around.chain([FRAC_PI_2, -FRAC_PI_2].map(Quat::from_rotation_x))
}

pub(super) fn bevelled_cube(size: f32, bevel: f32) -> Mesh {
    let (half, flat) = (size / 2.0, size / 2.0 - bevel);
    let stops = [-half, -flat - bevel * 0.42, -flat, flat, flat + bevel * 0.42, half];
    let point = |x: f32, y: f32| {
        let corner = Vec3::new(x, y, half);
        let core = corner.clamp(Vec3::splat(-flat), Vec3::splat(flat));
        let normal = (corner - core).normalize();
        (core + normal * bevel, normal)
    };
    let side = sheet(stops.iter().flat_map(|&y| stops.map(|x| point(x, y))).collect(), stops.len());
    joined(sides().map(|turn| side.clone().rotated_by(turn)))
}

/// The outline of a square with round corners, counter-clockwise and closed.
fn rounded_outline(size: f32, radius: f32) -> Vec<(Vec3, Vec3)> {
    let point = |i: usize| {
        let (corner, along) = ((i / 6 % 4) as f32, (i % 6) as f32 / 5.0);
        let centre = Vec2::from_angle(corner * FRAC_PI_2).rotate(Vec2::splat(size / 2.0 - radius));
        ((centre + Vec2::from_angle((corner + along) * FRAC_PI_2) * radius).extend(0.0), Vec3::Z)
    };
    (0..=24).map(point).collect()
}

/// A square with round corners, facing +z.
pub(super) fn tile(size: f32, radius: f32) -> Mesh {
    let mut points = rounded_outline(size, radius);
    let columns = points.len();
    points.resize(columns * 2, (Vec3::ZERO, Vec3::Z));
    sheet(points, columns)
}

/// A cube drawn by a rounded frame on each side.
pub(super) fn cage(size: f32, line: f32) -> Mesh {
    let outer = rounded_outline(size - line, 0.14);
    let columns = outer.len();
    let frame = sheet([outer, rounded_outline(size - line * 3.0, 0.14 - line)].concat(), columns);
    joined(sides().map(|turn| frame.clone().translated_by(Vec3::Z * size / 2.0).rotated_by(turn)))
}

/// Spins a profile of (radius, height, shade) about the y axis, with a crease at every point.
/// The profile runs from the bottom's centre to the top's; a point's shade tints the band after it.
pub(super) fn lathe(profile: &[(f32, f32, f32)], segments: usize) -> Mesh {
    joined(profile.windows(2).map(|band| {
        let normal = Vec3::new(band[1].1 - band[0].1, band[0].0 - band[1].0, 0.0).normalize();
        let ring = |&(radius, height, _): &(f32, f32, f32)| {
            (0..=segments).map(move |i| {
                let turn = Quat::from_rotation_y(TAU * i as f32 / segments as f32);
                (turn * Vec3::new(radius, height, 0.0), turn * normal)
            })
        };
        let shade = band[0].2;
        sheet(band.iter().flat_map(ring).collect(), segments + 1).with_inserted_attribute(
            Mesh::ATTRIBUTE_COLOR,
            vec![[shade, shade, shade, 1.0]; (segments + 1) * 2],
        )
    }))
}
