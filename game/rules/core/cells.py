"""The party sees some cells and remembers them. A cell changes only through `set_cell` here."""

from collections import deque
from collections.abc import Iterable, Iterator

from game.content.features import CustomFeatureKind
from game.level.model import Cell, neighbours
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import CellChanged
from game.rules.core.state import Feature

# However short a hero's sight is, they see a lit cell from this far.
LIT_SIGHT = 12


def view_of(dungeon: AnyDungeon, cell: Cell) -> set[Cell]:
    """Return what a hero on a cell sees. The set is shared, so leave it as it is."""
    view = dungeon.view_from(cell, dungeon.sight)
    if not dungeon.features_where(_can_glow):
        return view
    lit = [
        dungeon.view_from(lamp.cell, radius)
        for lamp, radius in lamps(dungeon)
        if max(abs(lamp.cell[0] - cell[0]), abs(lamp.cell[1] - cell[1])) <= LIT_SIGHT + radius
    ]
    return view.union(*(each & dungeon.view_from(cell, LIT_SIGHT) for each in lit)) if lit else view


def light_of(dungeon: AnyDungeon, feature: Feature) -> int:
    """Return the radius that a feature lights in its present state."""
    kind = dungeon.kind_of(feature)
    return kind.light if isinstance(kind, CustomFeatureKind) and feature.state == kind.glows else 0


def _can_glow(dungeon: AnyDungeon, feature: Feature) -> bool:
    kind = dungeon.kind_of(feature)
    return isinstance(kind, CustomFeatureKind) and kind.light > 0


def lamps(dungeon: AnyDungeon) -> list[tuple[Feature, int]]:
    """Return the features that give light now, each with its radius."""
    return [
        (each, radius) for each in dungeon.features_where(_can_glow) if (radius := light_of(dungeon, each))
    ]


def is_lit(dungeon: AnyDungeon, cell: Cell) -> bool:
    return any(cell in dungeon.view_from(lamp.cell, radius) for lamp, radius in lamps(dungeon))


def refresh_view(dungeon: AnyDungeon) -> None:
    """Work out `dungeon.visible`, which is a cache."""
    cells = {hero.cell for hero in dungeon.party.heroes}
    dungeon.visible = set().union(*[view_of(dungeon, cell) for cell in cells])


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
    # Most of the view is as it was a step ago, and has been marked already.
    fresh, dungeon.last_remembered = dungeon.visible - dungeon.last_remembered, dungeon.visible
    return remember(dungeon, fresh)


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
