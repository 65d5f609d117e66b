"""A user at an X display, who reads labels off the screen and works the mouse and keys."""

import csv
import math
import os
import re
import subprocess
import time

# Only a hang takes this long; nothing is measured by it.
PATIENCE = 300
# Small type is read only when it is enlarged.
ZOOM = 2
# Strips of the screen, as their left and right edges. Reading the scene too would take several times as long.
LEFT_PANEL, MIDDLE, RIGHT_PANEL, WHOLE_SCREEN = (0, 500), (470, 940), (960, 1400), (0, 1400)
# What leaves black type on white: for the window, and for a message box on an empty desktop.
DARK, LIGHT = ("-negate", "-level", "10%,75%"), ("-trim",)


def wait_for(what, found):
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.5)
    return result


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout.strip()


def window(title):
    """The visible window whose title matches, if there is one."""
    return xdotool("search", "--onlyvisible", "--name", title).partition("\n")[0]


def screenshot(path):
    subprocess.run(["import", "-silent", "-window", "root", path], check=True)


def words(strip, ground):
    """Each word in this strip, in lower case, with its middle."""
    left, right = strip
    take = ["convert", "x:root", "-crop", f"{right - left}x9999+{left}+0", "-colorspace", "Gray", *ground]
    picture = subprocess.check_output([*take, "-resize", f"{ZOOM * 100}%", "-depth", "8", "pgm:-"])
    read = ["tesseract", "-", "-", "--psm", "11", "tsv"]
    table = subprocess.run(
        read, input=picture, capture_output=True, check=True, env={**os.environ, "OMP_THREAD_LIMIT": "1"}
    )
    for row in csv.DictReader(table.stdout.decode().splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE):
        if word := re.sub(r"\W", "", (row["text"] or "").lower()):
            x, y = (int(row[start]) + int(row[size]) // 2 for start, size in [("left", "width"), ("top", "height")])
            yield word, (left + x // ZOOM, y // ZOOM)


def place_of(label, strip, ground):
    wanted, seen = re.findall(r"\w+", label.lower()), list(words(strip, ground))
    for start in range(len(seen)):
        if [word for word, _ in seen[start : start + len(wanted)]] == wanted:
            return seen[start + len(wanted) // 2][1]
    return None


def see(label, strip=LEFT_PANEL, ground=DARK):
    print(f"  looking for {label!r}", flush=True)
    return wait_for(repr(label), lambda: place_of(label, strip, ground))


def click(label, strip=LEFT_PANEL, below=0):
    """The dark type of a main button cannot be read, so that is found `below` a label."""
    # The screen may lag behind what was typed, and the label then moves.
    before, place = None, see(label, strip)
    while before is None or math.dist(before, place) > 3:
        time.sleep(1)
        before, place = place, see(label, strip)
    x, y = place
    # On a software renderer a frame is long, and egui must see the pointer arrive before the press.
    xdotool("mousemove", x, y + below, "sleep", 1, "mousedown", 1, "sleep", 0.15, "mouseup", 1, "sleep", 1)


def press(key):
    xdotool("key", key)


def write(text):
    xdotool("type", "--delay", 60, text.replace("\n", "\r"))
