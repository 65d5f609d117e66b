//! H.264 in an MP4, by way of ffmpeg.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::JoinHandle;

/// Players want even sides. The colours are converted to BT.709 and tagged so, or players would guess.
const FILTER: &str = "pad=ceil(iw/2)*2:ceil(ih/2)*2,\
    scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_inp,format=yuv420p,\
    setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709";

pub(super) fn has_h264(mut ffmpeg: Command) -> io::Result<bool> {
    let listed = ffmpeg.args(["-hide_banner", "-encoders"]).stdin(Stdio::null()).output()?;
    require_success(listed.status, &listed.stderr)?;
    let encoders = String::from_utf8_lossy(&listed.stdout);
    Ok(encoders.lines().any(|line| line.split_whitespace().nth(1) == Some("libx264")))
}

pub(super) struct Mp4 {
    ffmpeg: Child,
    /// Read on a thread, as a full pipe would stall ffmpeg and a file would stay empty on a full disk.
    errors: Option<JoinHandle<Vec<u8>>>,
    output: PathBuf,
}

impl Mp4 {
    pub fn start(mut ffmpeg: Command, output: &Path, [width, height]: [u32; 2], fps: u32) -> io::Result<Mp4> {
        let mut ffmpeg = ffmpeg
            .args(["-y", "-xerror", "-loglevel", "error", "-f", "rawvideo", "-pixel_format", "rgba"])
            .args(["-video_size", &format!("{width}x{height}"), "-framerate", &fps.to_string()])
            .args(["-i", "pipe:0", "-vf", FILTER, "-c:v", "libx264", "-crf", "18"])
            .args(["-movflags", "+faststart", "-f", "mp4"])
            .arg(as_file(output))
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()?;
        let errors = ffmpeg.stderr.take().map(|mut pipe| {
            std::thread::spawn(move || {
                let mut said = Vec::new();
                // What was read before a failure is still worth showing.
                let _ = pipe.read_to_end(&mut said);
                said
            })
        });
        Ok(Mp4 { ffmpeg, errors, output: output.to_owned() })
    }

    pub fn write(&mut self, rgba: &[u8]) -> io::Result<()> {
        let written = self.ffmpeg.stdin.as_mut().map_or(Ok(()), |pipe| pipe.write_all(rgba));
        // What ffmpeg said as it left tells more than the broken pipe.
        written.or_else(|error| self.wait().and(Err(error)))
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.wait()?;
        require_whole(&self.output)
    }

    fn wait(&mut self) -> io::Result<()> {
        let status = self.ffmpeg.wait()?;
        require_success(status, &self.errors.take().and_then(|errors| errors.join().ok()).unwrap_or_default())
    }
}

impl Drop for Mp4 {
    fn drop(&mut self) {
        // After a finished film there is nothing left to kill.
        let _ = self.ffmpeg.kill();
        let _ = self.ffmpeg.wait();
    }
}

/// Puts a silent film and a WAV file together, with the pictures as they are.
pub(super) fn join(mut ffmpeg: Command, film: &Path, sound: &Path, output: &Path) -> io::Result<()> {
    ffmpeg.args(["-y", "-xerror", "-loglevel", "error", "-f", "mp4", "-i"]).arg(as_file(film));
    ffmpeg.args(["-f", "wav", "-i"]).arg(as_file(sound));
    ffmpeg.args(["-c:v", "copy", "-c:a", "aac", "-b:a", "192k", "-movflags", "+faststart", "-f", "mp4"]);
    let ended = ffmpeg.arg(as_file(output)).stdin(Stdio::null()).output()?;
    require_success(ended.status, &ended.stderr)?;
    require_whole(output)
}

/// Without the prefix, a colon in the path would be read as a protocol.
fn as_file(path: &Path) -> OsString {
    let mut target = OsString::from("file:");
    target.push(path);
    target
}

/// ffmpeg can run out of space in its last writes and still exit with 0, so the file is checked too.
fn require_whole(path: &Path) -> io::Result<()> {
    if is_whole(File::open(path)?)? { Ok(()) } else { Err(io::Error::other(t!("export.cut_off"))) }
}

