//! Makes Ctrl+V a paste.
//!
//! On the desktop bevy_egui sends the key, and then the clipboard as if it had been typed. egui would put its line
//! ends into a field of one line, and nothing could tell it from typing.

use bevy_egui::egui::{self, Event, Key};

pub(super) struct PasteEvents;

impl egui::Plugin for PasteEvents {
    fn debug_name(&self) -> &'static str {
        "paste events"
    }

    fn input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        let mut follows_paste_key = false;
        for event in &mut input.events {
            if follows_paste_key && let Event::Text(text) = event {
                // Windows ends a line with a carriage return too, which a text box would keep unseen.
                *event = Event::Paste(text.replace("\r\n", "\n").replace('\r', "\n"));
            }
            follows_paste_key = matches!(event, Event::Key { key: Key::V, pressed: true, modifiers, .. } if modifiers.command);
        }
    }
}
