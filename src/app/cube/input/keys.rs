//! What each key asks for.

use bevy_egui::egui::Key;

use crate::app::cube::action::{Choice, CubeAction, PracticeAction};
use crate::app::settings::Aids;
use crate::app::ui::keys::Press;
use crate::cube::moves::Span;
use crate::cube::{Face, Move};

pub(in crate::app::cube) fn action_for(Press { key, modifiers }: Press, aids: Aids) -> Option<CubeAction> {
    if modifiers.command {
        let forward = key == Key::Y || modifiers.shift;
        return matches!(key, Key::Y | Key::Z).then_some(CubeAction::OneMove { forward });
    }
    let layer = if modifiers.alt { Span::Wide } else { Span::Outer };
    let turn = |face, span| CubeAction::Turn(Move::new(face, span, if modifiers.shift { -1 } else { 1 }));
    Some(match key {
        Key::U => turn(Face::U, layer),
        Key::R => turn(Face::R, layer),
        Key::F => turn(Face::F, layer),
        Key::D => turn(Face::D, layer),
        Key::L => turn(Face::L, layer),
        Key::B => turn(Face::B, layer),
        Key::M => turn(Face::L, Span::Slice),
        Key::E => turn(Face::D, Span::Slice),
        Key::S => turn(Face::F, Span::Slice),
        Key::X => turn(Face::R, Span::Whole),
        Key::Y => turn(Face::U, Span::Whole),
        Key::Z => turn(Face::F, Span::Whole),
        Key::Space => CubeAction::PlayPause,
        Key::ArrowLeft | Key::ArrowRight => CubeAction::OneMove { forward: key == Key::ArrowRight },
        Key::PageUp | Key::PageDown => CubeAction::OneStep { forward: key == Key::PageDown },
        Key::Home => CubeAction::Jump(0.0),
        Key::End => CubeAction::Jump(f64::MAX),
        Key::N => CubeAction::Scramble,
        Key::Enter => CubeAction::Solve,
        Key::H => PracticeAction::Hint.into(),
        Key::V => Choice::Aids(Aids { x_ray: !aids.x_ray, ..aids }).into(),
        Key::A => CubeAction::ToggleDemo,
        _ => return None,
    })
}
