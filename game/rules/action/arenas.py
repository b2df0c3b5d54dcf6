"""An arena closes round its bosses and the whole party when their fight begins, and opens when it ends.

Only Action has this rule. In Tabletop a hero must be able to flee to where the boss cannot hit back.
"""

import math

from game.level.model import Cell, Marker, neighbours
from game.rules.action.dungeon import ROAR_STEPS, ActionDungeon
from game.rules.action.events import ArenaClosed, ArenaOpened, BroughtIn
from game.rules.action.state import Mob
from game.rules.core import gates
from game.rules.core.events import who
from game.rules.core.hazards import is_hazard
from game.rules.core.state import Actor, Point, middle


def close_or_open(dungeon: ActionDungeon) -> None:
    """Close each arena whose fight has begun, and open each whose bosses are dead."""
    closed = dungeon.floor.closed_arenas
    for arena, inside in dungeon.arenas:
        bosses = [mob for mob in dungeon.floor.monsters if mob.boss and mob.group == arena.group]
        if arena.group not in closed:
            if entrance := _where_fight_begins(dungeon, bosses, inside):
                _close(dungeon, arena, inside, bosses, entrance)
        elif not bosses:
            closed.remove(arena.group)
            dungeon.party.flags.pop(arena.group, None)
            gates.follow_flags(dungeon)
            dungeon.emit(ArenaOpened())
        else:
            # A rift or a pack's rule may throw someone over the wall, and they could never walk back.
            _bring_in_strays(dungeon, inside, bosses, bosses[0].point)


def _where_fight_begins(dungeon: ActionDungeon, bosses: list[Mob], inside: frozenset[Cell]) -> Point | None:
    """Return the place of the nearest hero whom a woken boss could walk to, if there is one.

    A boss that is woken behind a closed door waits, or the party would be carried past the door's lock.
    """
    for boss in (each for each in bosses if each.alert):
        for hero in sorted(dungeon.party.standing, key=lambda each: each.distance_to(boss.point)):
            if not dungeon.is_cut_off(boss, hero) and (hero.cell in inside or not dungeon.in_shop(hero)):
                return hero.point
    return None


def _close(
    dungeon: ActionDungeon, arena: Marker, inside: frozenset[Cell], bosses: list[Mob], entrance: Point
) -> None:
    dungeon.floor.closed_arenas.append(arena.group)
    dungeon.party.flags[arena.group] = 1
    _bring_in_strays(dungeon, inside, bosses, entrance)
    gates.follow_flags(dungeon)
    for boss in bosses:
        # Those who were brought from afar get a moment to find themselves.
        boss.loaded_at = max(boss.loaded_at, dungeon.floor.step + ROAR_STEPS)
    dungeon.emit(ArenaClosed())


def _bring_in_strays(dungeon: ActionDungeon, inside: frozenset[Cell], bosses: list[Mob], near: Point) -> None:
    """Put every boss and hero who is outside, standing or fallen, on a safe cell inside, near a point."""
    actors: list[Actor] = [*bosses, *dungeon.party.heroes]
    for actor in (each for each in actors if each.cell not in inside):
        cell = min(
            _fighting_floor(dungeon, inside),
            key=lambda cell: (
                not dungeon.is_free(cell),
                is_hazard(dungeon, cell),
                math.dist(middle(cell), near),
                cell,
            ),
        )
        dungeon.emit(BroughtIn(who(actor), middle(cell)))
        dungeon.put(actor, cell)


def _fighting_floor(dungeon: ActionDungeon, inside: frozenset[Cell]) -> list[Cell]:
    """Return the cells of an arena that can be walked to from where its first boss began."""
    cells = [next(cell for cell in dungeon.level.cells_of("boss") if cell in inside)]
    found = set(cells)
    for cell in cells:
        for near in neighbours(cell):
            if near in inside and near not in found and dungeon.can_walk(near):
                found.add(near)
                cells.append(near)
    return cells
