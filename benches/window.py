"""Times a window under Xvfb from outside, as a player would see it. `scripts/bench-window` runs it.

Usage: window.py pings WINDOW SECONDS   how long the window takes to answer its manager
       window.py pixel SCREEN KEY...    from each key to the first changed pixel
       window.py save FOLDER KEY...     from each key until a file in FOLDER is written
       window.py start SCREEN PROGRAM   from the start of a program to its first picture

SCREEN is the file in which Xvfb keeps its pixels. Times are in milliseconds.
"""

import mmap
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from Xlib import X, XK, display
from Xlib.ext import xtest
from Xlib.protocol.event import ClientMessage

# After this many seconds a turn and its effects are over, and the window sleeps again.
SETTLING_SECONDS = 2


def wait_until(start: float, is_done: Callable[[], bool]) -> float:
    """Returns the time since `start`."""
    while not is_done():
        if time.monotonic() - start > 10:
            sys.exit("nothing happened for 10 seconds")
        time.sleep(0.001)
    return (time.monotonic() - start) * 1000


def sampler(screen: str) -> Callable[[], bytes]:
    """A function that reads an eighth of the screen, in strips, so that looking takes little from the game."""
    with open(screen, "rb") as file:
        pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
    strip = 4096
    # The first strip is the file's header.
    return lambda: b"".join(pixels[at : at + strip] for at in range(strip, len(pixels), 8 * strip))


def after_keys(keys: list[str], look: Callable[[], object]) -> float:
    """The median time from a key until `look` returns something new."""
    server = display.Display()
    times = []
    for key in keys:
        time.sleep(SETTLING_SECONDS)
        before, code = look(), server.keysym_to_keycode(XK.string_to_keysym(key))
        xtest.fake_input(server, X.KeyPress, code)
        xtest.fake_input(server, X.KeyRelease, code)
        server.flush()
        times.append(wait_until(time.monotonic(), lambda: look() != before))
    return statistics.median(times)


def last_write(folder: Path) -> int:
    """A file that is still being written has a name that begins with a dot."""
    return max(file.stat().st_mtime_ns for file in folder.glob("[!.]*.toml"))


def first_picture(look: Callable[[], bytes], command: list[str]) -> float:
    """A window that is only cleared has one colour, and a picture has many."""

    def has_picture() -> bool:
        return len(set(memoryview(look()).cast("I")[::61])) > 8

    wait_until(time.monotonic(), lambda: not has_picture())
    start = time.monotonic()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as program:
        try:
            return wait_until(start, has_picture)
        finally:
            program.terminate()


def pings(window_id: int, seconds: float) -> list[float]:
    """The thread that reads keys and the pointer answers, so these are the times that an input waits."""
    server = display.Display()
    server.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)
    window = server.create_resource_object("window", window_id)
    protocols, ping = server.intern_atom("WM_PROTOCOLS"), server.intern_atom("_NET_WM_PING")
    message = ClientMessage(window=window, client_type=protocols, data=(32, [ping, 0, window_id, 0, 0]))
    times, end = [], time.monotonic() + seconds
    while (start := time.monotonic()) < end:
        window.send_event(message)
        server.flush()
        while server.next_event().type != X.ClientMessage:
            pass
        times.append((time.monotonic() - start) * 1000)
        time.sleep(0.01)
    return sorted(times)


def main() -> None:
    match sys.argv[1:]:
        case ["pings", window, seconds]:
            times = pings(int(window), float(seconds))
            print(f"95th percentile {times[len(times) * 95 // 100]:.0f} ms, slowest {times[-1]:.0f} ms of {len(times)}")
        case ["pixel", screen, *keys]:
            print(f"{after_keys(keys, sampler(screen)):.1f}")
        case ["save", folder, *keys]:
            print(f"{after_keys(keys, lambda: last_write(Path(folder))):.1f}")
        case ["start", screen, *command]:
            print(f"{first_picture(sampler(screen), command):.0f}")
        case _:
            sys.exit(__doc__)


if __name__ == "__main__":
    main()
