"""Decides where a party of bots goes next. It knows only the cells that the party has seen."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from game.bots.block_puzzles import BlockPuzzles
from game.bots.knowledge import goals_of_quests, wants_to_use
from game.bots.portals import Rank, rank_portals
from game.bots.shopping import Shopper, gain_from, wants_item
from game.bots.talking import rank_of_visit
from game.level.masks import beside, cells_in, with_cells
from game.level.model import Cell, Mask, neighbours
from game.level.pathfinding import UNREACHABLE, Route, distances, path_down
from game.rules.core import features
from game.rules.core.blocks import block_on
from game.rules.core.combat import missing_health
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.inventory import takes_in_passing
from game.rules.core.people import people_here
from game.rules.core.places import features_at_hand, lacks_key_to
from game.rules.core.state import Feature, Hero, Pickup
from game.rules.core.ways import is_leaving, known_ways, seen_cells

Purpose = Literal[
    "raise", "well", "pickup", "use", "break", "push", "shop", "explore", "boss", "portal", "quest"
]

# How many steps out of its way the party goes.
_DETOUR = {"coins": 10, "potion": 16, "elixir": 20, "item": 30, "powerup": 30, "ingredient": 30}
_LONGEST_DETOUR = 30
# The lowest comes first, and of the other purposes the nearest.
_URGENCY: dict[Purpose, int] = {"raise": -2, "quest": -1, "boss": 1, "portal": 1}
# The boss is at the far end, so of two unexplored ways the one that leads further from the start is better.
_OUTWARD_PULL = 0.6
_TRIES_A_ROUTE = 5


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


def is_thirsty(dungeon: AnyDungeon, hero: Hero) -> bool:
    return 5 * missing_health(dungeon, hero) >= 2 * dungeon.stats(hero).health


def _places_for(task: Task) -> list[Cell]:
    """Return the cells on which a task can be done."""
    return neighbours(task.cell) if task.purpose in ("well", "use", "break", "quest") else [task.cell]


class Agenda:
    def __init__(
        self,
        dungeon: AnyDungeon,
        has_water: Callable[[Hero, Cell], bool],
        patience: int,
        shopper: Shopper,
        thorough: bool = True,
        longest_detour: int = _LONGEST_DETOUR,
    ) -> None:
        """A task that has been asked for `patience` times is given up, so that no bot sticks for good."""
        self._dungeon, self._has_water, self._shopper = dungeon, has_water, shopper
        self._patience, self._thorough, self._longest_detour = patience, thorough, longest_detour
        self._given_up: set[Task] = set()
        self._shops_entered: set[Cell] = set()
        self._portal_was_open = False
        self._first_unwanted = 0
        self._task: Task | None = None
        self._tries = self._routed_at = 0
        self._tries_in_all: Counter[Task] = Counter()
        """This counts the tries at side tasks,
        which fights would otherwise interrupt and renew without end.
        """
        self._route: Route | None = None
        self._puzzles = BlockPuzzles(dungeon)
        self._ranked_level, self._ranks = dungeon.level, rank_portals(dungeon)

    def current(self) -> tuple[Task, Route] | None:
        dungeon = self._dungeon
        if dungeon.level is not self._ranked_level:
            # Portals come and go with the flags.
            self._ranked_level, self._ranks = dungeon.level, rank_portals(dungeon)
        for hero in filter(dungeon.in_shop, dungeon.party.standing):
            self._shops_entered.update(each.cell for each in dungeon.level.markers if hero.cell in each.area)
        # In Action enemies never stop coming, so a party that stayed for every drop would never leave.
        if not self._portal_was_open:
            self._first_unwanted, self._portal_was_open = dungeon.floor.next_id, is_leaving(dungeon)
        self._tries += 1
        if self._task and self._task.purpose in ("pickup", "use", "quest"):
            self._tries_in_all[self._task] += 1
        if self._task and max(self._tries, self._tries_in_all[self._task]) > self._patience:
            self._given_up.add(self._task)
        if not (self._task and self._still_holds(self._task)):
            self._task, self._tries = self._choose(), 0
            self._route = None
        # Fire and opened doors change the best way, and a search for every change would be wasted.
        stale = self._tries % _TRIES_A_ROUTE == 0 and self._routed_at != dungeon.revision
        if self._task and (stale or not self._route):
            self._route, self._routed_at = Route(known_ways(dungeon), [self._task.cell]), dungeon.revision
        return (self._task, self._route) if self._task and self._route else None

    def barrel_to_break(self) -> Feature | None:
        """Return the barrel that bars the party's way, if breaking it is the task in hand."""
        task = self._task
        if task and task.purpose == "break" and self._is_unbroken(task.cell):
            return self._dungeon.features[task.cell]
        return None

    def block_to_push(self, hero: Hero) -> Feature | None:
        """Return the block that the task in hand is to push, if a hero stands in the right place."""
        task = self._task
        return block_on(self._dungeon, task.block) if task and task.block and task.cell == hero.cell else None

    def person_to_visit(self, hero: Hero) -> Feature | None:
        """Return the person whom the task in hand is to talk to, if a hero has come near enough."""
        task = self._task
        if not (task and task.purpose == "use" and hero.id in task.heroes):
            return None
        at_hand = features_at_hand(self._dungeon, hero)
        return next(
            (each for each in at_hand if self._dungeon.traits_of(each).talks and each.position == task.cell),
            None,
        )

    def _is_unbroken(self, cell: Cell) -> bool:
        return features.can_be_hit(self._dungeon, self._dungeon.features[cell])

    def reconsider(self) -> None:
        self._task = None

    def _still_holds(self, task: Task) -> bool:
        heroes = self._dungeon.party.heroes
        if task in self._given_up or not any(heroes[hero].standing for hero in task.heroes):
            return False
        if task.purpose == "portal":
            return self._dungeon.floor.portal_open and task.cell in self._ranks
        if task.lines_heard is not None:
            is_there = any(each.position == task.cell for each in people_here(self._dungeon))
            return is_there and task.lines_heard == sum(self._dungeon.party.heard.values())
        if task.purpose == "break":
            return self._is_unbroken(task.cell)
        if task.block:
            return block_on(self._dungeon, task.block) is not None
        if task.purpose == "explore":
            return self._borders_the_unseen(task.cell)
        return any(each == task and each.heroes == task.heroes for each, _detour in self._wishes())

    def _choose(self) -> Task | None:
        dungeon, known = self._dungeon, known_ways(self._dungeon)
        away = distances(known, [dungeon.party.standing[0].cell])

        def steps_to(task: Task) -> int:
            cells = _places_for(task)
            return min(
                (int(away[y, x]) for x, y in cells if dungeon.level.is_open((x, y))), default=UNREACHABLE
            )

        wishes = [e for e, detour in self._wishes() if e not in self._given_up and steps_to(e) <= detour]
        if wishes:
            return min(wishes, key=lambda e: (_URGENCY.get(e.purpose, 0), steps_to(e)))
        edge = (known > 0) & (away != UNREACHABLE) & beside(~seen_cells(dungeon))
        for task in self._given_up:
            edge[task.cell[::-1]] = False
        if not edge.any():
            return self._last_task(away != UNREACHABLE, steps_to)
        outward = distances(known, dungeon.level.cells_of("start")[:1])
        cost = np.where(edge, away - _OUTWARD_PULL * outward, np.inf)
        y, x = divmod(int(cost.argmin()), dungeon.level.width)
        return Task("explore", (x, y), self._everyone())

    def _last_task(self, reached: Mask, steps_to: Callable[[Task], int]) -> Task | None:
        """Choose what to do once all is explored: fetch what is far off, break a way, push, or else leave."""
        dungeon, everyone = self._dungeon, self._everyone()
        for tasks in (self._features(), self._barrels_in_the_way(reached)):
            possible = [e for e in tasks if e not in self._given_up and steps_to(e) != UNREACHABLE]
            if possible:
                return min(possible, key=steps_to)
        wanted = [*dungeon.portals, *(cell for each in self._features() for cell in _places_for(each))]
        wanted += [each.cell for each in (*dungeon.floor.monsters, *dungeon.floor.pickups)]
        if push := self._puzzles.next_push(list(filter(dungeon.level.is_open, wanted))):
            task = Task("push", push.stand, everyone, push.block)
            if task not in self._given_up:
                return task
        self._given_up.clear()
        ranks = {
            Task("portal", (x, y), everyone): rank
            for (x, y), rank in self._ranks.items()
            if dungeon.floor.portal_open
            and reached[y, x]
            and not lacks_key_to(dungeon, dungeon.level.portal_at((x, y)))
        }
        ranks |= {task: rank for task, rank in self._visits() if steps_to(task) != UNREACHABLE}
        return min(ranks, key=lambda each: (ranks[each], steps_to(each)), default=None)

    def _visits(self) -> Iterator[tuple[Task, Rank]]:
        """Yield a visit to each person who could take the story on, though they have no news."""
        dungeon, lines_heard = self._dungeon, sum(self._dungeon.party.heard.values())
        for person in people_here(dungeon):
            ranks = {hero.id: rank_of_visit(dungeon, hero, person) for hero in dungeon.party.standing}
            if best := min(filter(None, ranks.values()), default=None):
                heroes = tuple(hero for hero, rank in ranks.items() if rank == best)
                yield Task("use", person.position, heroes, lines_heard=lines_heard), best

    def _barrels_in_the_way(self, reached: Mask) -> Iterator[Task]:
        """Yield the breaking of the first barrel on the way to each place that only barrels keep it from."""
        dungeon, floor = self._dungeon, self._dungeon.floor
        barrels = {
            each.cell
            for each in floor.features
            if features.can_be_broken_through(dungeon, each) and floor.has_seen(each.cell)
        }
        if not barrels:
            return
        goals = [*dungeon.portals, *(each.cell for each in floor.monsters if each.boss)]
        goals += cells_in(beside(~dungeon.level.solid & ~seen_cells(dungeon)))
        for task in self._features():
            stands = list(filter(dungeon.level.is_open, _places_for(task)))
            goals += [] if any(reached[y, x] for x, y in stands) else stands
        away = distances(with_cells(known_ways(dungeon) > 0, barrels), cells_in(reached))
        for x, y in goals:
            if 0 < away[y, x] < UNREACHABLE:
                way_back = (x, y), *path_down(away, (x, y))
                first = next(cell for cell in reversed(way_back) if cell in barrels)
                yield Task("break", first, self._everyone())

    def _wishes(self) -> Iterator[tuple[Task, int]]:
        """Yield each task that makes sense now, with the most steps that it is worth."""
        dungeon, everyone, any_way = self._dungeon, self._everyone(), UNREACHABLE - 1
        floor = dungeon.floor
        # As on the map, a boss shows wherever the party has looked.
        bosses = [each for each in floor.monsters if each.boss and floor.has_seen(each.cell)]
        if is_leaving(dungeon):
            best = (cell for cell, rank in self._ranks.items() if rank == min(self._ranks.values()))
            yield from ((Task("portal", cell, everyone), any_way) for cell in best)
        yield from ((Task("boss", boss.cell, everyone), any_way) for boss in bosses)
        if not self._thorough:
            return
        if floor.raisings_left and not is_leaving(dungeon):
            fallen = (hero for hero in dungeon.party.heroes if not hero.standing)
            yield from ((Task("raise", hero.cell, everyone), any_way) for hero in fallen)
        for pickup in floor.pickups:
            if (pickup.id < self._first_unwanted or pickup.cell in dungeon.features) and (
                takers := self._takers(pickup)
            ):
                yield Task("pickup", pickup.cell, takers), min(_DETOUR[pickup.goods], self._longest_detour)
        goals = goals_of_quests(dungeon)
        for task in self._features():
            yield task, any_way if dungeon.level.in_adventure or task.cell in goals else self._longest_detour
        yield from ((Task("quest", cell, everyone), any_way) for cell, stays in goals.items() if stays)
        for well in () if is_leaving(dungeon) else dungeon.wells:
            thirsty = (
                h.id for h in dungeon.party.standing if is_thirsty(dungeon, h) and self._has_water(h, well)
            )
            if drinkers := tuple(thirsty):
                yield Task("well", well, drinkers), self._longest_detour
        can_pay = dungeon.party.coins >= dungeon.content.loot.potion_price
        # The next floor has a shop too.
        detour = _DETOUR["coins"] if floor.portal_open else any_way
        for shop in (marker for marker in dungeon.level.markers if marker.area):
            if self._shopper.wish(dungeon, shop) if shop.cell in self._shops_entered else can_pay:
                yield Task("shop", shop.area[len(shop.area) // 2], everyone), detour

    def _features(self) -> Iterator[Task]:
        dungeon = self._dungeon
        known = [each for each in dungeon.floor.features if dungeon.floor.has_seen(each.position)]
        barred = any(
            dungeon.traits_of(each).is_door
            and each.marker.switch
            and not each.marker.secret
            and each.state == "closed"
            for each in known
        )
        for trigger in dungeon.floor.triggers:
            if trigger.condition in dungeon.floor.unmet or not (barred or trigger.sets):
                continue
            for cell in trigger.cells if trigger.switch else ():
                if dungeon.level.is_open(cell) and dungeon.floor.has_seen(cell):
                    yield Task("pickup", cell, self._everyone())
        for feature in known:
            traits = dungeon.traits_of(feature)
            if traits.is_held or traits.is_pushable:
                continue
            is_named_switch = traits.is_switch and feature.marker.switch is not None
            may_unbar = barred and is_named_switch and features.is_unused(dungeon, feature)
            if dungeon.can_walk(feature.cell) and not traits.talks:
                if may_unbar or (traits.is_key and features.is_unused(dungeon, feature)):
                    yield Task("pickup", feature.cell, self._everyone())
            elif may_unbar and traits.is_only_struck:
                yield Task("break", feature.cell, self._everyone())
            elif not traits.is_door and (
                users := tuple(
                    hero.id for hero in dungeon.party.standing if wants_to_use(dungeon, hero, feature)
                )
            ):
                yield Task("use", feature.position, users)

    def _takers(self, pickup: Pickup) -> tuple[int, ...]:
        dungeon = self._dungeon
        if pickup.goods != "item":
            return tuple(h.id for h in dungeon.party.standing if takes_in_passing(dungeon, h, pickup))
        keen = [hero for hero in dungeon.party.standing if wants_item(dungeon, hero, pickup.kind)]
        return (max(keen, key=lambda hero: gain_from(dungeon, hero, pickup.kind)).id,) if keen else ()

    def _everyone(self) -> tuple[int, ...]:
        return tuple(hero.id for hero in self._dungeon.party.standing)

    def _borders_the_unseen(self, cell: Cell) -> bool:
        level, floor = self._dungeon.level, self._dungeon.floor
        inside = ((x, y) for x, y in neighbours(cell) if 0 <= x < level.width and 0 <= y < level.height)
        return not all(map(floor.has_seen, inside))
