"""Where saves, replays and maps are kept. This imports no rules, so the menu can ask."""

import os
import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import paths
from game.files import previous_of
from game.i18n import _
from game.storage.adventures.manifest import is_manifest

REPLAY_SUFFIX = ".bdreplay"
MAP_EXTENSIONS = (".tmx", ".tmj", ".json", ".xml")
# Tilesets and templates may be saved as .json or .xml too. Only a map has layers.
_HAS_LAYERS = re.compile(rb'<map[\s>]|"(layers|infinite|compressionlevel)"')
_PEEK_BYTES = 4096
_SUBFOLDER_LEVELS = 4


def save_path() -> Path:
    return paths.home() / "run.bdsave"


def has_save() -> bool:
    return any(map(os.path.exists, (save_path(), previous_of(save_path()))))


def replay_path(name: str) -> Path:
    return paths.home() / "replays" / f"{Path(name).name}{REPLAY_SUFFIX}"


def new_replay_name(seed: str, mode: str) -> str:
    """The process's number keeps two running copies apart."""
    label = re.sub(r"[^a-z0-9]+", "-", seed.lower()).strip("-")[:30]
    now = datetime.now()
    stamp = f"{now:%Y-%m-%d-%H%M%S}"
    return "-".join(filter(None, (stamp, mode, label, f"{os.getpid():x}{now.microsecond // 1000:03x}")))


def list_maps() -> list[Path]:
    """The maps that the menu offers, the user's first. The template is left out: it is for copying."""
    shipped = (path for path in _maps_in(paths.MAPS, 0) if path.name != "template.tmx")
    return [*_maps_in(paths.home() / "maps", _SUBFOLDER_LEVELS), *shipped]


def map_name(path: Path) -> str:
    name = path.stem.replace("_", " ").strip()
    name = name.title() if name.islower() else name
    return _(name) if path.parent == paths.MAPS else name


def _maps_in(folder: Path, levels: int) -> list[Path]:
    """With those of its subfolders after them, so many levels down. An adventure is listed as a whole."""
    with suppress(OSError):
        entries = sorted(folder.glob("[!.]*"), key=lambda path: path.name.casefold())
        if not any(map(is_manifest, entries)):
            inner = (
                path for entry in entries if levels and entry.is_dir() for path in _maps_in(entry, levels - 1)
            )
            return [*filter(is_map_file, entries), *inner]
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
