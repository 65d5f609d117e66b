//! Saving a sheet to print.

use bevy::prelude::*;

use super::updater::Updater;
use crate::app::activity::Activity;
use crate::app::cube::action::CubeAction;
use crate::app::job::{Job, take_result};
use crate::teach::sheet::SheetStyle;

/// Each case's set-up needs a search, so the page is made in the background.
pub(super) fn save_sheets(
    mut actions: MessageReader<CubeAction>,
    mut updater: Updater,
    mut writing: Local<Option<Job<String>>>,
    mut activity: ResMut<Activity>,
) {
    for action in actions.read() {
        if let CubeAction::SaveSheet(sheet) = action.clone() {
            let (student, own) = (updater.trainer.name.clone(), updater.trainer.own.clone());
            let style = SheetStyle { cross: updater.cross(), stickers: updater.settings.stickers.0, student };
            *writing = Some(Job::spawn_parallel(move |_| sheet.to_html(&style, &own)));
        }
    }
    activity.keep_awake_if(writing.is_some());
    if let Some(html) = take_result(&mut writing, &mut updater.notices) {
        updater.files.save("twistfall-sheet.html", html.into_bytes());
    }
}
