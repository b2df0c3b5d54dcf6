"""A task takes a party of bots to a cell. This module finds those that features and people offer."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from game.bots.knowledge import wants_to_use
from game.bots.portals import Rank
from game.bots.shopping import gain_from, wants_item
from game.bots.talking import rank_of_visit
from game.level.masks import beside, cells_in, with_cells
from game.level.model import Cell, Mask, neighbours
from game.level.pathfinding import UNREACHABLE, distances, path_down
from game.rules.core import features
from game.rules.core.combat import missing_health
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.inventory import takes_in_passing
from game.rules.core.known_floor import known_costs, seen_cells
from game.rules.core.people import people_here
from game.rules.core.state import Hero, Pickup

Purpose = Literal[
    "raise", "well", "pickup", "use", "break", "push", "shop", "explore", "boss", "portal", "quest"
]


@dataclass(frozen=True)
class Task:
    purpose: Purpose
    cell: Cell
    heroes: tuple[int, ...] = field(compare=False)
    """These heroes have to get there. The others only come along."""
    block: Cell | None = None
    """The block on this cell is to be pushed."""
    lines_heard: int | None = None
    """A visit to someone who has no news is over once the party has heard more lines than this."""


def needs_a_well(dungeon: AnyDungeon, hero: Hero) -> bool:
    return 5 * missing_health(dungeon, hero) >= 2 * dungeon.stats(hero).health


def places_for(task: Task) -> list[Cell]:
    """Return the cells on which a task can be done."""
    return neighbours(task.cell) if task.purpose in ("well", "use", "break", "quest") else [task.cell]


def standing_heroes(dungeon: AnyDungeon) -> tuple[int, ...]:
    return tuple(hero.id for hero in dungeon.party.standing)


def feature_tasks(dungeon: AnyDungeon) -> Iterator[Task]:
    """Yield a task for each feature or trigger that the party has seen and has a reason to use."""
    known = [each for each in dungeon.floor.features if dungeon.floor.has_seen(each.position)]
    sees_barred_door = any(
        dungeon.traits_of(each).is_door
        and each.marker.switch
        and not each.marker.secret
        and each.state == "closed"
        for each in known
    )
    for trigger in dungeon.floor.triggers:
        if trigger.condition in dungeon.floor.unmet or not (sees_barred_door or trigger.sets):
            continue
        for cell in trigger.cells if trigger.switch else ():
            if dungeon.level.is_open(cell) and dungeon.floor.has_seen(cell):
                yield Task("pickup", cell, standing_heroes(dungeon))
    for feature in known:
        traits = dungeon.traits_of(feature)
        if traits.is_held or traits.is_pushable:
            continue
        is_named_switch = traits.is_switch and feature.marker.switch is not None
        may_unbar = sees_barred_door and is_named_switch and features.is_unused(dungeon, feature)
        if dungeon.can_walk(feature.cell) and not traits.talks:
            if may_unbar or (traits.is_key and features.is_unused(dungeon, feature)):
                yield Task("pickup", feature.cell, standing_heroes(dungeon))
        elif may_unbar and traits.is_only_struck:
            yield Task("break", feature.cell, standing_heroes(dungeon))
        elif not traits.is_door and (
            users := tuple(hero.id for hero in dungeon.party.standing if wants_to_use(dungeon, hero, feature))
        ):
            yield Task("use", feature.position, users)


def visits(dungeon: AnyDungeon) -> Iterator[tuple[Task, Rank]]:
    """Yield a visit to each person who could take the story on, though they have no news."""
    lines_heard = sum(dungeon.party.heard.values())
    for person in people_here(dungeon):
        ranks = {hero.id: rank_of_visit(dungeon, hero, person) for hero in dungeon.party.standing}
        if best := min(filter(None, ranks.values()), default=None):
            heroes = tuple(hero for hero, rank in ranks.items() if rank == best)
            yield Task("use", person.position, heroes, lines_heard=lines_heard), best


def barrels_in_the_way(dungeon: AnyDungeon, reached: Mask) -> Iterator[Task]:
    """Yield the breaking of the first barrel on the way to each place that only barrels keep it from."""
    floor = dungeon.floor
    barrels = {
        each.cell
        for each in floor.features
        if features.can_be_broken_through(dungeon, each) and floor.has_seen(each.cell)
    }
    if not barrels:
        return
    goals = [*dungeon.portals, *(each.cell for each in floor.monsters if each.boss)]
    goals += cells_in(beside(~dungeon.level.solid & ~seen_cells(dungeon)))
    for task in feature_tasks(dungeon):
        stands = list(filter(dungeon.level.is_open, places_for(task)))
        goals += [] if any(reached[y, x] for x, y in stands) else stands
    away = distances(with_cells(known_costs(dungeon) > 0, barrels), cells_in(reached))
    for x, y in goals:
        if 0 < away[y, x] < UNREACHABLE:
            way_back = (x, y), *path_down(away, (x, y))
            first = next(cell for cell in reversed(way_back) if cell in barrels)
            yield Task("break", first, standing_heroes(dungeon))


def takers_of(dungeon: AnyDungeon, pickup: Pickup) -> tuple[int, ...]:
    """Return the heroes who should fetch a pickup. An item goes to the one who gains most from it."""
    if pickup.goods != "item":
        return tuple(h.id for h in dungeon.party.standing if takes_in_passing(dungeon, h, pickup))
    keen = [hero for hero in dungeon.party.standing if wants_item(dungeon, hero, pickup.kind)]
    return (max(keen, key=lambda hero: gain_from(dungeon, hero, pickup.kind)).id,) if keen else ()
