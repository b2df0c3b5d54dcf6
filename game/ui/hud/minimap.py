"""This module paints what the party has seen of the floor, as the minimap and as the full map."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.level.grid import WALKING
from game.level.model import Cell, FeatureRole, Mask
from game.rules.core.conversations import has_news_for_party
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.features import is_unused
from game.rules.core.landmarks import points_of
from game.rules.core.people import people_here
from game.rules.core.quests import open_steps
from game.rules.core.state import Feature
from game.ui import art
from game.ui.feature_styles import FAMILY_STYLES
from game.ui.names import sprite_of
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.repainting import painted_on_change

_PLACES = {"shop": ("gold", "ui/coin"), "well": ("sky", "ui/heart"), "portal": ("orchid", "widget/gem")}
_ROOM_FOR_ICONS, _LARGEST_ICON, _LARGEST_CELL = 4, 16, 24
# The minimap scrolls by this many cells at a time, so that it seldom has to be painted again.
_SCROLL = 4

# A pin has a cell, a colour, and an icon that is shown where there is room.
_Pin = tuple[Cell, str, str | None]


class _Layout(NamedTuple):
    """A layout says which cells a map shows, where their corner is on the canvas, and how large each is."""

    cells: Box
    x: int
    y: int
    size: float

    def box_of(self, cell: Cell, length: int = 1) -> Box:
        """Return the place of a cell, or of a row of cells that begins with it."""
        column, row, size = cell[0] - self.cells.x, cell[1] - self.cells.y, self.size
        x, y = int(column * size), int(row * size)
        return Box(self.x + x, self.y + y, int((column + length) * size) - x, int((row + 1) * size) - y)


def paint_minimap(canvas: Canvas, room: Box, dungeon: AnyDungeon, around: Cell) -> None:
    """Paint the rooms around a cell, each in the outline of its walls."""
    level = dungeon.level
    size = max(2, min(room.width // level.width, room.height // level.height, _ROOM_FOR_ICONS - 1))
    x, y = (each // _SCROLL * _SCROLL + _SCROLL // 2 for each in around)
    _paint(canvas, room, dungeon, Box(0, 0, level.width, level.height), size, (x, y))


def paint_full_map(canvas: Canvas, room: Box, dungeon: AnyDungeon, around: Cell) -> None:
    """Paint what has been seen, scaled up to fill the box."""
    ys, xs = (np.flatnonzero(_seen(dungeon).any(axis)).tolist() for axis in (1, 0))
    cells = Box(xs[0], ys[0], xs[-1] - xs[0] + 1, ys[-1] - ys[0] + 1)
    size = max(1, min(room.width / cells.width, room.height / cells.height, _LARGEST_CELL))
    _paint(canvas, room, dungeon, cells, size, around)


def _seen(dungeon: AnyDungeon) -> Mask:
    return np.frombuffer(dungeon.floor.seen, np.bool_).reshape(dungeon.level.height, dungeon.level.width)


def _paint(canvas: Canvas, room: Box, dungeon: AnyDungeon, cells: Box, size: float, around: Cell) -> None:
    """Paint a map. If its cells do not all fit, it scrolls with the party."""
    columns, rows = min(cells.width, room.width // int(size)), min(cells.height, room.height // int(size))
    left = min(max(around[0] - columns // 2, cells.x), cells.right - columns)
    top = min(max(around[1] - rows // 2, cells.y), cells.bottom - rows)
    origin = room.centre[0] - round(columns * size) // 2, room.centre[1] - round(rows * size) // 2
    layout = _Layout(Box(left, top, columns, rows), *origin, size)
    window = np.s_[top : top + rows, left : left + columns]
    seen = _seen(dungeon)[window].tobytes()
    _paint_terrain(canvas, layout, seen, dungeon.grid.array[window].tobytes())
    shown = _cells_of(layout.cells, seen)
    has_icons = size >= _ROOM_FOR_ICONS
    features = [
        (each.position, each.role)
        for each in dungeon.features.values()
        if each.position in shown
        and (has_icons or not FAMILY_STYLES[each.role].needs_map_icon)
        and _is_marked(dungeon, each)
    ]
    _paint_features(canvas, layout, tuple(features))
    pins = [pin for pin in _pins(dungeon, has_icons) if pin[0] in shown]
    if (columns, rows) != (cells.width, cells.height):
        pins[:0] = _pins_on_rim(dungeon, layout.cells)
    _paint_pins(canvas, layout, tuple(pins))


def _pins_on_rim(dungeon: AnyDungeon, cells: Box) -> Iterator[_Pin]:
    """Yield a pin on a map's rim for each place that has been seen and lies beyond it."""
    for (x, y), colour, icon in (*_places(dungeon), *_goals(dungeon)):
        if not cells.holds(x, y) and dungeon.floor.has_seen((x, y)):
            yield (
                (min(max(x, cells.x), cells.right - 1), min(max(y, cells.y), cells.bottom - 1)),
                colour,
                icon,
            )


