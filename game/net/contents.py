"""The host's content. A guest checks it as packs and maps are checked, and keeps it in memory."""

import io

from game.content import Registry, load_registry
from game.level.drawing.bitmaps import open_image
from game.level.model import Level
from game.net.messages import Welcome
from game.storage.packs import pack_picture_data
from game.storage.packs.checks import entry_mistakes
from game.storage.packs.pictures import check_png
from game.tiled.parsing import limits


def pictures_of(content: Registry, adventure: str | None) -> dict[str, bytes]:
    return pack_picture_data(content, adventure)


def check_welcome(welcome: Welcome) -> None:
    """Raises some exception, if a pack with such content would have been refused."""
    content, shipped, sprites = welcome.content, load_registry(), set()
    for family, entries in content.all_families.items():
        for kind, entry in entries.items():
            sprites |= {entry.sprite} if entry.has_own_picture else set()
            is_ours = getattr(shipped, family).get(kind) == entry
            for problem in () if is_ours else entry_mistakes(content, family, entry):
                if not problem.is_warning:
                    raise ValueError(f"{family}.{kind}.{problem.where}: {problem.message}")
    if welcome.difficulty not in content.difficulties:
        raise ValueError("there is no such difficulty")
    for name, data in welcome.pictures.items():
        if name not in sprites:
            raise ValueError(f"nothing looks like {name}")
        check_png(io.BytesIO(data), name)


def check_level(level: Level) -> None:
    """Raises some exception, if it is beyond the limits of a map."""
    limits.check_size(level.width, level.height)
    if len(level.terrain) != level.width * level.height:
        raise ValueError("the terrain is not of the level's size")
    if picture := level.picture:
        limits.check_size(picture.columns, picture.rows)
        limits.check_layers(len(picture.layers))
        if any(max(open_image(image).size) > limits.MAX_IMAGE_SIDE for image in picture.images):
            raise ValueError("an image is too big")
