"""The cells of a floor: which the party sees and remembers, and the one way in which one changes."""

from collections import deque
from collections.abc import Iterable, Iterator

from game.level.model import Cell, neighbours
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import CellChanged


def view_of(dungeon: AnyDungeon, cell: Cell) -> set[Cell]:
    """Return what a hero on a cell sees. The set is shared, so leave it as it is."""
    return dungeon.view_from(cell, dungeon.sight)


def refresh_view(dungeon: AnyDungeon) -> None:
    """Work out `dungeon.visible`, which is a cache."""
    dungeon.visible = set().union(*(view_of(dungeon, hero.cell) for hero in dungeon.party.heroes))


def remember(dungeon: AnyDungeon, cells: Iterable[Cell]) -> bool:
    """Mark cells as seen, and say whether any of them is new."""
    seen, width = dungeon.floor.seen, dungeon.level.width
    new = [index for x, y in cells if not seen[index := y * width + x]]
    for index in new:
        seen[index] = 1
    if new:
        dungeon.revision += 1
    return bool(new)


def look_around(dungeon: AnyDungeon) -> bool:
    """Remember all that the party sees, and say whether any of it is new."""
    refresh_view(dungeon)
    return remember(dungeon, dungeon.visible)


def set_cell(dungeon: AnyDungeon, cell: Cell, flags: int, look: bool = True) -> None:
    """Change what a cell blocks, and tell the save, the physics, the paths, sight and the screen."""
    index = dungeon.grid.index(cell)
    dungeon.floor.cell_flags[index] = dungeon.grid.flags[index] = flags
    dungeon.on_cell_changed(cell)
    if look:  # nobody is there yet while a floor is being set up
        look_around(dungeon)
        dungeon.emit(CellChanged(cell))


def cells_around(dungeon: AnyDungeon, start: Cell) -> Iterator[Cell]:
    """Yield the cells that can be walked to from a cell, nearest first, beginning with that cell."""
    queue, found = deque([start]), {start}
    while queue:
        cell = queue.popleft()
        yield cell
        for other in neighbours(cell):
            if other not in found and dungeon.can_walk(other):
                found.add(other)
                queue.append(other)
