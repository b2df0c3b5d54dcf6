"""Writes a small adventure that works, for its maker to change."""

import json
from pathlib import Path

from msgspec.structs import replace

from game.adventures.manifest import FORMAT, MANIFEST
from game.files import write_atomically
from game.i18n import _
from game.level.model import Cell, Level, Marker
from game.tiled import write_map, write_project

_WIDTH, _HEIGHT = 20, 13
_DIVIDER = 13


def starter_files(folder: Path) -> list[Path]:
    return [folder / name for name in (MANIFEST, "hall.tmx", "cellar.tmx")]


def write_starter(folder: Path) -> None:
    """Write a small adventure: a hall whose ending is behind a locked door, and a cellar with the key.

    Raises `OSError`.
    """
    manifest, hall, cellar = starter_files(folder)
    write_map(_hall(cellar.name), hall)
    write_map(_cellar(hall.name), cellar)
    write_project(folder, stands_alone=True)
    title = folder.absolute().name.replace("_", " ").strip() or _("My adventure")
    lines = [
        f"format = {FORMAT}",
        f"title = {json.dumps(title[:1].upper() + title[1:], ensure_ascii=False)}",
        f'start = "{hall.name}"',
        'author = ""',
        'description = ""',
        '# mode = "tabletop"',
        '# party = ["warrior", "mage"]',
    ]
    write_atomically(manifest, "".join(f"{line}\n" for line in lines).encode(errors="replace"))


def _hall(cellar: str) -> Level:
    markers = (
        Marker("start", (3, 6)),
        Marker("sign", (11, 5), text=_("The key is in the cellar.")),
        Marker("portal", (7, 2), next_map=cellar, start="stairs"),
        Marker("start", (7, 4), start="stairs"),
        Marker("well", (7, 10)),
        Marker("door", (_DIVIDER, 6), key="gold"),
        Marker("portal", (17, 6), ending=_("You step out into the daylight.")),
    )
    walls = {(_DIVIDER, y) for y in range(_HEIGHT) if y != 6}
    return replace(_room(walls), markers=markers, title=_("The hall"))


def _cellar(hall: str) -> Level:
    markers = (
        Marker("start", (3, 6), start="stairs"),
        Marker("portal", (3, 3), next_map=hall, start="stairs"),
        Marker("enemy", (14, 6), "swordsman"),
        Marker("key", (17, 6), "gold"),
        Marker("chest", (17, 2)),
    )
    pillars = {(x, y) for x in (8, 12) for y in (3, 9)}
    return replace(_room(pillars), markers=markers, title=_("The cellar"), theme="cisterns")


def _room(walls: set[Cell]) -> Level:
    cells = ((x, y) for y in range(_HEIGHT) for x in range(_WIDTH))
    terrain = bytes((x, y) in walls or x in (0, _WIDTH - 1) or y in (0, _HEIGHT - 1) for x, y in cells)
    return Level(_WIDTH, _HEIGHT, terrain, depth=1, mob_cap=0)
