"""The audio device may be missing, or go away and come back, and this module copes with that."""

import threading
from contextlib import suppress
from typing import Any

from pyglet import media
from pyglet.media.drivers.silent.adaptation import SilentDriver
from pyglet.media.player_worker_thread import PlayerWorkerThread


def has_device() -> bool:
    """Tell whether a real driver has started. pyglet falls back on its silent one when no other will."""
    driver = _driver()
    return driver is not None and not isinstance(driver, SilentDriver)


def notice_lost_device() -> bool:
    """Tell whether Windows has lost its last device, and if so make pyglet's driver forget its players.

    The driver restarts by itself when a device comes back. It would then use the players and voices
    that it had before, which are gone, and raise an error from pyglet's clock that ends the game.
    """
    engine = getattr(_driver(), "_xa2_driver", None)
    if engine is None or engine._xaudio2 is not None:
        return False
    engine._players.clear()
    engine._emitting_voices.clear()
    return True


def restart_worker() -> None:
    """Replace the thread from which pyglet feeds the device, if an error of the device has ended it."""
    driver = _driver()
    if not driver.worker.is_alive():
        driver.worker = PlayerWorkerThread()
        driver.worker.start()


def report_unless_from_worker(failure: threading.ExceptHookArgs) -> None:
    """Print a thread's error, unless it is only pyglet's worker that has lost the device."""
    if not isinstance(failure.thread, PlayerWorkerThread):
        threading.__excepthook__(failure)


def delete_player(player: media.Player) -> None:
    """Stop a player and free it. Either step fails if the device has gone, and then nothing is playing."""
    for step in (player.pause, player.delete):
        with suppress(Exception):
            step()
    # Or pyglet would try again, and print the failure, when the player is collected.
    player._audio_player = None


def _driver() -> Any:
    return media.get_audio_driver()  # type: ignore[no-untyped-call]
