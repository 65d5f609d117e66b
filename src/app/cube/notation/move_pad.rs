//! Buttons for every letter of the notation, and the moves made by hand.

use bevy_egui::egui::{self, RichText, Ui, vec2};

use crate::app::cube::texts;
use crate::app::ui::widgets;
use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::moves::Span::{self, Outer, Slice, Whole, Wide};
use crate::cube::{Move, format_moves};

pub type Letters = [(Face, Span); 6];

const FACES: Letters = [(U, Outer), (D, Outer), (R, Outer), (L, Outer), (F, Outer), (B, Outer)];
const WIDE: Letters = [(U, Wide), (D, Wide), (R, Wide), (L, Wide), (F, Wide), (B, Wide)];
const SLICES_AND_ROTATIONS: Letters =
    [(L, Slice), (D, Slice), (F, Slice), (R, Whole), (U, Whole), (F, Whole)];
pub const ALL: [Letters; 3] = [FACES, WIDE, SLICES_AND_ROTATIONS];

/// A button for each letter, plain, with a prime and with a 2. Returns the one that was clicked.
pub fn show(ui: &mut Ui, letters: Letters, lit: Option<Move>) -> Option<Move> {
    let mut clicked = None;
    egui::Grid::new(letters).spacing([4.0, 3.0]).show(ui, |ui| {
        ui.spacing_mut().button_padding.x = 2.0;
        for quarters in [1, -1, 2] {
            for turn in letters.map(|(face, span)| Move::new(face, span, quarters)) {
                let is_lit = lit.is_some_and(|lit| lit == turn || quarters == 2 && lit == turn.inverse());
                let button =
                    ui.add_sized(vec2(43.0, 26.0), egui::Button::new(turn.to_string()).selected(is_lit));
                if button.on_hover_ui(|ui| drop(ui.label(texts::describe(turn)))).clicked() {
                    clicked = Some(turn);
                }
            }
            ui.end_row();
        }
    });
    clicked
}
pub fn show_played(ui: &mut Ui, played: &[Move]) {
    if !played.is_empty() {
        widgets::section(ui, &t!("cube.moves_so_far"));
        let hidden = played.len().saturating_sub(80);
        let text = format!("{}{}", if hidden > 0 { "… " } else { "" }, format_moves(&played[hidden..]));
        ui.add(egui::Label::new(RichText::new(text).monospace()).selectable(true));
    }
}
