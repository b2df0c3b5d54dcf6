"""The maps that the menu offers: the game's own, and those in the user's folder."""

import re
from contextlib import suppress
from pathlib import Path

from game import paths

MAP_EXTENSIONS = (".tmx", ".tmj", ".json", ".xml")
# Tilesets and templates may be saved as .json or .xml too. Only a map has layers.
_HAS_LAYERS = re.compile(rb'<map[\s>]|"(layers|infinite|compressionlevel)"')
_PEEK_BYTES = 4096


def list_maps() -> list[Path]:
    """The user's come first. The template is left out: it is for copying."""
    folders = (paths.home() / "maps", paths.MAPS)
    return [path for folder in folders for path in _maps_in(folder) if path != paths.MAPS / "template.tmx"]


def map_name(path: Path) -> str:
    name = path.stem.replace("_", " ").strip()
    return name.title() if name.islower() else name


def _maps_in(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(filter(is_map_file, folder.iterdir()), key=lambda path: path.name.casefold())
    return []


def is_map_file(path: Path) -> bool:
    suffix = path.suffix.lower()
    if suffix not in MAP_EXTENSIONS or not path.is_file():
        return False
    if suffix in (".tmx", ".tmj"):
        return True
    with suppress(OSError), path.open("rb") as file:
        return bool(_HAS_LAYERS.search(file.read(_PEEK_BYTES)))
    return False
