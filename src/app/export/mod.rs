//! Pictures and films of either scene, from the window or from `render`.

mod closing;
mod dialog;
mod encode;
mod film;
pub(super) mod offscreen;
mod state;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use bevy_egui::EguiPrimaryContextPass;

use super::order::{UiSet, UpdateSet};
use crate::app::graphics::NoGraphics;
pub(crate) use film::Film;
pub(super) use state::Exporter;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Exporter>()
        .add_message::<state::ExportAction>()
        .add_message::<WindowCloseRequested>()
        .add_systems(PreUpdate, closing::hold_back)
        .add_systems(Update, (state::apply_actions, state::follow_export).chain().in_set(UpdateSet::Actions))
        .add_systems(
            EguiPrimaryContextPass,
            (dialog::show, dialog::show_progress, closing::ask).in_set(UiSet::Dialogs),
        );
}

/// Every graphics adapter takes textures this large.
pub(super) const SIDES: RangeInclusive<u32> = 64..=8192;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Format {
    Png,
    Gif,
    Mp4,
}

impl Format {
    const ALL: [Format; 3] = [Format::Png, Format::Gif, Format::Mp4];

    fn extension(self) -> &'static str {
        ["png", "gif", "mp4"][self as usize]
    }

    pub fn of(path: &Path) -> Option<Format> {
        let extension = path.extension()?;
        Format::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }

    pub fn usual_size(self) -> [u32; 2] {
        if self == Format::Gif { [640, 360] } else { [1920, 1080] }
    }

    pub fn usual_fps(self) -> u32 {
        if self == Format::Gif { 25 } else { 60 }
    }

    /// A GIF counts hundredths of a second, and viewers slow down frames shorter than two.
    fn most_fps(self) -> u32 {
        if self == Format::Gif { 50 } else { 240 }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ExportError {
    #[error("{}", t!("export.unknown_format", path = .0.display()))]
    UnknownFormat(PathBuf),
    #[error("{}", t!("export.bad_size", least = SIDES.start(), most = SIDES.end()))]
    BadSize,
    #[error("{}", t!("export.bad_fps", most = .0))]
    BadFps(u32),
    #[error("{}", t!("export.past_the_end", seconds = format!("{:.1}", .0)))]
    PastTheEnd(f32),
    #[error("{}", t!("export.no_ffmpeg"))]
    NoFfmpeg,
    #[error("{}", t!("export.no_h264"))]
    NoH264,
    #[error("{}", t!("files.unwritable", path = .0.display(), cause = .1))]
    Write(PathBuf, std::io::Error),
    #[error("{}", t!("export.graphics", cause = .0))]
    Graphics(String),
    #[error(transparent)]
    NoGraphics(NoGraphics),
    /// A problem that the window would have shown as a notice.
    #[error("{0}")]
    Scene(String),
    #[error("{}", t!("export.cancelled"))]
    Cancelled,
}

impl From<NoGraphics> for ExportError {
    fn from(error: NoGraphics) -> ExportError {
        match error {
            NoGraphics::NoDevice(refusals) => ExportError::Graphics(refusals.join("; ")),
            NoGraphics::NoAdapter => ExportError::NoGraphics(error),
        }
    }
}
