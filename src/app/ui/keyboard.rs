//! Turns key presses into the table's commands: none while someone types or a dialog is open.

use bevy::input::keyboard::{self, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::EguiInputSet;
use bevy_egui::egui::{self, Key, Modifiers};
use bevy_egui::input::ModifierKeysState;

use super::free_space::FreeSpace;
use crate::app::keys::{Command, CubeCommand, PusherCommand, ShellCommand, command_for, command_on_release};
use crate::app::scene::Scene;

pub(super) fn plugin(app: &mut App) {
    let system = keep_modifiers_with_their_key.run_if(resource_exists::<ModifierKeysState>);
    app.add_message::<ShellCommand>()
        .add_message::<CubeCommand>()
        .add_message::<PusherCommand>()
        .add_systems(
            PreUpdate,
            system.after(EguiInputSet::InitReading).before(EguiInputSet::ReadBevyMessages),
        );
}

/// Runs before any widget is drawn, because the Enter that ends typing has left its field by then.
pub(super) fn send_commands(
    space: Res<FreeSpace>,
    scene: Res<State<Scene>>,
    mut shell: MessageWriter<ShellCommand>,
    mut cube: MessageWriter<CubeCommand>,
    mut pusher: MessageWriter<PusherCommand>,
) {
    for command in read_commands(&space.ctx, **scene) {
        match command {
            Command::Shell(command) => _ = shell.write(command),
            Command::Cube(command) => _ = cube.write(command),
            Command::Pusher(command) => _ = pusher.write(command),
        }
    }
}

fn read_commands(ctx: &egui::Context, scene: Scene) -> Vec<Command> {
    if ctx.text_edit_focused() || ctx.memory(|memory| memory.top_modal_layer().is_some()) {
        return Vec::new();
    }
    // A widget that was reached with Tab keeps the keys that work it.
    let widget_focused = ctx.egui_wants_keyboard_input();
    let for_widget = |key| matches!(key, Key::Space | Key::Enter | Key::ArrowLeft | Key::ArrowRight);
    let command = |event: &egui::Event| match *event {
        // Keyboards put `?` on different keys, so it goes by the text.
        egui::Event::Key { key: Key::Questionmark, .. } => None,
        egui::Event::Text(ref text) if text == "?" => command_for(scene, Key::Questionmark, Modifiers::NONE),
        egui::Event::Key { key, pressed: true, modifiers, repeat, .. }
            if !(widget_focused && for_widget(key)) =>
        {
            command_for(scene, key, modifiers).filter(|command| !repeat || command.repeats())
        }
        egui::Event::Key { key, pressed: false, .. } => command_on_release(scene, key),
        _ => None,
    };
    ctx.input(|input| input.events.iter().filter_map(command).collect())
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