fn require_success(status: ExitStatus, errors: &[u8]) -> io::Result<()> {
    if status.success() {
        return Ok(());
    }
    // The first line has the cause; the rest follow from it.
    let said = String::from_utf8_lossy(errors);
    Err(io::Error::other(format!("ffmpeg failed ({status}): {}", said.lines().next().unwrap_or_default())))
}

/// Whether the file has its index and its frames, and ends just where its last box says.
fn is_whole(mut file: impl Read + Seek) -> io::Result<bool> {
    let length = file.seek(SeekFrom::End(0))?;
    let (mut place, mut kinds) = (0u64, Vec::new());
    while place < length {
        let mut header = Vec::new();
        file.seek(SeekFrom::Start(place))?;
        file.by_ref().take(16).read_to_end(&mut header)?;
        let number = |bytes: &[u8]| bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte));
        let size = match header.get(..4).map(number) {
            // A box of over 4 GB gives its size after its kind.
            Some(1) => header.get(8..16).map(number),
            size => size,
        };
        let (Some(size @ 8..), Some(kind)) = (size, header.get(4..8)) else { return Ok(false) };
        kinds.push(kind.to_owned());
        place = place.saturating_add(size);
    }
    Ok(place == length && [b"moov", b"mdat"].iter().all(|wanted| kinds.iter().any(|kind| kind == *wanted)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_cut_off_anywhere_is_not_whole() {
        let file = b"\0\0\0\x0cftypisom\0\0\0\x0amoov..\0\0\0\x08free\0\0\0\x01mdat\0\0\0\0\0\0\0\x13...";
        for length in 0..=file.len() {
            assert_eq!(is_whole(io::Cursor::new(&file[..length])).unwrap(), length == file.len(), "{length}");
        }
    }

    fn encode(ffmpeg: Command, path: &Path, frames: u32, pixel: fn(u32) -> [u8; 4]) -> io::Result<()> {
        let mut mp4 = Mp4::start(ffmpeg, path, [64, 64], 25)?;
        for frame in 0..frames {
            mp4.write(&(frame * 4096..(frame + 1) * 4096).flat_map(pixel).collect::<Vec<_>>())?;
        }
        mp4.finish()
    }

    #[test]
    #[cfg(unix)]
    #[ignore = "needs ffmpeg"]
    fn running_out_of_space_is_an_error_wherever_it_happens() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("film.mp4");
        let noise = |index: u32| index.wrapping_mul(index).wrapping_mul(2_654_435_761).to_be_bytes();
        let with_limit = |blocks: u64| {
            let mut shell = Command::new("sh");
            shell.args(["-c", &format!("trap '' XFSZ; ulimit -f {blocks}; exec ffmpeg \"$@\""), "sh"]);
            encode(shell, &path, 10, noise)
        };
        with_limit(10_000).unwrap();
        let blocks = (path.metadata().unwrap().len() - 1) / 512;
        for limit in [0, 1, blocks / 2, blocks - 1, blocks] {
            assert!(with_limit(limit).is_err(), "{limit} of {blocks} blocks");
        }
    }

    #[test]
    #[ignore = "needs ffmpeg"]
    fn a_film_is_h264_with_tags_that_give_its_colours_back() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("film.mp4");
        assert!(has_h264(Command::new("ffmpeg")).unwrap());
        encode(Command::new("ffmpeg"), &path, 1, |_| [24, 196, 84, 255]).unwrap();
        let tags = "stream=codec_name,pix_fmt,color_range,color_space,color_transfer,color_primaries";
        let probed =
            Command::new("ffprobe").args(["-of", "csv=p=0", "-show_entries", tags]).arg(&path).output();
        assert_eq!(
            String::from_utf8(probed.unwrap().stdout).unwrap().trim(),
            "h264,yuv420p,tv,bt709,bt709,bt709"
        );
        let as_rgb = ["-f", "rawvideo", "-pix_fmt", "rgb24", "-"];
        let pixels = Command::new("ffmpeg").arg("-i").arg(&path).args(as_rgb).output().unwrap().stdout;
        let seen = &pixels[..3];
        assert!(seen.iter().zip([24, 196, 84]).all(|(seen, wanted)| seen.abs_diff(wanted) <= 3), "{seen:?}");
    }
}
