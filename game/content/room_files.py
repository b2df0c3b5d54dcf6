"""This module finds the files of the game's and the packs' rooms, without loading the Tiled reader."""

from pathlib import Path

ROOMS_FOLDER = "rooms"
_EXTENSIONS = (".tmx", ".tmj")


def room_files(parent: Path) -> list[Path]:
    """Return the maps in a folder's `rooms`.

    The order is the same on every system: it decides what a seed draws.
    """
    files = (path for path in (parent / ROOMS_FOLDER).glob("[!.]*") if path.suffix.lower() in _EXTENSIONS)
    return sorted(files, key=lambda path: path.name)
