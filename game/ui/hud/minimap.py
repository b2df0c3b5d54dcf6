"""The part of the floor that the party has seen, as the minimap and as the full map."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from game.level.grid import WALKING
from game.level.model import Cell, FeatureRole, Mask
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.features import is_unused
from game.rules.core.state import Feature
from game.ui import art
from game.ui.names import sprite_of
from game.ui.widgets.canvas import Box, Canvas

_PLACES = {"shop": ("gold", "ui/coin"), "well": ("sky", "ui/heart"), "portal": ("orchid", "widget/gem")}
_FEATURE_COLOURS: dict[FeatureRole, str] = {
    "door": "leather",
    "key": "lemon",
    "chest": "gold",
    "switch": "lime",
    "trap": "blood",
    "barrel": "umber",
    "shrine": "orchid",
    "sign": "silver",
}
_ROOM_FOR_ICONS, _LARGEST_ICON, _LARGEST_CELL = 4, 16, 24


def paint_minimap(canvas: Canvas, room: Box, dungeon: AnyDungeon, around: Cell) -> None:
    level = dungeon.level
    size = max(1, min(room.width // level.width, room.height // level.height, _ROOM_FOR_ICONS - 1))
    _paint(canvas, room, dungeon, Box(0, 0, level.width, level.height), size, around)


def paint_full_map(canvas: Canvas, room: Box, dungeon: AnyDungeon, around: Cell) -> None:
    """What has been seen fills the room, however little that is."""
    ys, xs = (np.flatnonzero(_seen(dungeon).any(axis)).tolist() for axis in (1, 0))
    cells = Box(xs[0], ys[0], xs[-1] - xs[0] + 1, ys[-1] - ys[0] + 1)
    size = max(1, min(room.width / cells.width, room.height / cells.height, _LARGEST_CELL))
    _paint(canvas, room, dungeon, cells, size, around)


def _seen(dungeon: AnyDungeon) -> Mask:
    return np.frombuffer(dungeon.floor.seen, np.bool_).reshape(dungeon.level.height, dungeon.level.width)


def _paint(canvas: Canvas, room: Box, dungeon: AnyDungeon, cells: Box, size: float, around: Cell) -> None:
    """Cells that are too many even at a pixel each scroll with the party."""
    columns, rows = min(cells.width, room.width), min(cells.height, room.height)
    left = min(max(around[0] - columns // 2, cells.x), cells.right - columns)
    top = min(max(around[1] - rows // 2, cells.y), cells.bottom - rows)
    origin = room.centre[0] - round(columns * size) // 2, room.centre[1] - round(rows * size) // 2
    window = np.s_[top : top + rows, left : left + columns]
    seen = _seen(dungeon)[window]

    def box_of(column: int, row: int, length: int = 1) -> Box:
        x, y = int(column * size), int(row * size)
        return Box(origin[0] + x, origin[1] + y, int((column + length) * size) - x, int((row + 1) * size) - y)

    blocked = dungeon.grid.array[window] & WALKING != 0
    shades = {"ash": ~blocked, "stone": blocked & (size >= _ROOM_FOR_ICONS)}
    for colour, mask in shades.items():
        for run in _runs((seen & mask).tobytes(), columns):
            canvas.rect(*box_of(*run), colour)

    def seen_box(x: int, y: int) -> Box | None:
        is_seen = 0 <= x - left < columns and 0 <= y - top < rows and seen[y - top, x - left]
        return box_of(x - left, y - top) if is_seen else None

    for feature in filter(_is_marked, dungeon.floor.features):
        if box := seen_box(*feature.cell):
            if size < _ROOM_FOR_ICONS:
                canvas.rect(*box, _FEATURE_COLOURS[feature.role])
            else:
                canvas.rect(*box, "ash")
                _paint_icon(canvas, f"map/{feature.role}", box)
    for cell, colour, icon in _signs(dungeon):
        if not (box := seen_box(*cell)):
            continue
        if icon and size >= _ROOM_FOR_ICONS:
            _paint_icon(canvas, icon, box)
        else:
            stands_out = icon and not icon.startswith("map/") and size < 2
            canvas.rect(*box.inset(-1 if stands_out else int(size) // 4), colour)


def _paint_icon(canvas: Canvas, icon: str, cell: Box) -> None:
    """It may be larger than its cell, since shrunk it could not be read."""
    picture = art.texture(icon)
    canvas.image_within(picture, cell.inset(min(0, (cell.height - min(picture.height, _LARGEST_ICON)) // 2)))


def _is_marked(feature: Feature) -> bool:
    """What could still matter, and has not to be found."""
    lasts = feature.role == "sign" or feature.state in ("warning", "resting")
    return (lasts or is_unused(feature)) and not feature.marker.secret


def _signs(dungeon: AnyDungeon) -> Iterator[tuple[Cell, str, str | None]]:
    """Each one's cell and colour. Those that matter most come last, and have an icon where there is room."""
    yield from ((cell, "orchid", None) for cell in dungeon.edges)
    places = (each for each in dungeon.level.markers if each.role in _PLACES and not each.way)
    yield from ((each.cell, *_PLACES[each.role]) for each in places)
    yield from ((each.cell, "lime", "map/loot") for each in dungeon.floor.pickups)
    for monster in dungeon.floor.monsters:
        if monster.boss or dungeon.is_in_view(monster):
            yield monster.cell, "negroni", "ui/skull" if monster.boss else "map/enemy"
    for hero in dungeon.party.heroes:
        picture = sprite_of(dungeon.content, "hero", hero.kind, "idle" if hero.standing else "down")
        yield hero.cell, "white" if hero.standing else "rose", picture


@lru_cache(maxsize=4)
def _runs(cells: bytes, columns: int) -> list[tuple[int, int, int]]:
    """The column, row and length of each horizontal run of set cells."""
    padded = np.pad(np.frombuffer(cells, np.bool_).reshape(-1, columns), ((0, 0), (1, 1)))
    ys, xs = (axis.tolist() for axis in np.nonzero(padded[:, 1:] != padded[:, :-1]))
    return [(start, y, end - start) for y, start, end in zip(ys[::2], xs[::2], xs[1::2], strict=True)]
