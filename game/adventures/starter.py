"""This module writes a small adventure that works, for its maker to change."""

import json
from pathlib import Path
from xml.etree import ElementTree

from msgspec.structs import replace

from game import paths
from game.adventures.manifest import FORMAT, MANIFEST
from game.files import write_atomically
from game.i18n import _
from game.level.model import Cell, Level, Marker
from game.tiled import write_map, write_project
from game.tiled.writer import copy_tilesets

_WIDTH, _HEIGHT = 20, 13
_DIVIDER = 13
_DUNGEON_FILES = ("hall.tmx", "cellar.tmx")
_VILLAGE = Path(__file__).with_name("village")
_VILLAGE_FILES = ("green.tmx", "house.tmx", "pack/story.toml")
_DAYLIGHT = paths.MAPS / "tilesets" / "daylight.tsx"


def starter_files(folder: Path, *, is_village: bool = False) -> list[Path]:
    """Return the files that a new adventure would replace. The second is its first map."""
    return [folder / name for name in (MANIFEST, *(_VILLAGE_FILES if is_village else _DUNGEON_FILES))]


def write_starter(folder: Path, *, is_village: bool = False) -> None:
    """Write a small adventure with its tilesets and its Tiled project. Raises `OSError`.

    The dungeon is a hall whose ending is behind a locked door, and a cellar with the key.
    The village has a house, a person with a quest, and two endings.
    """
    manifest, first_map, second_map, *_others = starter_files(folder, is_village=is_village)
    if is_village:
        for name in _VILLAGE_FILES:
            write_atomically(folder / name, (_VILLAGE / name).read_bytes())
        copy_tilesets(folder / "tilesets", _DAYLIGHT)
    else:
        write_map(_hall(second_map.name), first_map)
        write_map(_cellar(first_map.name), second_map)
    write_project(folder, stands_alone=True)
    _write_manifest(manifest, first_map.name)


def show_people_as_tiles(folder: Path) -> None:
    """Give the people of a new village the tiles that they have in its tileset, so that Tiled draws them.

    The shipped map cannot name those tiles, since they are added after the game's own. Raises `OSError`.
    """
    green = ElementTree.parse(path := folder / _VILLAGE_FILES[0])
    [link] = green.iterfind("tileset[@source='tilesets/objects.tsx']")
    tileset = ElementTree.parse(folder / link.attrib["source"])
    for person in green.iterfind(".//object[@type='person']"):
        for tile in tileset.iterfind(f"tile[@type='person']/*/*[@value='{person.get('name')}']/../.."):
            person.set("gid", str(int(link.attrib["firstgid"]) + int(tile.attrib["id"])))
            # A rectangle is placed by its top, and a tile by its foot.
            person.set("y", str(int(person.attrib["y"]) + int(person.attrib["height"])))
    write_atomically(path, ElementTree.tostring(green.getroot(), "UTF-8", xml_declaration=True) + b"\n")


def _write_manifest(manifest: Path, first_map: str) -> None:
    title = manifest.parent.absolute().name.replace("_", " ").strip() or _("My adventure")
    lines = [
        f"format = {FORMAT}",
        f"title = {json.dumps(title[:1].upper() + title[1:], ensure_ascii=False)}",
        f'start = "{first_map}"',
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
