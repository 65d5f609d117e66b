//! The Notation tab, which plays each letter.

use bevy_egui::egui::Ui;

use super::actions::Actions;
use super::input::PanelInput;
use super::move_pad;
use crate::app::cube::action::CubeAction;
use crate::app::cube::state::Mode;
use crate::app::ui::widgets;

pub(super) fn show(ui: &mut Ui, input: &PanelInput, actions: &mut Actions) {
    widgets::note(ui, t!("letters.how"));
    let lit = if let Mode::Notation(turn) = input.state.mode { Some(turn) } else { None };
    for (letters, title) in
        move_pad::ALL.into_iter().zip([t!("letters.faces"), t!("letters.wide"), t!("letters.slices")])
    {
        widgets::section(ui, &title);
        if let Some(turn) = move_pad::show(ui, letters, lit) {
            actions.push(CubeAction::ShowNotation(turn));
        }
    }
}
