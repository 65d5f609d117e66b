//! The window's own part in asking for a file: a typed path, the question before replacing, and drops.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::egui;

use super::state::{FileAction, Files, Purpose, Step, names_a_folder};
use crate::app::ui::{FreeSpace, theme, widgets};

const WIDTH: f32 = 480.0;

pub(super) fn take_drops(space: Res<FreeSpace>, mut actions: MessageWriter<FileAction>) {
    let paths: Vec<_> =
        space.ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
    if !paths.is_empty() {
        actions.write(FileAction::Dropped(paths));
    }
}

pub(super) fn show(space: Res<FreeSpace>, files: Res<Files>, mut actions: MessageWriter<FileAction>) {
    let Some(request) = &files.request else { return };
    let open = match &request.step {
        Step::Typing(typed) => {
            let verb = match request.purpose {
                Purpose::Open(..) => t!("files.open"),
                Purpose::Save { .. } => t!("files.save"),
            };
            widgets::dialog(&space.ctx, &verb, WIDTH, |ui| {
                _ = actions.write_batch(ask_path(ui, typed, &verb))
            })
        }
        Step::Confirming(path) => widgets::dialog(&space.ctx, &t!("files.replace_title"), WIDTH, |ui| {
            actions.write_batch(ask_to_replace(ui, path));
        }),
        Step::New | Step::SystemDialog(_) => true,
    };
    if !open {
        actions.write(FileAction::Cancel);
    }
}

fn ask_path(ui: &mut egui::Ui, typed: &str, verb: &str) -> Vec<FileAction> {
    let (mut text, mut actions) = (typed.to_owned(), Vec::new());
    widgets::note(ui, t!("files.type_path"));
    let field = ui.add(widgets::field(&mut text).hint_text(t!("files.path")));
    let is_folder = names_a_folder(&text);
    if is_folder {
        ui.colored_label(theme::TEXT_WEAK, t!("files.is_folder"));
    }
    let usable = !is_folder && !text.trim().is_empty();
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    if field.changed() {
        actions.push(FileAction::Type(text));
    }
    if widgets::main_button(ui, verb, usable).clicked() || entered && usable {
        actions.push(FileAction::AcceptTyped);
    }
    actions
}

fn ask_to_replace(ui: &mut egui::Ui, path: &Path) -> Option<FileAction> {
    widgets::callout(ui, theme::WARNING, t!("files.exists", path = path.display()));
    let again = widgets::main_button(ui, &t!("files.other_name"), true).clicked();
    let replace = widgets::second_button(ui, &t!("files.replace")).clicked();
    again.then_some(FileAction::AskAgain).or(replace.then_some(FileAction::Replace))
}
