//! Frames go straight to their encoder and into a temporary file, which takes its name when whole.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use image::ImageEncoder;
use tempfile::NamedTempFile;

use super::{ExportError, Format};

pub(super) struct Encoder {
    // Dropped first, so that ffmpeg has let go of the temporary file when that is removed.
    sink: Sink,
    file: NamedTempFile,
    path: PathBuf,
    size: [u32; 2],
}

enum Sink {
    Png,
    Gif(Gif),
    Mp4(Ffmpeg),
}

impl Encoder {
    pub fn create(path: &Path, format: Format, size: [u32; 2], fps: u32) -> Result<Encoder, ExportError> {
        let failed = |error| ExportError::Write(path.to_owned(), error);
        let file = crate::store::draft_beside(path).map_err(failed)?;
        let sink = match format {
            Format::Png => Sink::Png,
            Format::Gif => Sink::Gif(Gif::new(file.reopen().map_err(failed)?, size, fps).map_err(failed)?),
            Format::Mp4 => {
                Sink::Mp4(Ffmpeg::start(file.path(), size, fps).map_err(|error| match error.kind() {
                    io::ErrorKind::NotFound => ExportError::NoFfmpeg,
                    _ => failed(error),
                })?)
            }
        };
        Ok(Encoder { sink, file, path: path.to_owned(), size })
    }

    pub fn write(&mut self, rgba: Vec<u8>) -> Result<(), ExportError> {
        let [width, height] = self.size;
        let written = match &mut self.sink {
            Sink::Png => {
                let rgb: Vec<u8> = rgba.chunks_exact(4).flat_map(|pixel| &pixel[..3]).copied().collect();
                let png = image::codecs::png::PngEncoder::new(self.file.as_file());
                png.write_image(&rgb, width, height, image::ExtendedColorType::Rgb8).map_err(io::Error::other)
            }
            Sink::Gif(gif) => gif.write(rgba),
            Sink::Mp4(ffmpeg) => ffmpeg.write(&rgba),
        };
        written.map_err(|error| ExportError::Write(self.path.clone(), error))
    }

    pub fn finish(self) -> Result<(), ExportError> {
        let closed = match self.sink {
            Sink::Png => Ok(()),
            Sink::Gif(gif) => gif.finish(),
            Sink::Mp4(mut ffmpeg) => ffmpeg.finish(),
        };
        let renamed = closed.and_then(|()| self.file.persist(&self.path).map_err(|error| error.error));
        renamed.map(drop).map_err(|error| ExportError::Write(self.path, error))
    }
}

/// Each frame holds only the pixels that changed, which keeps the file small and still parts still.
struct Gif {
    encoder: gif::Encoder<BufWriter<File>>,
    width: usize,
    fps: u32,
    frames: u64,
    shown: Vec<u8>,
}

impl Gif {
    /// About how many pixels a frame's palette is learned from.
    const PALETTE_SAMPLES: usize = 30_000;

