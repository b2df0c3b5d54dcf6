"""This module knows where saves, replays and maps are kept. It imports no rules, so the menu can ask."""

import re
import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import paths
from game.adventures.manifest import is_manifest
from game.files import previous_of
from game.i18n import _
from game.map_files import is_map_file

REPLAY_SUFFIX, SAVE_SUFFIX = ".bdreplay", ".bdsave"
STAMP = "%Y-%m-%d-%H%M%S"
_SET_ASIDE = re.compile(r"\.damaged-\d+$")
_SUBFOLDER_LEVELS = 4


def new_slot(replay_name: str) -> Path:
    """Return the path of a new run's save, which is named like its replay."""
    return paths.home() / "saves" / f"{replay_name}{SAVE_SUFFIX}"


def saved_slots() -> list[Path]:
    """Return the path of each saved run, the newest first. Only its previous save may be left."""
    files: list[Path] = []
    for folder in (paths.home(), paths.home() / "saves"):
        with suppress(OSError):
            files += folder.glob(f"[!.]*{SAVE_SUFFIX}")
    slots = {_slot_of(path) for path in files if not _SET_ASIDE.search(path.stem)}
    return sorted(slots, key=lambda slot: (saved_at(slot), slot), reverse=True)


def saved_at(slot: Path) -> float:
    """Return the time at which a slot was last written, or 0 if it is empty."""
    for path in (slot, previous_of(slot)):
        with suppress(OSError):
            return path.stat().st_mtime
    return 0


def has_save() -> bool:
    return bool(saved_slots())


def assets_path(save: Path) -> Path:
    return _slot_of(save).with_suffix(".bdassets")


def _slot_of(save: Path) -> Path:
    return save.with_stem(save.stem.removesuffix(".previous"))


def replay_path(name: str) -> Path:
    return paths.home() / "replays" / f"{Path(name).name}{REPLAY_SUFFIX}"


def new_replay_name(seed: str, mode: str) -> str:
    """Return a name that no other run has, even one that began at the same moment."""
    label = re.sub(r"[^a-z0-9]+", "-", seed.lower()).strip("-")[:30]
    stamp = datetime.now().strftime(STAMP)
    return "-".join(filter(None, (stamp, mode, label, secrets.token_hex(4))))


def list_maps() -> list[Path]:
    """Return the maps that the menu offers, the user's first. The template is left out: it is for copying."""
    shipped = (path for path in _maps_in(paths.MAPS, 0) if path.name != "template.tmx")
    return [*_maps_in(paths.home() / "maps", _SUBFOLDER_LEVELS), *shipped]


def map_name(path: Path) -> str:
    name = path.stem.replace("_", " ").strip()
    name = name.title() if name.islower() else name
    return _(name) if path.parent == paths.MAPS else name


def _maps_in(folder: Path, levels: int) -> list[Path]:
    """Return a folder's maps, and then those of its subfolders down to so many levels.

    An adventure is listed as a whole.
    """
    with suppress(OSError):
        entries = sorted(folder.glob("[!.]*"), key=lambda path: path.name.casefold())
        if not any(map(is_manifest, entries)):
            inner = (
                path for entry in entries if levels and entry.is_dir() for path in _maps_in(entry, levels - 1)
            )
            return [*filter(is_map_file, entries), *inner]
    return []
