//! `render` and the window commands, as far as they go without a display.
//! The ignored tests need a graphics adapter; Mesa's software one will do.

use std::fs::File;
use std::path::Path;

use assert_cmd::Command;
use tempfile::tempdir;

const SUNE_SET_UP: &str = "R U2 R' U' R U' R'";

fn twistfall(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_twistfall"));
    command.current_dir(folder).env("TWISTFALL_HOME", folder.join("home"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

fn refusal(command: &mut Command) -> String {
    String::from_utf8(command.assert().code(2).get_output().stderr.clone()).unwrap()
}

#[test]
fn bad_options_name_their_cause_and_leave_no_file() {
    let folder = tempdir().unwrap();
    for (options, cause) in [
        (&["-o", "solve.avi"][..], ".png, .gif or .mp4"),
        (&["-o", "-"], ".png, .gif or .mp4"),
        (&["-o", "solve.png", "--size", "wide"], "1920x1080"),
        (&["-o", "solve.png", "--size", "0x100"], "from 64 to 8192"),
        (&["-o", "solve.gif", "--fps", "60"], "1 to 50"),
        (&["-o", "solve.png", "--at", "900"], "outside the film"),
        (&["-o", "solve.png", "--at", "NaN"], "outside the film"),
        (&["-o", "solve.gif", "--stage", "eo"], "cross, f2l, oll, pll"),
        (&["-o", "solve.gif", "--background", "transparent"], "only a PNG"),
        (&["-o", "solve.png", "--background", "clear"], "or transparent"),
        (&["-o", "missing/solve.gif"], "Cannot write"),
        // A Mac may have one off the PATH.
        #[cfg(not(target_os = "macos"))]
        (&["-o", "solve.mp4"], "a program called ffmpeg"),
    ] {
        let said = refusal(
            twistfall(folder.path()).env("PATH", "").args(["render", "cube", SUNE_SET_UP]).args(options),
        );
        assert!(said.contains(cause), "{options:?}: {said}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 0, "{options:?}");
    }
}

#[test]
fn a_faulty_script_or_a_misplaced_output_is_refused_before_any_file_is_made() {
    let folder = tempdir().unwrap();
    let scripts = [
        ("good.srt", "R // fine"),
        ("bad.txt", "Solution:\nR // fine\nR Q // not"),
        ("later.txt", "Version: 2"),
    ];
    for (name, text) in scripts {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    for (options, cause) in [
        ("bad.txt -o a.gif --subtitles a.srt", "bad.txt: Line 3: unknown move Q"),
        ("later.txt -o a.gif", "version 2"),
        ("missing.txt -o a.gif", "cannot read missing.txt"),
        ("good.srt -o a.gif --subtitles good.srt", "would overwrite"),
        ("good.srt -o a.gif --subtitles a.gif", "ending in .srt"),
        ("good.srt -o a.png --subtitles a.srt", "a picture has no subtitles"),
        ("good.srt -o a.gif --subtitles missing/a.srt", "cannot write"),
    ] {
        let said =
            refusal(twistfall(folder.path()).args(["render", "cube", "--script"]).args(options.split(' ')));
        assert!(said.contains(cause), "{options}: {said}");
        assert_eq!(folder.path().read_dir().unwrap().count(), scripts.len(), "{options}");
    }
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_scripts_film_lasts_as_long_as_its_subtitles() {
    let folder = tempdir().unwrap();
    let options = "render cube --script - --size 96x64 --fps 5 -o a.gif --subtitles a.srt".split(' ');
    twistfall(folder.path()).args(options).write_stdin("// 안녕 {wait 2}").assert().success();
    let subtitles = std::fs::read_to_string(folder.path().join("a.srt")).unwrap();
    assert_eq!(subtitles, "1\n00:00:00,000 --> 00:00:02,000\n안녕\n\n");
    let mut film =
        gif::DecodeOptions::new().read_info(File::open(folder.path().join("a.gif")).unwrap()).unwrap();
    let hundredths: u16 =
        std::iter::from_fn(|| film.read_next_frame().unwrap().map(|frame| frame.delay)).sum();
    assert_eq!(hundredths, 220);
}

/// A folder with an `ffmpeg` that lists this encoder, and otherwise runs this script.
#[cfg(unix)]
fn fake_ffmpeg(encoder: &str, script: &str) -> tempfile::TempDir {
    fake_program(
        "ffmpeg",
        &format!("[ \"$2\" = -encoders ] && echo ' V....D {encoder} video' && exit\n{script}"),
    )
}

#[cfg(unix)]
fn fake_program(name: &str, script: &str) -> tempfile::TempDir {
    let folder = tempdir().unwrap();
    // Written by another process: a file that this one has open may be "busy" when it is run.
    let mut write = Command::new("sh");
    write.args(["-c", "cat > \"$0\" && chmod +x \"$0\"", name]).current_dir(folder.path());
    write.write_stdin(format!("#!/bin/sh\n{script}\n")).assert().success();
    folder
}

#[cfg(unix)]
fn refusal_to_replace_a_film(ffmpeg: &Path) -> String {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("old.mp4"), "old").unwrap();
    let arguments = ["render", "cube", "R", "--size", "64x64", "--fps", "1", "-o", "old.mp4"];
    let said = refusal(twistfall(folder.path()).env("PATH", ffmpeg).args(arguments));
    assert_eq!(std::fs::read(folder.path().join("old.mp4")).unwrap(), b"old");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    said
}

#[test]
#[cfg(unix)]
fn an_ffmpeg_without_h264_is_refused() {
    let said = refusal_to_replace_a_film(fake_ffmpeg("libx264rgb", "exit 0").path());
    assert!(said.contains("no libx264"), "{said}");
}

#[test]
#[cfg(unix)]
#[ignore = "needs a graphics adapter"]
fn an_unfinished_film_is_an_error_even_if_ffmpeg_reports_none() {
    let said = refusal_to_replace_a_film(fake_ffmpeg("libx264", "/bin/cat > /dev/null").path());
    assert!(said.contains("unfinished"), "{said}");
}

#[test]
#[cfg(unix)]
#[ignore = "needs a graphics adapter"]
fn a_film_whose_sound_cannot_be_added_is_kept_without() {
    // The least that counts as a whole MP4, into the last argument. Only joining has `-c:a`.
    let script = r#"case "$*" in *-c:a*) echo 'no aac' >&2; exit 1;; esac
        /bin/cat > /dev/null; for last; do :; done; printf '\0\0\0\10moov\0\0\0\10mdat' > "${last#file:}""#;
    let (folder, ffmpeg) = (tempdir().unwrap(), fake_ffmpeg("libx264", script));
    let arguments = ["render", "cube", "R", "--size", "64x64", "--fps", "1", "-o", "film.mp4"];
    let said = refusal(twistfall(folder.path()).env("PATH", ffmpeg.path()).args(arguments));
    assert!(said.contains("no aac") && said.contains("film (2).mp4"), "{said}");
    assert!(std::fs::read(folder.path().join("film (2).mp4")).unwrap().ends_with(b"mdat"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn without_an_adapter_the_message_names_the_commands_that_work() {
    let folder = tempdir().unwrap();
    for arguments in [&[][..], &["render", "cube", "R", "-o", "cube.png"]] {
        // This backend is not compiled in, so no machine has an adapter for it.
        let said = refusal(twistfall(folder.path()).env("WGPU_BACKEND", "webgpu").args(arguments));
        assert!(said.contains("no graphics adapter") && said.contains("scramble, state, solve"), "{said}");
    }
}

#[test]
fn a_window_that_cannot_start_names_a_log_that_has_the_cause() {
    let folder = tempdir().unwrap();
    let said = refusal(twistfall(folder.path()).env("WGPU_BACKEND", "webgpu"));
    let log = folder.path().join("home").join("twistfall.log");
    assert!(said.contains(log.to_str().unwrap()), "{said}");
    assert!(std::fs::read_to_string(log).unwrap().contains("no graphics adapter"));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_terminal_a_failure_to_start_is_shown_in_a_message_box() {
    use std::process::Stdio;
    let (folder, tools) = (tempdir().unwrap(), fake_program("kdialog", "echo \"$@\" > shown"));
    for (arguments, cause) in [
        (&[][..], "twistfall.log"),
        (&["pusher", "--names", "moved.txt"], "파일을 읽을 수 없습니다(moved.txt)"),
    ] {
        let shown = |errors: Stdio| {
            let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_twistfall"));
            command.current_dir(folder.path()).env("TWISTFALL_HOME", "home").env("WGPU_BACKEND", "webgpu");
            command.env("PATH", tools.path()).env("LANGUAGE", "ko_KR");
            let ended = command.args(arguments).stderr(errors).output().unwrap();
            assert_eq!(ended.status.code(), Some(2));
            assert!(ended.stderr.is_ascii());
            std::fs::read_to_string(folder.path().join("shown"))
        };
        assert!(shown(Stdio::piped()).is_err());
        assert!(shown(Stdio::null()).unwrap().contains(cause));
        std::fs::remove_file(folder.path().join("shown")).unwrap();
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a graphics adapter"]
fn without_a_display_the_message_names_the_commands_that_work() {
    let folder = tempdir().unwrap();
    let no_socket = folder.path().join("wayland-0");
    for variable in [None, Some(("WAYLAND_DISPLAY", no_socket))] {
        let said = refusal(twistfall(folder.path()).envs(variable));
        assert!(said.contains("no display") && said.contains("scramble, state, solve"), "{said}");
        assert_eq!(said.lines().count(), 1, "{said}");
    }
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_picture_has_the_exact_background_and_the_scene_on_it() {
    let folder = tempdir().unwrap();
    for scene in [&["cube", SUNE_SET_UP][..], &["pusher", "--names", "-", "--seed", "1", "--at", "6"]] {
        let options = ["-o", "still.png", "--size", "270x480", "--background", "ff00ff"];
        twistfall(folder.path())
            .arg("render")
            .args(scene)
            .args(options)
            .write_stdin("Ada\n하늘\n")
            .assert()
            .success();
        let picture = image::open(folder.path().join("still.png")).unwrap().into_rgb8();
        assert_eq!(picture.dimensions(), (270, 480));
        assert_eq!(picture.get_pixel(0, 0).0, [255, 0, 255]);
        let in_the_middle = (170..310).flat_map(|y| (65..205).map(move |x| (x, y)));
        let drawn = in_the_middle.filter(|&(x, y)| picture.get_pixel(x, y).0 != [255, 0, 255]).count();
        assert!(drawn > 140 * 140 / 2, "{scene:?}: {drawn}");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs a graphics adapter"]
fn a_film_of_more_frames_takes_no_more_memory() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("names.txt"), "Ada\nBo\nCy").unwrap();
    let peak_kilobytes = |scene: &str, fps: &str| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_twistfall"));
        command.current_dir(folder.path()).env("TWISTFALL_HOME", folder.path().join("home"));
        command
            .arg("render")
            .args(scene.split(' '))
            .args(["--size", "160x90", "--fps", fps, "-o", "film.gif"]);
        let (mut child, mut peak) = (command.stdout(std::process::Stdio::null()).spawn().unwrap(), 0u64);
        while child.try_wait().unwrap().is_none() {
            let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
            let mut words = status.split_whitespace().skip_while(|word| *word != "VmHWM:");
            peak = words.nth(1).map_or(peak, |number| number.parse().unwrap());
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        assert!(child.wait().unwrap().success() && peak > 0);
        peak
    };
    for scene in ["cube RUF --method two-phase", "pusher --names names.txt --seed 1 --speed 4"] {
        let [few, many] = ["5", "25"].map(|fps| peak_kilobytes(scene, fps));
        assert!(many < few + few / 5, "{scene}: {few} kB, and then {many}");
    }
}

#[test]
#[ignore = "needs a graphics adapter and ffmpeg"]
fn films_move_and_come_out_the_same_each_time() {
    let folder = tempdir().unwrap();
    let [first, second, video] = ["first.gif", "second.gif", "a: b.mp4"].map(|name| {
        let options = ["--size", "161x91", "--fps", "10", "--speed", "2", "--stage", "oll", "-o", name];
        twistfall(folder.path())
            .args(["render", "cube", "R U2 R' U' R U' R'", "--cross", "yellow"])
            .args(options)
            .assert()
            .success();
        folder.path().join(name)
    });
    assert_eq!(std::fs::read(&first).unwrap(), std::fs::read(second).unwrap());

    let mut decoder = gif::DecodeOptions::new().read_info(File::open(first).unwrap()).unwrap();
    let (mut frames, mut moving) = (0, 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        frames += 1;
        moving += usize::from(frame.width > 20);
    }
    assert!(moving >= 14, "seven turns are seen in {moving} of {frames} frames");
    let count = [
        "-v",
        "error",
        "-select_streams",
        "v",
        "-count_frames",
        "-show_entries",
        "stream=nb_read_frames",
        "-of",
        "csv=p=0",
    ];
    Command::new("ffprobe").args(count).arg(video).assert().success().stdout(format!("{frames}\n"));
}

#[test]
#[ignore = "needs a graphics adapter"]
fn no_glow_spills_on_a_keyed_background_in_the_game_or_at_its_end() {
    let folder = tempdir().unwrap();
    // The second is the spotlight once the confetti has gone, whose thinnest pieces are all edge.
    for moment in [["--at", "9"], ["--at", "45.5"]] {
        let [magenta, green] = ["ff00ff", "00ff00"].map(|key| {
            twistfall(folder.path())
                .args([
                    "render", "pusher", "--names", "-", "--rules", "2", "--seed", "1", "--size", "640x360",
                ])
                .args(["--background", key, "-o", "still.png"])
                .args(moment)
                .write_stdin("Ada\n하늘\n")
                .assert()
                .success();
            image::open(folder.path().join("still.png")).unwrap().into_rgb8()
        });
        let is_key = |x, y| magenta.get_pixel_checked(x, y).is_none_or(|pixel| pixel.0 == [255, 0, 255]);
        let is_solid = |x, y| magenta.get_pixel_checked(x, y) == green.get_pixel_checked(x, y);
        let pixels = || (0..360u32).flat_map(|y| (0..640u32).map(move |x| (x, y)));
        assert!(pixels().filter(|&(x, y)| is_key(x, y)).count() > 640 * 360 / 20);
        // The background may show through only in the smoothing of an edge.
        for (x, y) in pixels().filter(|&(x, y)| !is_key(x, y) && !is_solid(x, y)) {
            let mut around =
                (0..25).map(|step| ((x + step % 5).saturating_sub(2), (y + step / 5).saturating_sub(2)));
            assert!(around.any(|(x, y)| is_solid(x, y)), "{moment:?}: ({x}, {y})");
        }
    }
}

#[test]
#[ignore = "needs a graphics adapter"]
fn an_overlay_covers_at_most_45_percent_of_every_frame_of_a_draw() {
    let folder = tempdir().unwrap();
    // Between them: the roll of names, the finish, a winner's coin, the board of winners and the confetti.
    for (entrants, winners, size) in [(3, "1", "160x90"), (60, "3", "90x160")] {
        twistfall(folder.path())
            .args(["render", "pusher", "--names", "-", "--seed", "1", "--winners", winners, "--overlay"])
            .args(["--size", size, "--speed", "2", "--fps", "2", "-o", "film.gif"])
            .write_stdin((1..=entrants).map(|number| format!("Viewer {number}\n")).collect::<String>())
            .assert()
            .success();
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(File::open(folder.path().join("film.gif")).unwrap()).unwrap();
        let (width, mut is_covered, mut shares) =
            (usize::from(decoder.width()), [false; 160 * 90], Vec::new());
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
            for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
                // A GIF's palette may be a shade off.
                let is_key = pixel[0] > 240 && pixel[1] < 16 && pixel[2] > 240;
                is_covered[(top + index / across) * width + left + index % across] = !is_key;
            }
            shares.push(is_covered.iter().filter(|&&covered| covered).count() * 100 / is_covered.len());
        }
        println!("{size}: {shares:?}");
        assert!(
            shares.len() > 15 && shares.iter().all(|share| (10..45).contains(share)),
            "{size}: {shares:?}"
        );
    }
}

#[test]
#[ignore = "needs a graphics adapter"]
fn a_transparent_picture_is_clear_just_where_a_keyed_one_shows_its_background() {
    let folder = tempdir().unwrap();
    for scene in
        [&["cube", SUNE_SET_UP][..], &["pusher", "--names", "-", "--seed", "1", "--at", "1", "--overlay"]]
    {
        let [keyed, clear] = ["ff00ff", "transparent"].map(|background| {
            twistfall(folder.path())
                .arg("render")
                .args(scene)
                .args(["-o", "still.png", "--size", "320x180", "--background", background])
                .write_stdin("Ada\n하늘\n")
                .assert()
                .success();
            image::open(folder.path().join("still.png")).unwrap().into_rgba8()
        });
        let count = |alpha| clear.pixels().filter(|pixel| pixel[3] == alpha).count();
        assert!(count(0) > 320 * 180 / 2 && count(255) > 320 * 180 / 10, "{scene:?}");
        for (keyed, clear) in keyed.pixels().zip(clear.pixels()) {
            assert!(clear[3] > 0 || keyed.0 == [255, 0, 255, 255], "{scene:?}: {keyed:?}");
            // An edge whose alpha is rounded up to 255 lets half a step of light through, which over black is 7.
            let is_alike = keyed.0.iter().zip(clear.0).all(|(keyed, clear)| keyed.abs_diff(clear) <= 7);
            assert!(clear[3] < 255 || is_alike, "{scene:?}: {keyed:?} {clear:?}");
        }
    }
}

#[test]
#[ignore = "needs a graphics adapter and ffmpeg"]
fn an_mp4_has_a_click_for_each_turn_in_step_with_its_frames() {
    const RATE: usize = 8000;
    let folder = tempdir().unwrap();
    let film = |flags: &[&str]| {
        let options = ["--size", "96x64", "--fps", "20", "-o", "film.mp4"];
        twistfall(folder.path())
            .args(["render", "cube", &format!("Scramble: {SUNE_SET_UP}\nSolution: R U R' U R U2 R'")])
            .args(options)
            .args(flags)
            .assert()
            .success();
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        let as_samples = ["-map", "0:a", "-f", "f32le", "-ac", "1", "-ar", &RATE.to_string(), "-"];
        let bytes = Command::new("ffmpeg")
            .arg("-i")
            .arg(folder.path().join("film.mp4"))
            .args(as_samples)
            .output()
            .unwrap()
            .stdout;
        let loud = bytes
            .as_chunks()
            .0
            .iter()
            .enumerate()
            .filter(|(_, sample)| f32::from_le_bytes(**sample).abs() > 0.03);
        let mut onsets: Vec<f32> = loud.map(|(index, _)| index as f32 / RATE as f32).collect();
        onsets.dedup_by(|later, first| *later - *first < 0.04);
        onsets
    };
    let (usual, slow) = (film(&[]), film(&["--speed", "0.5"]));
    assert_eq!((usual.len(), slow.len()), (7, 7), "{usual:?} {slow:?}");
    assert!(((slow[6] - slow[0]) - 2.0 * (usual[6] - usual[0])).abs() < 0.15, "{usual:?} {slow:?}");
    for usual in usual {
        // A layer is seen at rest from a frame on, and that is when it is heard.
        assert!((usual * 20.0 - (usual * 20.0).round()).abs() < 0.15, "{usual}");
    }
    assert!(film(&["--mute"]).is_empty());
}

#[test]
#[ignore = "needs a graphics adapter, ffmpeg and zbarimg"]
fn the_qr_code_of_every_final_screen_can_be_read_from_a_compressed_720p_frame() {
    let folder = tempdir().unwrap();
    let run = |line: &str, input: &str| {
        let output = twistfall(folder.path()).args(line.split(' ')).write_stdin(input).assert().success();
        String::from_utf8(output.get_output().stdout.clone()).unwrap()
    };
    let tool = |line: &str| {
        let mut words = line.split(' ');
        let output =
            Command::new(words.next().unwrap()).args(words).current_dir(folder.path()).assert().success();
        String::from_utf8(output.get_output().stdout.clone()).unwrap()
    };
    for (draw, picture) in [
        ("--winners 1", "--size 1280x720"),
        ("--tier 2:Mug --tier 1:Bicycle", "--size 720x1280"),
        ("--winners 3", "--size 1280x720 --overlay"),
    ] {
        let receipt = "receipt.json";
        // Names that do not compress, and then the address, make up the longest link that has a code.
        let name = |number: u64| format!("v{:x}\n", number.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let names: String = (1..=36).map(name).collect();
        let json = run(&format!("draw --json --names - --layout lines --seed 461 {draw}"), &names);
        std::fs::write(folder.path().join(receipt), json).unwrap();
        let shortest = run(&format!("link {receipt} --page https://e.org/"), "").trim().len();
        let page = format!("https://e.org/{}", "x".repeat(850 - shortest));
        let link = run(&format!("link {receipt} --page {page}"), "");
        run(&format!("render pusher --receipt {receipt} --page {page} {picture} -o end.png"), "");
        // Far below what a stream or a site for videos gives a picture.
        tool("ffmpeg -y -v error -i end.png -c:v libx264 -qp 38 -pix_fmt yuv420p end.mp4");
        tool("ffmpeg -y -v error -i end.mp4 frame.png");
        assert_eq!(
            (tool("zbarimg --raw --quiet frame.png"), link.trim().len()),
            (link.clone(), 850),
            "{picture}"
        );
    }
}
