"""Heroes move freely in Action, so a marked attack has a smooth shape and not a staircase of cells."""

import math

from msgspec.structs import replace

from game.level.grid import WALKING
from game.level.model import Cell
from game.rules.action.dungeon import ActionDungeon
from game.rules.action.state import STILL, Mob
from game.rules.action.vectors import toward
from game.rules.core.attacks import can_pass, range_of, threat_of
from game.rules.core.state import HALF_A_STRIP, Hero, Point, Threat

_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
_STRIDE = 0.25
# A strip begins this far from the monster's middle.
_STRIP_START = 0.25


def shaped_threat(dungeon: ActionDungeon, mob: Mob, index: int, target: Hero, at: Point) -> Threat:
    """Return what one of a monster's attacks would mark if it were aimed at a point near a hero."""
    attack = dungeon.content.monster(mob.kind).all_attacks[index]
    way = toward(mob.point, at)
    if attack.form in ("beam", "lunge") and not attack.pattern and way != STILL:
        return _strip(dungeon, mob, index, way)
    threat = threat_of(dungeon, mob, index, target, (int(at[0]), int(at[1])))
    inside = set(threat.cells)
    corners = ((cell, _corner_to_cut(dungeon, inside, cell)) for cell in threat.cells)
    return replace(threat, halved=tuple((cell, corner) for cell, corner in corners if corner))


def _strip(dungeon: ActionDungeon, mob: Mob, index: int, way: Point) -> Threat:
    """Return a beam or a lunge that runs straight from a monster, up to the first cell that stops it."""
    attack = dungeon.content.monster(mob.kind).all_attacks[index]
    start = end = mob.x + way[0] * _STRIP_START, mob.y + way[1] * _STRIP_START
    line = [mob.cell]
    for n in range(1, round((range_of(dungeon, mob, attack) + 0.5) / _STRIDE)):
        ahead = mob.x + way[0] * n * _STRIDE, mob.y + way[1] * n * _STRIDE
        if (cell := (math.floor(ahead[0]), math.floor(ahead[1]))) != line[-1]:
            if not can_pass(dungeon, attack, line[-1], cell):
                break
            line.append(cell)
        end = ahead
    last = line[-1] if len(line) > 1 else None
    strip = (start, end) if end != start else None
    return Threat(tuple(line[1:]), attack=index, form=attack.form, end=last, strip=strip)


def _corner_to_cut(dungeon: ActionDungeon, inside: set[Cell], cell: Cell) -> Cell | None:
    """Return the direction of a cell's corner that juts out of an area, if just one does.

    A corner by a wall is never cut, or a room's corners would be safe from every attack.
    """
    x, y = cell
    jutting = []
    for dx, dy in _CORNERS:
        outer = (x + dx, y), (x, y + dy)
        if all(each not in inside and dungeon.grid.lets(WALKING, each) for each in outer):
            joined = ((x - dx, y) in inside) + ((x, y - dy) in inside)
            is_on_a_slope = (x + dx, y - dy) in inside or (x - dx, y + dy) in inside
            if joined == 2 or (joined == 1 and is_on_a_slope):
                jutting.append((dx, dy))
    return jutting[0] if len(jutting) == 1 else None


def cells_touched(threat: Threat) -> list[Cell]:
    """Return every cell of which some part is threatened."""
    if threat.strip is None:
        return list(threat.cells)
    (x, y), (dx, dy) = threat.strip[0], toward(*threat.strip)
    reach = HALF_A_STRIP + (abs(dx) + abs(dy)) / 2
    near = ((cell[0] + i, cell[1] + j) for cell in threat.cells for i in (-1, 0, 1) for j in (-1, 0, 1))
    return [
        cell
        for cell in dict.fromkeys(near)
        if abs((cell[0] + 0.5 - x) * dy - (cell[1] + 0.5 - y) * dx) < reach
    ]
