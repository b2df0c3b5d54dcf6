"""This module implements X11's clipboard, where the program that copied a text hands it to any that pastes.

pyglet's own cuts text that is not ASCII, waits for ever for an owner that does not answer, and belongs to the
game's window, which is replaced by a switch to full screen.
"""

import ctypes
import select
import time

import pyglet
from pyglet.libs.x11 import xlib

# The game stands still for this long if the clipboard's owner does not answer.
PATIENCE_SECONDS = 1.0
_ANSWER_EVERY_SECONDS = 0.05
# A paste is cut to this many bytes, which is far more than any field holds.
_LONGEST_PASTE = 65536


class X11Clipboard:
    """The clipboard copies and pastes through a connection and an invisible window of its own."""

    def __init__(self) -> None:
        self._display = xlib.XOpenDisplay(None)
        root = xlib.XDefaultRootWindow(self._display)
        self._window = xlib.XCreateSimpleWindow(self._display, root, 0, 0, 1, 1, 0, 0, 0)
        self._clipboard, self._utf8, self._targets, self._atom = (
            xlib.XInternAtom(self._display, name, False)
            for name in (b"CLIPBOARD", b"UTF8_STRING", b"TARGETS", b"ATOM")
        )
        self._copied = ""
        pyglet.clock.schedule_interval(self._answer_requests, _ANSWER_EVERY_SECONDS)

    def copy(self, text: str) -> None:
        self._copied = text
        xlib.XSetSelectionOwner(self._display, self._clipboard, self._window, xlib.CurrentTime)
        xlib.XSync(self._display, False)

    def paste(self) -> str:
        """Return the clipboard's text, which is empty if its owner gives none in time."""
        if xlib.XGetSelectionOwner(self._display, self._clipboard) == self._window:
            return self._copied
        # This also discards an answer that came too late for an earlier paste.
        self._answer_requests()
        xlib.XConvertSelection(
            self._display, self._clipboard, self._utf8, self._clipboard, self._window, xlib.CurrentTime
        )
        deadline = time.monotonic() + PATIENCE_SECONDS
        event = xlib.XEvent()
        while not xlib.XCheckTypedEvent(self._display, xlib.SelectionNotify, event):
            seconds_left = deadline - time.monotonic()
            if seconds_left <= 0:
                return ""
            select.select([xlib.XConnectionNumber(self._display)], [], [], seconds_left)
        return self._read_answer() if event.xselection.property else ""

    def close(self) -> None:
        pyglet.clock.unschedule(self._answer_requests)
        xlib.XCloseDisplay(self._display)

    def _read_answer(self) -> str:
        """Return the text that the owner has put on our window. X gives no bytes for any other type."""
        kind, bits, size, rest = xlib.Atom(), ctypes.c_int(), ctypes.c_ulong(), ctypes.c_ulong()
        data = ctypes.POINTER(ctypes.c_ubyte)()
        wanted = self._clipboard, 0, _LONGEST_PASTE // 4, False, self._utf8
        xlib.XGetWindowProperty(self._display, self._window, *wanted, kind, bits, size, rest, data)
        text = ctypes.string_at(data, size.value).decode(errors="replace")
        xlib.XFree(data)
        return text

    def _answer_requests(self, _seconds: float = 0) -> None:
        event = xlib.XEvent()
        while xlib.XPending(self._display):
            xlib.XNextEvent(self._display, event)
            if event.type == xlib.SelectionRequest:
                self._answer(event.xselectionrequest)

    def _answer(self, request: xlib.XSelectionRequestEvent) -> None:
        """Give another program the text or the list of its forms, and refuse anything else."""
        reply = xlib.XEvent()
        notice = reply.xselection
        notice.type, notice.requestor, notice.time = xlib.SelectionNotify, request.requestor, request.time
        notice.selection, notice.target = request.selection, request.target
        if request.target == self._targets:
            data = bytes((xlib.Atom * 2)(self._targets, self._utf8))
            kind, bits, count = self._atom, 32, 2
        else:
            data = self._copied.encode()
            kind, bits, count = self._utf8, 8, len(data)
        if request.target in (self._targets, self._utf8):
            notice.property = request.property
            content = kind, bits, xlib.PropModeReplace, (ctypes.c_ubyte * len(data))(*data), count
            xlib.XChangeProperty(self._display, request.requestor, request.property, *content)
        xlib.XSendEvent(self._display, request.requestor, False, 0, reply)
        xlib.XFlush(self._display)
