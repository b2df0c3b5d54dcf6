"""This module turns the plain data of a save or a replay of format 2 into that of format 3. It reads no file.

Format 2 knows maps by their absolute paths, and format 3 by names. The paths are handed on in
`former_paths`, from which `former_files.py` fetches what the old file did not hold. The registry
and the state are upgraded by `game.compat.upgrades`.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import zstandard
from msgspec import msgpack

from game.compat import upgrades
from game.compat.stages import add_stage
from game.files import name_key
from game.level.drawing.bitmaps import DAMAGED
from game.level.drawing.metadata import without_metadata
from game.storage.file_format import decompressed
from game.storage.map_names import UNTITLED, MapNames, without_folders

Plain = dict[str, Any]

_ABSOLUTE = re.compile(r"[\\/]|[A-Za-z]:[\\/]")


def upgrade_save(save: Plain) -> Plain:
    _name_maps(save["replay"], save["state"])
    if save["state"]:
        add_stage(save["state"], save["replay"]["content"]["loot"]["vault_coins"])
    return upgrades.upgrade_save(save)


def upgrade_replay(replay: Plain) -> Plain:
    _name_maps(replay, None)
    return upgrades.upgrade_replay(replay)


def change_frames(replay: Plain, change: Callable[[Any], Any]) -> None:
    """Replace each frame, which is `[ticks, changes, events, run, chase]` or the start of that list."""
    for block in replay.get("blocks", ()):
        frames = msgpack.decode(decompressed(block["data"]))
        block["data"] = zstandard.compress(msgpack.encode(list(map(change, frames))))


def change_entries(replay: Plain, change: Callable[[Any], Any]) -> None:
    """Replace each entry of the log: a command, a count of ticks or a checksum."""
    pages = map(msgpack.decode, replay.get("pages", ()))
    replay["pages"] = [msgpack.encode(list(map(change, page))) for page in pages]
    replay["log"] = list(map(change, replay.get("log", ())))


def _name_maps(replay: Plain, state: Plain | None) -> None:
    setup = replay["setup"]
    adventure = setup.get("adventure")
    names = MapNames(adventure)
    replay["former_paths"] = {"adventure": adventure, "maps": names.paths}
    if not setup.get("map"):
        return
    replay["levels"] = _named(replay.get("levels", []), names)
    # The API took a relative path, which the first level has in full.
    first = next(iter(replay["levels"]), None)
    source = first.get("source") if isinstance(first, dict) else None
    setup["map"], setup["adventure"] = source or names.name_of(setup["map"]), adventure and UNTITLED
    if state:
        state.update(_named(state, names))
    change_entries(replay, lambda entry: _named(entry, names))
    change_frames(replay, lambda frame: _named(frame, names))


def _named(value: Any, names: MapNames, field: object = None) -> Any:
    """Return a copy with no path and no image's metadata. `field` is the key that the value stands under."""
    match value:
        case list():
            return [_named(part, names, field) for part in value]
        case dict() if field == "left":
            visits = {path: _named(visit, names) for path, visit in value.items()}
            return {name_key(names.name_of(path)): visit for path, visit in visits.items()}
        case dict():
            return {key: _named(part, names, key) for key, part in value.items()}
        case str() if field in ("source", "next_map", "came_from") and _ABSOLUTE.match(value):
            return names.name_of(value)
        case str() if field in ("message", "problems"):
            return without_folders(value)
        case bytes() if field == "images":
            with suppress(*DAMAGED):
                return without_metadata(value)
    return value
