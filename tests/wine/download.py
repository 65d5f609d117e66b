"""Tries the packed zip as its user would, in a new Wine prefix. `.ci/check-windows` runs it.

download.py ZIP LINUX_PROGRAM SCREENSHOTS_FOLDER
"""

import json
import os
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

from screen import LIGHT, MIDDLE, PATIENCE, RIGHT_PANEL, WHOLE_SCREEN
from screen import click, press, screenshot, see, wait_for, window, write, xdotool

ROOT = Path(__file__).resolve().parents[2]
ARCHIVE, LINUX_PROGRAM, SCREENSHOTS = map(Path, sys.argv[1:])
DRIVE = Path(os.environ["WINEPREFIX"], "drive_c")
# With a space and Hangul, as a user's folder may have.
FOLDER = DRIVE / "내 프로그램" / "Twistfall"
WINDOW = "^Twistfall$"


def stored(name):
    return next(DRIVE.glob(f"users/*/AppData/Roaming/twistfall/data/{name}"), None)


def in_terminal(line):
    """The output of a line in cmd.exe, and its exit code."""
    (DRIVE / "line.bat").write_text(f"@{line}\r\n@exit %errorlevel%\r\n")
    ended = subprocess.run(
        ["wine", "cmd", "/c", r"C:\line.bat"],
        cwd=FOLDER,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=PATIENCE,
    )
    return ended.stdout + ended.stderr, ended.returncode


def double_click(*dropped, **variables):
    nowhere = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
    command = ["wine", "start", "twistfall.exe", *dropped]
    subprocess.Popen(command, cwd=FOLDER, env={**os.environ, **variables}, **nowhere)
    xdotool("windowactivate", "--sync", wait_for("a window", lambda: window(WINDOW)))


def close():
    press("alt+F4")
    subprocess.run(["wineserver", "--wait"], check=True, timeout=PATIENCE)


def save_as(name):
    xdotool("windowactivate", "--sync", wait_for("the file dialog", lambda: window("^Save")))
    screenshot(SCREENSHOTS / "saving.png")
    press("shift+End")
    write(f"C:\\{name}\n")
    wait_for(name, (DRIVE / name).exists)
    return DRIVE / name


def the_program_is_an_app():
    program = (FOLDER / "twistfall.exe").read_bytes()
    (header,) = struct.unpack_from("<I", program, 0x3C)
    assert struct.unpack_from("<H", program, header + 92) == (2,), "it would open a console"
    icon = (ROOT / "packaging/windows/twistfall.ico").read_bytes()
    version = ARCHIVE.name.split("-")[1]
    assert icon[-1000:] in program, "it has no icon"
    assert b"PerMonitorV2" in program, "it has no manifest"
    assert f"ProductVersion\0{version}".encode("utf-16-le") in program, "it has no version"
    assert "bevy_render" in (FOLDER / "licences/Rust-crates.txt").read_text(encoding="utf-8")


def commands_print_and_give_their_exit_codes():
    for line, said, code in [
        ("twistfall state R", "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB", 0),
        ("twistfall state Q", "unknown move", 2),
        ('twistfall solve "R U F D L B R U" --method two-phase --max-moves 1', "error", 1),
        ("twistfall sheet pll -o NUL", "", 0),
        ("echo R U| twistfall solve --file - --method beginner --json", "facelets", 0),
    ]:
        output, ended = in_terminal(line)
        assert said in output and ended == code, (line, output, ended)


def golden_games_replay():
    receipts = sorted(ROOT.glob("web/test/golden/*.json"))
    assert receipts
    for receipt in receipts:
        (DRIVE / "golden.json").write_bytes(receipt.read_bytes())
        output, code = in_terminal(r"twistfall verify C:\golden.json")
        assert code == 0, (receipt, output)


def a_lesson_plays():
    double_click()
    click("Watch a solve")
    see("Cross", RIGHT_PANEL)
    screenshot(SCREENSHOTS / "lesson.png")
    press("End")
    see("Done", RIGHT_PANEL)


def a_draws_receipt_verifies_on_linux():
    click("Coin pusher")
    click("One name a line")
    write("Ada\nBo\nCy")
    click("Lock the list")
    click("the dice")
    write("461\n")
    see("Abandon this draw")
    # Faster, as a software renderer draws few frames.
    xdotool("key", "--delay", 2000, *["plus"] * 4)
    wait_for("the history", lambda: stored("history.json"))
    click("Save receipt")
    receipt = save_as("receipt.json")
    assert json.loads(receipt.read_bytes())["seed"] == "461"
    subprocess.run([LINUX_PROGRAM, "verify", receipt], check=True)
    screenshot(SCREENSHOTS / "draw.png")


def beside_an_audiences_window_a_picture_is_exported_and_that_window_minimised():
    click("Audience window", WHOLE_SCREEN)
    audience = wait_for("the audience's window", lambda: window("^Twistfall audience$"))
    xdotool("windowactivate", "--sync", window(WINDOW))
    click("Export", RIGHT_PANEL)
    click("its captions", MIDDLE, below=32)
    assert save_as("picture.png").read_bytes().startswith(b"\x89PNG")
    xdotool("windowminimize", "--sync", audience)
    # The preview goes on.
    see("the same chance", RIGHT_PANEL)
    screenshot(SCREENSHOTS / "minimised.png")
    xdotool("windowactivate", "--sync", audience)
    press("alt+F4")
    wait_for("that window to close", lambda: not window("^Twistfall audience$"))
    xdotool("windowactivate", "--sync", window(WINDOW))
    close()


def the_history_is_there_after_a_restart():
    double_click()
    click("Coin pusher")
    click("History")
    see("Seed: 461")
    screenshot(SCREENSHOTS / "history.png")
    close()


def a_list_that_is_dropped_on_the_icon_opens():
    (DRIVE / "names.txt").write_text("Rosalind\nBartholomew\n")
    double_click("C:\\names.txt")
    see("Bartholomew")
    screenshot(SCREENSHOTS / "dropped.png")
    close()
    double_click("C:\\names.txt", "C:\\windows")
    see("one file at a time", MIDDLE)
    close()


def a_failure_to_start_is_told():
    # No adapter has this back end.
    double_click(WGPU_BACKEND="webgpu")
    see("cannot start", WHOLE_SCREEN, LIGHT)
    screenshot(SCREENSHOTS / "failure.png")
    close()
    assert "no graphics adapter" in stored("twistfall.log").read_text(encoding="utf-8")


SCREENSHOTS.mkdir(parents=True, exist_ok=True)
with zipfile.ZipFile(ARCHIVE) as archive:
    archive.extractall(FOLDER.parent)
for step in [
    the_program_is_an_app,
    commands_print_and_give_their_exit_codes,
    golden_games_replay,
    a_lesson_plays,
    a_draws_receipt_verifies_on_linux,
    beside_an_audiences_window_a_picture_is_exported_and_that_window_minimised,
    the_history_is_there_after_a_restart,
    a_list_that_is_dropped_on_the_icon_opens,
    a_failure_to_start_is_told,
]:
    print(step.__name__.replace("_", " "), flush=True)
    try:
        step()
    except BaseException:
        screenshot(SCREENSHOTS / "stuck.png")
        print(f"The screen is in {SCREENSHOTS / 'stuck.png'}", file=sys.stderr)
        raise
