"""Ground lies on a cell, and changes when it meets fire, ice or other ground, as its entry says.

The table is content.
"""

from collections.abc import Iterable, Mapping

import numpy as np

from game.level.grid import SIGHT
from game.level.model import Cell, neighbours
from game.rules.core import features
from game.rules.core.combat import harm, heal
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.events import GroundChanged
from game.rules.core.nearby import actors_on
from game.rules.core.origins import caused_by, origin_now
from game.rules.core.state import Actor, Hero
from game.rules.core.statuses import give_statuses_of_cell


def first_ground(dungeon: AnyDungeon) -> bytes:
    """Return the level's own ground, numbered as the floor's is."""
    level, ids = dungeon.level, dungeon.ground_ids
    numbers = bytes([0, *(ids.index(kind) if kind in ids else 0 for kind in level.ground_kinds)])
    return (level.ground or bytes(len(level.terrain))).translate(numbers.ljust(256, b"\0"))


def lay_ground(dungeon: AnyDungeon) -> None:
    """Lay a level's own ground on its floor.

    It stays until something changes it, but what spreads or `always_runs_out` is already running out.
    """
    level, floor, ids = dungeon.level, dungeon.floor, dungeon.ground_ids
    if not dungeon.content.ground:
        return
    floor.ground = bytearray(first_ground(dungeon))
    cells = np.frombuffer(floor.ground, np.uint8)
    cells[level.solid.ravel()] = 0
    cells[[dungeon.grid.index(cell) for cell in dungeon.shop_cells]] = 0
    for name, kind in dungeon.content.ground.items():
        if (kind.spreads or (kind.always_runs_out and kind.lasts)) and name in level.ground_kinds:
            floor.ground_due |= dict.fromkeys(np.flatnonzero(cells == ids.index(name)).tolist(), kind.lasts)


def touch(dungeon: AnyDungeon, cells: Iterable[Cell], element: str) -> None:
    """Let fire, ice or some ground reach cells, whose ground becomes whatever its `meets` says."""
    if changes := _changes_by(dungeon, cells, element):
        _change(dungeon, changes)


def _changes_by(dungeon: AnyDungeon, cells: Iterable[Cell], element: str) -> dict[Cell, str]:
    changes = {}
    for cell in cells:
        if (kind := dungeon.ground_at(cell)) and element in kind.meets:
            changes[cell] = kind.meets[element]
    return changes


def pour(dungeon: AnyDungeon, cells: Iterable[Cell], ground: str, over_all: bool = False) -> None:
    """Lay ground on the bare ones of some cells, or `over_all`. The others only meet it."""
    if ground in dungeon.content.ground:
        cells = [
            cell
            for cell in cells
            if dungeon.level.is_open(cell)
            and dungeon.grid.lets(SIGHT, cell)
            and cell not in dungeon.shop_cells
        ]
        bare = [cell for cell in cells if over_all or not dungeon.ground_at(cell)]
        touch(dungeon, cells, ground)
        _change(dungeon, dict.fromkeys(bare, ground))


def pulse(dungeon: AnyDungeon) -> None:
    """Let a pulse pass for the ground.

    Only the cells that are running out are looked at, so a fire costs the same on a map of any size.
    """
    floor, width = dungeon.floor, dungeon.grid.width
    reached: dict[str, dict[Cell, str]] = {}
    ended = {}
    for index, due in floor.ground_due.items():
        cell = index % width, index // width
        kind = dungeon.content.ground[dungeon.ground_ids[floor.ground[index]]]
        if kind.spreads:
            origin = floor.ground_origins.get(index, "")
            reached.setdefault(kind.spreads, {}).update(dict.fromkeys([cell, *neighbours(cell)], origin))
        if due <= floor.pulses:
            ended[cell] = kind.leaves
    for element, origins in reached.items():
        _change(dungeon, _changes_by(dungeon, origins, element), origins)
        for cell in filter(dungeon.features.get, origins):
            with caused_by(dungeon, origins[cell]):
                features.hit(dungeon, cell, element, "flame")
    _change(dungeon, ended)


def act_on(dungeon: AnyDungeon, actor: Actor) -> None:
    """Apply the ground to an actor who stands on it. It hurts or heals at most once a beat."""
    if not (kind := dungeon.ground_at(actor.cell)):
        return
    for status in kind.cures:
        actor.statuses.pop(status, None)
    if (kind.damage or kind.gives or kind.heals) and actor.ground_harms_at <= dungeon.floor.pulses:
        actor.ground_harms_at = dungeon.floor.pulses + dungeon.pulses_a_beat
        if isinstance(actor, Hero):
            heal(dungeon, actor, kind.heals * dungeon.scale)
            if kind.friendly:
                return
        with caused_by(dungeon, dungeon.floor.ground_origins.get(dungeon.grid.index(actor.cell), "")):
            harm(dungeon, actor, kind.damage, f"ground/{dungeon.ground_id(actor.cell)}")
            give_statuses_of_cell(dungeon, actor, kind.gives)


def _change(dungeon: AnyDungeon, changes: dict[Cell, str], origins: Mapping[Cell, str] | None = None) -> None:
    """Change the ground of some cells. Ground that has spread keeps the `origins` of where it came from."""
    floor = dungeon.floor
    changes = {cell: ground for cell, ground in changes.items() if ground != dungeon.ground_id(cell)}
    for cell, ground in changes.items():
        index, kind = dungeon.grid.index(cell), dungeon.content.ground.get(ground)
        floor.ground[index] = dungeon.ground_ids.index(ground)
        floor.ground_due.pop(index, None)
        if kind and kind.lasts:
            floor.ground_due[index] = floor.pulses + kind.lasts
        floor.ground_origins.pop(index, None)
        if kind and (kind.damage or kind.gives):
            floor.ground_origins[index] = origins[cell] if origins else origin_now(dungeon)
        dungeon.emit(GroundChanged(cell, ground))
    if changes:
        dungeon.revision += 1
    for actor in actors_on(dungeon, changes):
        if kind := dungeon.ground_at(actor.cell):
            if kind.catches and not isinstance(actor, Hero):
                # Heroes may freeze the same monster as often as they can melt the ice.
                actor.stopped_on = None
            give_statuses_of_cell(dungeon, actor, kind.catches)
            act_on(dungeon, actor)
