"""A screen reader that writes instead of speaking. It uses the real AT-SPI bus.

Run it under dbus-run-session. It prints that session's address, and then a line for each
announcement and each move of the focus. It takes `click NAME` and `tree` on its standard input, and
ends when that closes.
"""

import os
import sys

from gi.repository import Gio, GLib


def switch_on():
    """Does what a desktop does when its screen reader starts."""
    session = Gio.bus_get_sync(Gio.BusType.SESSION)
    for name in ["IsEnabled", "ScreenReaderEnabled"]:
        setting = GLib.Variant("(ssv)", ("org.a11y.Status", name, GLib.Variant("b", True)))
        session.call_sync("org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties",
                          "Set", setting, None, Gio.DBusCallFlags.NONE, 60_000)


switch_on()

import pyatspi  # It connects to the bus as it is imported.


def describe(node):
    is_on = {pyatspi.STATE_CHECKED, pyatspi.STATE_PRESSED} & set(node.getState().getStates())
    checked = "on" if is_on else ""
    has_text = "Text" in node.get_interfaces()
    text = node.queryText().getText(0, -1) if has_text else ""
    return ", ".join(filter(None, [node.name, node.getRoleName(), checked, text, node.description]))


def walk(node, depth=0):
    node.clearCache()
    yield node, depth
    for child in filter(None, node):
        yield from walk(child, depth + 1)


def hear(event):
    try:
        if event.type == "object:announcement":
            print("say:", event.any_data, flush=True)
        elif event.detail1 or event.type != "object:state-changed:focused":
            print("focus:", describe(event.source), flush=True)
    except GLib.Error:
        pass  # The node has gone meanwhile.


def obey(channel, _condition):
    line = channel.readline()
    if not line:
        pyatspi.Registry.stop()
        return False
    command, _, name = line.strip().partition(" ")
    for node, depth in walk(pyatspi.Registry.getDesktop(0)):
        if command == "tree":
            print("  " * depth + describe(node), flush=True)
        elif node.name == name and "Action" in node.get_interfaces():
            node.queryAction().doAction(0)
            break
    return True


# A game that is drawn in software on a busy machine may be slow to answer.
pyatspi.setTimeout(60_000, 60_000)
pyatspi.Registry.registerEventListener(
    hear, "object:announcement", "object:state-changed:focused", "object:state-changed:checked",
    "object:state-changed:pressed", "object:property-change:accessible-description")
commands = GLib.IOChannel.unix_new(sys.stdin.fileno())
GLib.io_add_watch(commands, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, obey)
print("bus:", os.environ["DBUS_SESSION_BUS_ADDRESS"], flush=True)
pyatspi.Registry.start(gil=False)