    fn new(file: File, [width, height]: [u32; 2], fps: u32) -> io::Result<Gif> {
        let mut encoder = gif::Encoder::new(BufWriter::new(file), width as u16, height as u16, &[])
            .map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Gif { encoder, width: width as usize, fps, frames: 0, shown: Vec::new() })
    }

    fn write(&mut self, rgba: Vec<u8>) -> io::Result<()> {
        let colour = |index: usize| &rgba[index * 4..index * 4 + 3];
        let changed = |index: &usize| self.shown.get(index * 4..index * 4 + 3) != Some(colour(*index));
        let places =
            (0..rgba.len() / 4).filter(changed).map(|index| [index % self.width, index / self.width]);
        let grown = |[left, top, right, bottom]: [usize; 4], [x, y, ..]: [usize; 4]| {
            [left.min(x), top.min(y), right.max(x), bottom.max(y)]
        };
        let [left, top, right, bottom] = places.map(|[x, y]| [x, y, x, y]).reduce(grown).unwrap_or_default();
        let patch = (top..=bottom).flat_map(|y| y * self.width + left..=y * self.width + right);

        // The palette is made from the changed pixels alone, and enough clear ones to earn an entry.
        let opaque = |index| [colour(index)[0], colour(index)[1], colour(index)[2], 255];
        let mut fresh: Vec<[u8; 4]> = patch.clone().filter(changed).map(opaque).collect();
        let rows = (fresh.len() + fresh.len() / 20) / self.width + 1;
        let sampling = (fresh.len() / Gif::PALETTE_SAMPLES).clamp(1, 30) as i32;
        fresh.resize(rows * self.width, [0; 4]);
        let mut frame =
            gif::Frame::from_rgba_speed(self.width as u16, rows as u16, fresh.as_flattened_mut(), sampling);
        let (mut entries, clear) = (frame.buffer.iter().copied(), frame.transparent.unwrap_or_default());
        let indexed: Vec<u8> =
            patch.map(|index| changed(&index).then(|| entries.next()).flatten().unwrap_or(clear)).collect();
        (frame.buffer, frame.width, frame.height) =
            (indexed.into(), (right - left + 1) as u16, (bottom - top + 1) as u16);
        (frame.left, frame.top, frame.dispose) = (left as u16, top as u16, gif::DisposalMethod::Keep);
        // Rounded on the running total, so that the film keeps its length at any rate.
        let hundredths = |frames: u64| frames * 100 / u64::from(self.fps);
        frame.delay = (hundredths(self.frames + 1) - hundredths(self.frames)) as u16;
        (self.frames, self.shown) = (self.frames + 1, rgba);
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map_err(io::Error::other)?.flush()
    }
}

struct Ffmpeg {
    child: Child,
    /// A file rather than a pipe, which could fill up and stall ffmpeg.
    log: File,
}

impl Ffmpeg {
    fn start(output: &Path, [width, height]: [u32; 2], fps: u32) -> io::Result<Ffmpeg> {
        // Players want even sides, and assume BT.709 colours.
        const FILTER: &str = "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p";
        // Without the prefix, a colon in the path would be read as a protocol.
        let mut target = std::ffi::OsString::from("file:");
        target.push(output);
        let log = tempfile::tempfile()?;
        let child = Command::new("ffmpeg")
            .args(["-y", "-loglevel", "error", "-f", "rawvideo", "-pixel_format", "rgba"])
            .args([
                "-video_size",
                &format!("{width}x{height}"),
                "-framerate",
                &fps.to_string(),
                "-i",
                "pipe:0",
            ])
            .args([
                "-vf",
                FILTER,
                "-colorspace",
                "bt709",
                "-crf",
                "18",
                "-movflags",
                "+faststart",
                "-f",
                "mp4",
            ])
            .arg(target)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(log.try_clone()?)
            .spawn()?;
        Ok(Ffmpeg { child, log })
    }

    fn write(&mut self, rgba: &[u8]) -> io::Result<()> {
        let written = self.child.stdin.as_mut().map_or(Ok(()), |pipe| pipe.write_all(rgba));
        // What ffmpeg said as it left tells more than the broken pipe.
        written.or_else(|error| self.finish().and(Err(error)))
    }

    fn finish(&mut self) -> io::Result<()> {
        let status = self.child.wait()?;
        if status.success() {
            return Ok(());
        }
        let mut said = String::new();
        self.log.rewind()?;
        self.log.read_to_string(&mut said)?;
        Err(io::Error::other(format!("ffmpeg failed ({status}): {}", said.trim())))
    }
}

impl Drop for Ffmpeg {
    fn drop(&mut self) {
        // After a finished film there is nothing left to kill.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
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
        pictures.iter().for_each(|picture| encoder.write(picture.clone()).unwrap());
        assert!(!path.exists());
        encoder.finish().unwrap();

        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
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
