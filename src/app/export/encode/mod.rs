//! Frames go straight to their encoder and into a draft, which takes the file's name when it is whole.

pub(super) mod ffmpeg;
mod gif;
mod mp4;

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use bevy::color::{ColorToPacked, LinearRgba, Srgba};

use self::gif::Gif;
use super::{ExportError, Format};
use crate::app::sound::{Cue, Track};
use crate::support::store::{Draft, require_free};
use image::ImageEncoder;
use mp4::Mp4;

pub(super) struct Encoder {
    // Dropped first, so that ffmpeg has let go of the draft when that is removed.
    sink: Sink,
    draft: Draft,
    /// With its own draft, which is never kept.
    sound: Option<(Track<BufWriter<File>>, Draft)>,
    path: PathBuf,
    size: [u32; 2],
}

enum Sink {
    Png { is_transparent: bool },
    Gif(Gif),
    Mp4(Mp4),
}

impl Encoder {
    pub fn create(path: &Path, format: Format, size: [u32; 2], fps: u32) -> Result<Encoder, ExportError> {
        let failed = |error| ExportError::Write(path.to_owned(), error);
        require_free(path).map_err(failed)?;
        let draft = Draft::beside(path).map_err(failed)?;
        let sink = match format {
            Format::Png => Sink::Png { is_transparent: false },
            Format::Gif => Sink::Gif(
                draft.file().try_clone().and_then(|file| Gif::new(file, size, fps)).map_err(failed)?,
            ),
            Format::Mp4 => match mp4::has_h264(ffmpeg::command()) {
                Ok(true) => {
                    Sink::Mp4(Mp4::start(ffmpeg::command(), draft.path(), size, fps).map_err(failed)?)
                }
                Ok(false) => return Err(ExportError::NoH264),
                Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(ExportError::NoFfmpeg),
                Err(error) => return Err(failed(error)),
            },
        };
        Ok(Encoder { sink, draft, sound: None, path: path.to_owned(), size })
    }

    /// Only a PNG can.
    pub fn keep_transparency(&mut self) {
        if let Sink::Png { is_transparent } = &mut self.sink {
            *is_transparent = true;
        }
    }

    /// Only an MP4 takes any.
    pub fn add_sound(&mut self, fps: u32, volume: f32) -> Result<(), ExportError> {
        let start =
            |draft: Draft| Ok((Track::new(BufWriter::new(draft.file().try_clone()?), fps, volume)?, draft));
        if matches!(self.sink, Sink::Mp4(_)) {
            self.sound = Some(Draft::beside(&self.path).and_then(start).map_err(|error| self.failed(error))?);
        }
        Ok(())
    }

    /// The sound from one frame to the next.
    pub fn write_sound(&mut self, cues: &[Cue]) -> Result<(), ExportError> {
        self.sound.as_mut().map_or(Ok(()), |(track, _)| track.write(cues)).map_err(|error| self.failed(error))
    }

    fn failed(&self, error: io::Error) -> ExportError {
        ExportError::Write(self.path.clone(), error)
    }

    pub fn write(&mut self, rgba: Vec<u8>) -> Result<(), ExportError> {
        let written = match &mut self.sink {
            Sink::Png { is_transparent } => {
                png(&rgba, self.size, *is_transparent).and_then(|png| self.draft.file().write_all(&png))
            }
            Sink::Gif(gif) => gif.write(rgba),
            Sink::Mp4(mp4) => mp4.write(&rgba),
        };
        written.map_err(|error| self.failed(error))
    }

    pub fn finish(self) -> Result<(), ExportError> {
        let closed = match self.sink {
            Sink::Png { .. } => Ok(()),
            Sink::Gif(gif) => gif.finish(),
            Sink::Mp4(mp4) => mp4.finish(),
        };
        let deliver = |()| {
            let Some((track, wav)) = self.sound else { return self.draft.deliver() };
            let joined = track.finish().and_then(|()| Draft::beside(&self.path)).and_then(|joined| {
                mp4::join(ffmpeg::command(), self.draft.path(), wav.path(), joined.path()).map(|()| joined)
            });
            match joined {
                Ok(joined) => joined.deliver(),
                Err(error) => {
                    Err(self.draft.keep_after(io::Error::other(t!("export.no_sound", cause = error))))
                }
            }
        };
        closed.and_then(deliver).map_err(|error| ExportError::Write(self.path, error))
    }
}

