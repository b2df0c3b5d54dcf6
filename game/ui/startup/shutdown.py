"""This module saves the game when the system ends the program without closing its window."""

import signal
import sys
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from game.stopping import on_stop_signals

if TYPE_CHECKING:
    from game.ui.app.window import App


def quit_on_signals(app: "App") -> None:
    """Close the window on a stop signal. It waits until between frames, as a signal may come mid-step."""
    import pyglet

    caught: list[int] = []

    def note(number: int, _frame: object) -> None:
        caught.append(number)
        if number == signal.SIGINT:
            # A second Ctrl-C gets out of a game that hangs.
            signal.signal(number, signal.default_int_handler)

    def obey(_seconds: float) -> None:
        if caught and not app.closed:
            app.close()

    on_stop_signals(note)
    pyglet.clock.schedule_interval(obey, 0.1)


@cache
def save_when_the_desktop_ends(app: "App") -> object:
    """Install a handler that saves the game before the system ends the process.

    The handler is returned so that the cache keeps it alive.
    """
    if sys.platform == "win32":
        return _on_logging_out(app)
    if sys.platform == "darwin":
        return _on_command_q(app)
    return _on_losing_the_display(app)


def _on_logging_out(app: "App") -> object:
    from pyglet.libs.win32.constants import WM_ENDSESSION

    def handler(_message: int, is_ending: int, _reason: int) -> int:
        if is_ending:
            app.end_game()
        return 0

    app._event_handlers[WM_ENDSESSION] = handler
    return handler


def _on_command_q(app: "App") -> object:
    """Save on Command-Q, on quitting from the Dock, and on logging out of macOS."""
    cocoapy = import_module("pyglet.libs.darwin.cocoapy")
    subclass = cocoapy.ObjCSubclass("NSObject", "BitterDepthsObserver")

    def save_(_observer: object, _notification: object) -> None:
        app.end_game()

    subclass.method("v@")(save_)
    observer = cocoapy.ObjCClass("BitterDepthsObserver").alloc().init()
    cocoapy.ObjCClass("NSNotificationCenter").defaultCenter().addObserver_selector_name_object_(
        observer,
        cocoapy.get_selector("save:"),
        cocoapy.get_NSString("NSApplicationWillTerminateNotification"),
        None,
    )
    return subclass, observer


def _on_losing_the_display(app: "App") -> object:
    from pyglet.libs.x11 import xlib

    handler = xlib.XIOErrorHandler(lambda _display: len(app.end_game()))
    xlib.XSetIOErrorHandler(handler)
    return handler