@lru_cache(maxsize=2)
def _cells_of(cells: Box, mask: bytes) -> set[Cell]:
    """Return the cells of a box whose bytes are set."""
    rows, columns = np.divmod(np.frombuffer(mask, np.bool_).nonzero()[0], cells.width)
    return set(zip((columns + cells.x).tolist(), (rows + cells.y).tolist(), strict=True))


@painted_on_change
def _paint_terrain(canvas: Canvas, layout: _Layout, seen: bytes, terrain: bytes) -> None:
    """Paint the floor and the walls. Each cell has a byte in both arguments."""
    cells = layout.cells
    is_seen = np.frombuffer(seen, np.bool_).reshape(cells.height, cells.width)
    is_blocked = np.frombuffer(terrain, np.uint8).reshape(is_seen.shape) & WALKING != 0
    shades = {"ash": ~is_blocked, "stone": is_blocked}
    if layout.size < _ROOM_FOR_ICONS:
        # Small rooms read best as dark shapes in light outlines.
        shades = {"stone": ~is_blocked, "steel": is_blocked}
    for colour, mask in shades.items():
        for column, row, length in _runs(is_seen & mask):
            canvas.rect(*layout.box_of((cells.x + column, cells.y + row), length), colour)


@painted_on_change
def _paint_features(canvas: Canvas, layout: _Layout, features: tuple[tuple[Cell, FeatureRole], ...]) -> None:
    for cell, role in features:
        box = layout.box_of(cell)
        if layout.size < _ROOM_FOR_ICONS or not art.has(f"map/{role}"):
            canvas.rect(*box, FAMILY_STYLES[role].map_colour)
        else:
            canvas.rect(*box, "ash")
            _paint_icon(canvas, f"map/{role}", box)


@painted_on_change
def _paint_pins(canvas: Canvas, layout: _Layout, pins: tuple[_Pin, ...]) -> None:
    for cell, colour, icon in pins:
        box = layout.box_of(cell)
        if icon and layout.size >= _ROOM_FOR_ICONS:
            _paint_icon(canvas, icon, box)
        else:
            stands_out = icon and not icon.startswith("map/") and layout.size < 3
            canvas.rect(*box.inset(-1 if stands_out else int(layout.size) // 4), colour)


def _paint_icon(canvas: Canvas, icon: str, cell: Box) -> None:
    """Paint an icon on a cell. It may be larger than the cell, since it could not be read if shrunk."""
    picture = art.texture(icon)
    canvas.image_within(picture, cell.inset(min(0, (cell.height - min(picture.height, _LARGEST_ICON)) // 2)))


def _is_marked(dungeon: AnyDungeon, feature: Feature) -> bool:
    """Return whether a feature is on the map: it must still matter, and must not be secret."""
    traits = dungeon.traits_of(feature)
    lasts = traits.shows_text or traits.refills or feature.state in ("warning", "resting")
    # People walk about, and so have pins of their own.
    return (lasts or is_unused(dungeon, feature)) and not traits.talks and not feature.marker.secret


def _places(dungeon: AnyDungeon) -> Iterator[_Pin]:
    places = (each for each in dungeon.level.markers if each.role in _PLACES and not each.way)
    return ((each.cell, *_PLACES[each.role]) for each in places)


def _goals(dungeon: AnyDungeon) -> Iterator[_Pin]:
    """Yield a pin for each thing that an open quest leads to."""
    for name, step in open_steps(dungeon):
        picture = dungeon.content.all_quests[name].sprite or "mark/goal"
        yield from (((int(x), int(y)), "ice", picture) for x, y in points_of(dungeon, step.at))


def _pins(dungeon: AnyDungeon, with_coins: bool) -> Iterator[_Pin]:
    """Yield the pins for places, pickups, monsters and heroes. The most important come last."""
    yield from ((cell, "orchid", None) for cell in dungeon.edges)
    yield from _places(dungeon)
    loot = dungeon.floor.pickups
    yield from [(each.cell, "lime", "map/loot") for each in loot if with_coins or each.goods != "coins"]
    for person in people_here(dungeon):
        is_new = has_news_for_party(dungeon, person)
        picture = "mark/news" if is_new else dungeon.content.people[person.entry].sprite
        yield person.position, "gold" if is_new else FAMILY_STYLES["person"].map_colour, picture
    for monster in dungeon.floor.monsters:
        if monster.boss or dungeon.is_in_view(monster):
            yield monster.cell, "negroni", "ui/skull" if monster.boss else "map/enemy"
    yield from _goals(dungeon)
    for hero in dungeon.party.heroes:
        picture = sprite_of(dungeon.content, "hero", hero.kind, "idle" if hero.standing else "down")
        yield hero.cell, "white" if hero.standing else "rose", picture


def _runs(cells: Mask) -> list[tuple[int, int, int]]:
    """Return the column, row and length of each horizontal run of set cells."""
    padded = np.zeros((cells.shape[0], cells.shape[1] + 2), np.bool_)
    padded[:, 1:-1] = cells
    ys, xs = (axis.tolist() for axis in np.nonzero(padded[:, 1:] != padded[:, :-1]))
    return [(start, y, end - start) for y, start, end in zip(ys[::2], xs[::2], xs[1::2], strict=True)]
