//! GIF, a frame at a time.

use std::fs::File;
use std::io::{self, BufWriter, Write};

/// Each frame holds only the pixels that changed, which keeps the file small and still parts still.
pub(super) struct Gif {
    encoder: gif::Encoder<BufWriter<File>>,
    width: usize,
    fps: u32,
    frames: u64,
    shown: Vec<u8>,
}

impl Gif {
    /// About how many pixels a frame's palette is learned from.
    const PALETTE_SAMPLES: usize = 30_000;

    pub fn new(file: File, [width, height]: [u32; 2], fps: u32) -> io::Result<Gif> {
        let mut encoder = gif::Encoder::new(BufWriter::new(file), width as u16, height as u16, &[])
            .map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        Ok(Gif { encoder, width: width as usize, fps, frames: 0, shown: Vec::new() })
    }

    pub fn write(&mut self, rgba: Vec<u8>) -> io::Result<()> {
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

    pub fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map_err(io::Error::other)?.flush()
    }
}
