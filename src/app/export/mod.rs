//! Pictures and films of either scene, from the window or from `render`.

mod dialog;
mod encode;
pub(crate) mod film;
pub(super) mod studio;

use std::path::{Path, PathBuf};

pub(super) use dialog::plugin;
use encode::Encoder;
use film::Film;
use studio::Studio;

use super::launch::LaunchError;
use crate::Cancel;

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

    pub fn of(path: &Path) -> Result<Format, ExportError> {
        let fits = |format: &Format| {
            path.extension().is_some_and(|end| end.eq_ignore_ascii_case(format.extension()))
        };
        Format::ALL.into_iter().find(fits).ok_or_else(|| ExportError::UnknownFormat(path.to_owned()))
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

/// Every graphics adapter takes textures this large.
const SIDES: std::ops::RangeInclusive<u32> = 64..=8192;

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
    #[error("{}", t!("files.unwritable", path = .0.display(), cause = .1))]
    Write(PathBuf, std::io::Error),
    #[error("{}", t!("export.graphics", cause = .0))]
    Graphics(String),
    #[error(transparent)]
    Launch(#[from] LaunchError),
    #[error("{}", t!("export.cancelled"))]
    Cancelled,
}

/// Draws the film frame by frame into the file that `path` names, telling `progress` the frames done
/// and in all. The file appears only once it is whole.
pub(crate) fn render(
    film: &Film,
    path: &Path,
    cancel: &Cancel,
    progress: &dyn Fn(usize, usize),
) -> Result<(), ExportError> {
    let format = Format::of(path)?;
    if !film.size.iter().all(|side| SIDES.contains(side)) {
        return Err(ExportError::BadSize);
    }
    if !(1..=format.most_fps()).contains(&film.fps) {
        return Err(ExportError::BadFps(format.most_fps()));
    }
    let mut encoder = Encoder::create(path, format, film.size, film.fps)?;
    let seconds = film.seconds();
    let start = film.at.unwrap_or(if format == Format::Png { film.best_still(seconds) } else { 0.0 });
    // The length is only known to a frame or so, and the last picture stands for a while anyway.
    if !(0.0..=seconds + 0.5).contains(&start) {
        return Err(ExportError::PastTheEnd(seconds));
    }
    let frames = if format == Format::Png { 1 } else { ((seconds - start) * film.fps as f32) as usize + 1 };
    let mut studio = Studio::new(film)?;
    studio.skip(start);
    for frame in 0..frames {
        if cancel.is_cancelled() {
            return Err(ExportError::Cancelled);
        }
        progress(frame, frames);
        let pixels = studio.shoot(if frame == 0 { 0.0 } else { 1.0 / film.fps as f32 })?;
        // Ctrl+C reaches ffmpeg too, and then the broken pipe is not the cause.
        encoder
            .write(pixels)
            .map_err(|error| if cancel.is_cancelled() { ExportError::Cancelled } else { error })?;
    }
    encoder.finish()
}
