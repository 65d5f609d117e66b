//! The keys that count as commands: none while someone types or a dialog is open.

use bevy::input::keyboard::{self, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::EguiInputSet;
use bevy_egui::egui::{self, Key, Modifiers};
use bevy_egui::input::ModifierKeysState;

pub(super) fn plugin(app: &mut App) {
    let system = keep_modifiers_with_their_key.run_if(resource_exists::<ModifierKeysState>);
    app.init_resource::<Keys>().add_systems(
        PreUpdate,
        system.after(EguiInputSet::InitReading).before(EguiInputSet::ReadBevyMessages),
    );
}

/// bevy_egui gives a frame's keys the modifiers held at its end, so in a slow frame Ctrl+V would type a v.
fn keep_modifiers_with_their_key(
    mut events: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<ModifierKeysState>,
    mut for_egui: ResMut<ModifierKeysState>,
) {
    if focus_lost.read().count() > 0 {
        *held = default();
    }
    let mut at_key = None;
    for event in events.read() {
        let down = event.state.is_pressed();
        match event.logical_key {
            keyboard::Key::Shift => held.shift = down,
            keyboard::Key::Control => held.ctrl = down,
            keyboard::Key::Alt => held.alt = down,
            keyboard::Key::Super | keyboard::Key::Meta => held.win = down,
            _ if down => at_key = at_key.or(Some(*held)),
            _ => {}
        }
    }
    *for_egui = at_key.unwrap_or(*held);
}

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
            // A held Enter must not lock a list and start its draw at once.
            egui::Event::Key { key, repeat: true, .. }
                if !matches!(key, Key::ArrowLeft | Key::ArrowRight) =>
            {
                None
            }
            egui::Event::Key { key, pressed: true, modifiers, .. }
                if !(widget_focused && for_widget(key)) =>
            {
                Some(Press { key, modifiers })
            }
            // Keyboards put `?` on different keys.
            egui::Event::Text(ref text) if text == "?" => {
                Some(Press { key: Key::Questionmark, modifiers: default() })
            }
            _ => None,
        };
        Keys(ctx.input(|input| input.events.iter().filter_map(press).collect()))
    }

    /// The keys pressed without Ctrl or ⌘.
    pub fn plain(&self) -> impl Iterator<Item = Key> {
        self.0.iter().filter(|press| !press.modifiers.command).map(|press| press.key)
    }
}
