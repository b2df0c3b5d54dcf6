"""The part of the floor that the party has seen, drawn small."""

from functools import lru_cache

import numpy as np

from game.level.model import Cell
from game.rules.core.dungeon import AnyDungeon
from game.ui import art
from game.ui.widgets.canvas import Box, Canvas

# Each has a shape as well as a colour where there is room.
_PLACES = {"shop": ("gold", "ui/coin"), "well": ("sky", "ui/heart"), "portal": ("orchid", "widget/gem")}
_ROOM_FOR_ICONS, _LARGEST_CELL = 4, 9


def paint_minimap(canvas: Canvas, room: Box, dungeon: AnyDungeon, around: Cell) -> None:
    """As large as fits. A level that is too big even at a pixel a cell scrolls with the party."""
    level = dungeon.level
    size = max(1, min(room.width // level.width, room.height // level.height, _LARGEST_CELL))
    columns, rows = min(level.width, room.width // size), min(level.height, room.height // size)
    left = min(max(around[0] - columns // 2, 0), level.width - columns)
    top = min(max(around[1] - rows // 2, 0), level.height - rows)
    origin = room.centre[0] - columns * size // 2, room.centre[1] - rows * size // 2
    window = np.s_[top : top + rows, left : left + columns]
    seen = np.frombuffer(dungeon.floor.seen, np.bool_).reshape(level.height, level.width)[window]

    def dot(cell: Cell, colour: str, icon: str | None = None, grow: int = 0) -> None:
        column, row = cell[0] - left, cell[1] - top
        if not (0 <= column < columns and 0 <= row < rows and seen[row, column]):
            return
        x, y = origin[0] + column * size, origin[1] + row * size
        if icon and size >= _ROOM_FOR_ICONS:
            canvas.image(
                icon, x + (size - art.texture(icon).width) // 2, y + (size - art.texture(icon).height) // 2
            )
        else:
            canvas.rect(x - grow, y - grow, size + 2 * grow, size + 2 * grow, colour)

    for x, y, length in _runs((seen & ~level.solid[window]).tobytes(), columns):
        canvas.rect(origin[0] + x * size, origin[1] + y * size, length * size, size, "ash")
    for marker in level.markers:
        if marker.role in _PLACES:
            dot(marker.cell, *_PLACES[marker.role], grow=int(size == 1))
    for pickup in dungeon.floor.pickups:
        dot(pickup.cell, "lime")
    for monster in dungeon.floor.monsters:
        if monster.boss:
            dot(monster.cell, "negroni", "ui/skull", 1)
        elif monster.cell in dungeon.visible:
            dot(monster.cell, "negroni")
    for hero in dungeon.party.heroes:
        dot(hero.cell, "white" if hero.standing else "rose", "widget/person", grow=int(size == 1))


@lru_cache(maxsize=4)
def _runs(cells: bytes, columns: int) -> list[tuple[int, int, int]]:
    """The column, row and length of each horizontal run of set cells."""
    padded = np.pad(np.frombuffer(cells, np.bool_).reshape(-1, columns), ((0, 0), (1, 1)))
    ys, xs = (axis.tolist() for axis in np.nonzero(padded[:, 1:] != padded[:, :-1]))
    return [(start, y, end - start) for y, start, end in zip(ys[::2], xs[::2], xs[1::2], strict=True)]
