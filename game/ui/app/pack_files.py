"""This module hands the files of packs to the parts of the window that show or play them."""

from collections.abc import Mapping
from pathlib import Path

from game.audio.recordings import is_recording
from game.ui import art
from game.ui.sound import recordings


def use_pack_files(files: Mapping[str, Path | bytes]) -> None:
    for name, file in files.items():
        register = recordings.register if is_recording(name) else art.register
        register(name, file)
