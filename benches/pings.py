"""Pings a window as its manager would, and prints how long the answers took. Usage: pings.py WINDOW SECONDS

The thread that reads keys and the pointer answers, so this is the time that an input waits.
"""

import sys
import time

from Xlib import X, display
from Xlib.protocol.event import ClientMessage


def waits(window_id: int, seconds: float) -> list[float]:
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


if __name__ == "__main__":
    times = waits(int(sys.argv[1]), float(sys.argv[2]))
    print(f"95th percentile {times[len(times) * 95 // 100]:.0f} ms, slowest {times[-1]:.0f} ms of {len(times)}")