/// Made in memory, since the encoder ignores a failure to write its last bytes.
fn png(rgba: &[u8], [width, height]: [u32; 2], is_transparent: bool) -> io::Result<Vec<u8>> {
    let pixels = rgba.as_chunks().0.iter();
    let (bytes, colour): (Vec<u8>, _) = if is_transparent {
        (pixels.flat_map(|&pixel| unmultiplied(pixel)).collect(), image::ExtendedColorType::Rgba8)
    } else {
        (pixels.flat_map(|pixel| &pixel[..3]).copied().collect(), image::ExtendedColorType::Rgb8)
    };
    let mut png = Vec::new();
    let encoder = image::codecs::png::PngEncoder::new(&mut png);
    encoder.write_image(&bytes, width, height, colour).map_err(io::Error::other)?;
    Ok(png)
}

/// The renderer leaves a pixel's light multiplied by its opacity, which in a PNG would darken every edge.
fn unmultiplied(pixel: [u8; 4]) -> [u8; 4] {
    if matches!(pixel[3], 0 | 255) {
        return pixel;
    }
    let light = LinearRgba::from(Srgba::from_u8_array(pixel));
    Srgba::from(LinearRgba { alpha: light.alpha, ..light / light.alpha }).to_u8_array()
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: [u32; 2] = [8, 4];

    fn picture(lit: usize) -> Vec<u8> {
        (0..32).flat_map(|index| if index == lit { [255, 0, 0, 255] } else { [0, 0, 200, 255] }).collect()
    }

    #[test]
    fn a_gif_replays_its_frames_and_keeps_its_length() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("film.gif");
        let mut encoder = Encoder::create(&path, Format::Gif, SIZE, 30).unwrap();
        let pictures = [picture(3), picture(3), picture(20)];
        for picture in &pictures {
            encoder.write(picture.clone()).unwrap();
        }
        assert!(!path.exists());
        encoder.finish().unwrap();

        let mut options = ::gif::DecodeOptions::new();
        options.set_color_output(::gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(File::open(&path).unwrap()).unwrap();
        let (mut screen, mut hundredths) = (vec![0; 32 * 4], 0);
        for picture in pictures {
            let frame = decoder.read_next_frame().unwrap().unwrap();
            hundredths += frame.delay;
            for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
                let (x, y) = (
                    frame.left as usize + index % frame.width as usize,
                    frame.top as usize + index / frame.width as usize,
                );
                screen[(y * 8 + x) * 4..][..4].copy_from_slice(pixel);
            }
            assert_eq!(screen, picture);
        }
        assert_eq!(hundredths, 10);
    }

    #[test]
    #[cfg(windows)]
    fn a_film_outlives_a_player_that_opens_the_old_one_meanwhile() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("film.gif");
        std::fs::write(&path, "the old film").unwrap();
        let mut encoder = Encoder::create(&path, Format::Gif, SIZE, 25).unwrap();
        encoder.write(picture(0)).unwrap();
        let _player = crate::support::store::hold(&path);
        let said = encoder.finish().unwrap_err().to_string();
        assert!(said.contains("another program has it open") && said.contains("film (2).gif"), "{said}");
        assert!(std::fs::read(folder.path().join("film (2).gif")).unwrap().starts_with(b"GIF89a"));
        assert_eq!(std::fs::read(&path).unwrap(), b"the old film");
        assert!(Encoder::create(&path, Format::Gif, SIZE, 25).is_err());
    }

    #[test]
    fn an_abandoned_film_leaves_nothing_and_spares_the_old_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("film.gif");
        std::fs::write(&path, "the old film").unwrap();
        let mut encoder = Encoder::create(&path, Format::Gif, SIZE, 25).unwrap();
        encoder.write(picture(0)).unwrap();
        drop(encoder);
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
        assert_eq!(std::fs::read(&path).unwrap(), b"the old film");
    }
}
