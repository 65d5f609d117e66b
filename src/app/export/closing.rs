//! Closing the window would end a running export, so it asks first.

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowCloseRequested};

use super::state::Exporter;
use crate::app::ui::{Dialog, FreeSpace, Shell, ShellAction, theme, widgets};

/// A second request goes through, as when the system shuts down.
pub(super) fn hold_back(
    mut requests: ResMut<Messages<WindowCloseRequested>>,
    mut cursor: Local<MessageCursor<WindowCloseRequested>>,
    primary: Query<(), With<PrimaryWindow>>,
    exporter: Res<Exporter>,
    mut shell: ResMut<Shell>,
) {
    let is_requested = cursor.read(&requests).filter(|request| primary.contains(request.window)).count() > 0;
    match (exporter.progress().is_some(), shell.dialog == Some(Dialog::Closing)) {
        (true, false) if is_requested => {
            requests.clear();
            shell.dialog = Some(Dialog::Closing);
        }
        (false, true) => shell.dialog = None,
        _ => {}
    }
}

pub(super) fn ask(
    space: Res<FreeSpace>,
    shell: Res<Shell>,
    mut actions: MessageWriter<ShellAction>,
    mut exit: MessageWriter<AppExit>,
) {
    if shell.dialog != Some(Dialog::Closing) {
        return;
    }
    let mut goes_on = false;
    let open = widgets::dialog(&space.ctx, &t!("export.closing_title"), 440.0, |ui| {
        widgets::callout(ui, theme::WARNING, t!("export.closing"));
        goes_on = widgets::main_button(ui, &t!("export.go_on"), true).clicked();
        if widgets::second_button(ui, &t!("export.close_anyway")).clicked() {
            exit.write(AppExit::Success);
        }
    });
    if goes_on || !open {
        actions.write(ShellAction::CloseDialog);
    }
}
