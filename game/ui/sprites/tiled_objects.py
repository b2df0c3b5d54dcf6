"""This module brings a pack's entries and their pictures into a Tiled project. It needs no window."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from PIL import Image

from game.content import Registry, load_registry
from game.content.registry import FAMILY_OF_ROLE
from game.level.drawing.bitmaps import DAMAGED
from game.packs import pack_media
from game.tiled.object_tiles import add_tiles
from game.tiled.projects import update_types
from game.ui import sheets
from game.ui.names import picture_of_entry, sprite_of

_ACTORS_AND_GOODS = ("enemy", "boss", "item", "powerup")
# A map names no kind of these, or all their kinds look alike.
_NOT_PLACED_BY_PICTURE = ("door", "sign", "chest")


def update_project(project: Path, content: Registry, adventure: str | None) -> bool:
    """Update a project's lists and object tiles, and say whether any changed.

    Raises `PartError` or `OSError`.
    """
    has_new_lists = update_types(project, content)
    files, tileset = pack_media(content, adventure), project.parent / "tilesets" / "objects.tsx"
    pictures = {(role, kind): _picture(name, files.get(name)) for role, kind, name in _own_entries(content)}
    return bool(pictures and tileset.is_file() and add_tiles(tileset, pictures)) or has_new_lists


def _own_entries(content: Registry) -> Iterator[tuple[str, str, str]]:
    """Yield the class, the kind and the picture's name of each entry that the game does not have."""
    shipped = load_registry().all_families
    for role, family in FAMILY_OF_ROLE.items():
        for kind, entry in content.all_families[family].items():
            if kind in shipped[family] or role in _NOT_PLACED_BY_PICTURE:
                continue
            if role in _ACTORS_AND_GOODS:
                yield role, kind, sprite_of(content, role, kind)
            else:
                yield role, kind, entry.sprite if "/" in entry.sprite else picture_of_entry(role, kind, entry)


def _picture(name: str, file: Path | None) -> Image.Image:
    """Return a picture's first frame, or else a signpost."""
    if file:
        with suppress(*DAMAGED), Image.open(file) as strip:
            frames: Image.Image = strip.convert("RGBA")
            return frames.crop((0, 0, strip.height, strip.height))
    return (sheets.pictures(name) or sheets.pictures("sign/post"))[0]
