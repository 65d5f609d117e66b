//! Why an export wrote no file.

use std::path::PathBuf;

use super::format::SIDES;
use crate::app::engine::NoAdapter;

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
    NoAdapter(#[from] NoAdapter),
    /// A problem that the window would have shown as a notice.
    #[error("{0}")]
    Scene(String),
    #[error("{}", t!("export.cancelled"))]
    Cancelled,
}
