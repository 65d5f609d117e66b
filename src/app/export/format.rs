//! The kinds of file that can be exported, and their limits.

use std::ops::RangeInclusive;
use std::path::Path;

/// Every graphics adapter takes textures this large.
pub(super) const SIDES: RangeInclusive<u32> = 64..=8192;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Format {
    Png,
    Gif,
    Mp4,
}

impl Format {
    pub(super) const ALL: [Format; 3] = [Format::Png, Format::Gif, Format::Mp4];

    pub(super) fn extension(self) -> &'static str {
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
    pub(super) fn most_fps(self) -> u32 {
        if self == Format::Gif { 50 } else { 240 }
    }
}
