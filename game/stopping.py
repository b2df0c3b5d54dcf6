"""This module handles the signals to stop: Ctrl+C, logging out, shutting down and closing the terminal."""

import multiprocessing
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
# Shells report a death by signal as this plus the signal's number.
_SIGNAL_STATUS = 128
# Logging out sends several signals, and the later ones must not cut the saving short.
_GRACE_SECONDS = 5

_received: list[int] = []
_is_in_task = False
_is_postponed = False


def stop_on_signals(*, interrupt: bool = True) -> None:
    """Make every such signal act as Ctrl+C does. Without `interrupt` it is only noted for `stop_status`."""
    not_before = 0.0

    def stop(number: int, _frame: FrameType | None) -> None:
        nonlocal not_before
        _received.append(number)
        if multiprocessing.parent_process():
            if _is_in_task:
                raise KeyboardInterrupt
        elif interrupt and time.monotonic() >= not_before:
            not_before = time.monotonic() + _GRACE_SECONDS
            for worker in multiprocessing.active_children():
                worker.terminate()  # The worker receives this as a signal, in this same handler.
            # Only the first signal is postponed, so that a write which never ends can still be stopped.
            if not _is_postponed or len(_received) > 1:
                raise KeyboardInterrupt

    on_stop_signals(stop)


def on_stop_signals(handler: Callable[[int, FrameType | None], None]) -> None:
    for number in signal.Signals:
        # A signal that is ignored, as it is under nohup, stays ignored.
        if number.name in _SIGNALS and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, handler)


@contextmanager
def interruptible() -> Iterator[None]:
    """Let a signal stop a worker process during this block. Dying between tasks could jam its pool."""
    global _is_in_task
    try:
        _is_in_task = True
        if _received:
            raise KeyboardInterrupt
        yield
    finally:
        _is_in_task = False


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Run a block to its end. A signal to stop that comes meanwhile takes effect afterwards."""
    global _is_postponed
    signals_before = len(_received)
    try:
        _is_postponed = True
        yield
    finally:
        _is_postponed = False
    if len(_received) > signals_before:
        raise KeyboardInterrupt


def stop_status() -> int:
    """Return the exit status for the first signal that came, or 0 if none did."""
    return _SIGNAL_STATUS + _received[0] if _received else 0
