"""This module keeps the packs' recordings by name, and decodes recordings for the player."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import numpy as np

from game.audio.recordings import LONGEST_MUSIC_SECONDS, LONGEST_SOUND_SECONDS, MOST_BYTES, decoded
from game.files import TooLargeError, read_at_most
from game.ui.sound.music import Music
from game.ui.sound.synth import RATE, Pcm

_SOUNDS_KEPT = 64

_registered: dict[str, Path | bytes] = {}


def register(name: str, file: Path | bytes) -> None:
    """Give a name to a pack's recording."""
    _registered[name] = file


def named(name: str) -> bytes:
    """Return the file of a pack's recording, which is empty if there is none that can be read."""
    file = _registered.get(name, b"")
    if isinstance(file, Path):
        _registered[name] = b""
        with suppress(OSError, TooLargeError):
            _registered[name] = read_at_most(file, MOST_BYTES)
        return named(name)
    return file


@lru_cache(maxsize=_SOUNDS_KEPT)
def as_effect(file: bytes) -> Pcm:
    """Return a recording in mono. A faulty one has no samples."""
    return np.frombuffer(decoded(file, 1, RATE, LONGEST_SOUND_SECONDS), np.int16)


def as_music(file: bytes) -> Music:
    """Return a recording as a loop with no fight layer. A faulty one is a loop of silence."""
    samples = np.frombuffer(decoded(file, 2, RATE, LONGEST_MUSIC_SECONDS), np.int16).reshape(-1, 2)
    return Music(samples if len(samples) else np.zeros((1, 2), np.int16), None)
