//! The keys that count as commands: none while someone types or a dialog is open.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Modifiers};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) struct Press {
    pub key: Key,
    pub modifiers: Modifiers,
}

/// This pass's command keys. They are read before any widget is drawn, because the Enter that ends
/// typing has taken the focus from its field by then.
#[derive(Resource, Default)]
pub(in crate::app) struct Keys(pub Vec<Press>);

impl Keys {
    pub(super) fn read(ctx: &egui::Context) -> Keys {
        if ctx.text_edit_focused() || ctx.memory(|memory| memory.top_modal_layer().is_some()) {
            return Keys::default();
        }
        // A widget that was reached with Tab keeps the keys that work it.
        let widget_focused = ctx.egui_wants_keyboard_input();
        let for_widget = |key| matches!(key, Key::Space | Key::Enter | Key::ArrowLeft | Key::ArrowRight);
        let press = |event: &egui::Event| match *event {
            egui::Event::Key { key: Key::Questionmark, .. } => None,
            egui::Event::Key { key, pressed: true, modifiers, .. } if !(widget_focused && for_widget(key)) => {
                Some(Press { key, modifiers })
            }
            // Keyboards put `?` on different keys.
            egui::Event::Text(ref text) if text == "?" => Some(Press { key: Key::Questionmark, modifiers: default() }),
            _ => None,
        };
        Keys(ctx.input(|input| input.events.iter().filter_map(press).collect()))
    }

    /// The keys pressed without Ctrl or ⌘.
    pub fn plain(&self) -> impl Iterator<Item = Key> {
        self.0.iter().filter(|press| !press.modifiers.command).map(|press| press.key)
    }
}
