"""A file of format 1 or 2 only names its maps and adventure, so this module finds them."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from game import paths
from game.adventures.manifest import AdventureError
from game.adventures.opening import open_adventure
from game.files import real_path, storable
from game.storage.map_names import portable_path

# The game's own copy changes from release to release, and an old run's registry could not play it.
_SHIPPED_IN_RELEASE_2 = Path(__file__).with_name("the_last_cask_2.zip")
_SHIPPED_FOLDER = "maps/adventures/the_last_cask"
# Release 2 unpacked a zip into a folder that was named by so many digits of its SHA-256.
_HASH_DIGITS = 16


class FormerPaths(msgspec.Struct, frozen=True):
    adventure: str | None = None
    maps: dict[str, str] = {}
    """This gives the path of each map, by its name."""


def find_adventure(former: str, beside: Path) -> str | None:
    """Return the adventure's folder. `beside` is the folder of the file that names it."""
    for path in _places_of(former, beside):
        with suppress(AdventureError):
            if os.path.exists(path):
                return storable(open_adventure(path).folder)
    return None


def find_map(former: str) -> str:
    """Return where a single map is: in its old place, or in today's folder of the user's or game's maps."""
    _before, is_in_maps, rest = str(portable_path(former)).rpartition("/maps/")
    moved = [folder / real_path(rest) for folder in (paths.home() / "maps", paths.MAPS) if is_in_maps]
    return storable(next(filter(os.path.isfile, (real_path(former), *moved)), former))


def _places_of(former: str, beside: Path) -> Iterator[Path]:
    if portable_path(former).match(_SHIPPED_FOLDER):
        yield _SHIPPED_IN_RELEASE_2
    if real_path(former).is_absolute():
        yield real_path(former)
    name = real_path(portable_path(former).name)
    inner = ("unpacked", "adventures", "maps", "")
    folders = [top / each for top in (beside, paths.home()) for each in inner]
    yield from (folder / name for folder in folders)
    for archive in (path for folder in folders for path in folder.glob("*.[zZ][iI][pP]") if path.is_file()):
        with suppress(OSError), archive.open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest()[:_HASH_DIGITS] == str(name):
                yield archive
