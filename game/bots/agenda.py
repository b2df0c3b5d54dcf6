"""An agenda decides where a party of bots goes next. It knows only the cells that the party has seen."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from game.bots.block_puzzles import BlockPuzzles
from game.bots.knowledge import goals_of_quests
from game.bots.portals import rank_portals
from game.bots.shopping import Shopper
from game.bots.tasks import (
    Purpose,
    Task,
    barrels_in_the_way,
    feature_tasks,
    needs_a_well,
    places_for,
    standing_heroes,
    takers_of,
    visits,
)
from game.level.masks import beside
from game.level.model import Cell, Marker, Mask, neighbours
from game.level.pathfinding import UNREACHABLE, Route, distances
from game.rules.core import features
from game.rules.core.blocks import block_on
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.interacting import features_at_hand, lacks_key_to
from game.rules.core.known_floor import is_leaving, known_costs, seen_cells
from game.rules.core.people import people_here
from game.rules.core.state import Feature, Hero, Pickup

# The party goes so many steps out of its way for each sort of pickup.
_DETOUR = {"coins": 10, "potion": 16, "elixir": 20, "item": 30, "powerup": 30, "ingredient": 30}
# The task with the lowest figure comes first, and then the nearest. Any other purpose counts as 0.
_URGENCY: dict[Purpose, int] = {"raise": -2, "quest": -1, "boss": 1, "portal": 1}
# The boss is at the far end, so of two unexplored ways the one that leads further from the start is better.
_OUTWARD_PULL = 0.6
_TRIES_A_ROUTE = 5


class Pace(NamedTuple):
    """A pace holds all that an agenda does differently in each mode."""

    patience: int
    """A task that has been asked for this many times is given up, so that no bot sticks for good."""
    has_water: Callable[[Hero, Cell], bool]
    """This says whether a hero could draw from the well on a cell now."""
    longest_detour: int = 30
    is_gathered: Callable[[AnyDungeon, Pickup], bool] | None = None
    """This says whether the party takes a pickup in passing, and so need not fetch it."""
    purse_for_a_long_walk: int = 0
    """Once it has been to a shop, the party goes far to shop again only with this many coins."""


class Agenda:
    def __init__(self, dungeon: AnyDungeon, pace: Pace, shopper: Shopper, thorough: bool = True) -> None:
        self._dungeon, self._pace, self._shopper, self._thorough = dungeon, pace, shopper, thorough
        self._given_up: set[Task] = set()
        self._shops_entered: set[Cell] = set()
        self._portal_was_open = False
        self._first_unwanted = 0
        self._task: Task | None = None
        self._tries = self._routed_at = 0
        self._tries_in_all: Counter[Task] = Counter()
        """This counts the tries at side tasks, which fights would interrupt and renew without end."""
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
        if self._task and max(self._tries, self._tries_in_all[self._task]) > self._pace.patience:
            self._given_up.add(self._task)
        if not (self._task and self._still_holds(self._task)):
            self._task, self._tries = self._choose(), 0
            self._route = None
        # Fire and opened doors change the best way, and a search for every change would be wasted.
        stale = self._tries % _TRIES_A_ROUTE == 0 and self._routed_at != dungeon.revision
        if self._task and (stale or not self._route):
            self._route, self._routed_at = Route(known_costs(dungeon), [self._task.cell]), dungeon.revision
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
        return any(each == task and each.heroes == task.heroes for each, _detour in self._possible_tasks())

    def _choose(self) -> Task | None:
        dungeon, known = self._dungeon, known_costs(self._dungeon)
        away = distances(known, [dungeon.party.standing[0].cell])

        def steps_to(task: Task) -> int:
            cells = places_for(task)
            return min(
                (int(away[y, x]) for x, y in cells if dungeon.level.is_open((x, y))), default=UNREACHABLE
            )

        tasks = [
            each
            for each, detour in self._possible_tasks()
            if each not in self._given_up and steps_to(each) <= detour
        ]
        if tasks:
            return min(tasks, key=lambda each: (_URGENCY.get(each.purpose, 0), steps_to(each)))
        edge = (known > 0) & (away != UNREACHABLE) & beside(~seen_cells(dungeon))
        for task in self._given_up:
            edge[task.cell[::-1]] = False
        if not edge.any():
            return self._last_task(away != UNREACHABLE, steps_to)
        outward = distances(known, dungeon.level.cells_of("start")[:1])
        cost = np.where(edge, away - _OUTWARD_PULL * outward, np.inf)
        y, x = divmod(int(cost.argmin()), dungeon.level.width)
        return Task("explore", (x, y), standing_heroes(dungeon))

    def _last_task(self, reached: Mask, steps_to: Callable[[Task], int]) -> Task | None:
        """Choose what to do once all is explored: fetch what is far off, break a way, push, or else leave."""
        dungeon, everyone = self._dungeon, standing_heroes(self._dungeon)
        for tasks in (feature_tasks(dungeon), barrels_in_the_way(dungeon, reached)):
            possible = [
                each for each in tasks if each not in self._given_up and steps_to(each) != UNREACHABLE
            ]
            if possible:
                return min(possible, key=steps_to)
        wanted = [*dungeon.portals, *(cell for each in feature_tasks(dungeon) for cell in places_for(each))]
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
        ranks |= {task: rank for task, rank in visits(dungeon) if steps_to(task) != UNREACHABLE}
        return min(ranks, key=lambda each: (ranks[each], steps_to(each)), default=None)

    def _possible_tasks(self) -> Iterator[tuple[Task, int]]:
        """Yield each task that makes sense now, with the most steps that it is worth."""
        dungeon, everyone, any_way = self._dungeon, standing_heroes(self._dungeon), UNREACHABLE - 1
        floor, pace = dungeon.floor, self._pace
        # As on the map, a boss shows wherever the party has looked.
        bosses = [each for each in floor.monsters if each.boss and floor.has_seen(each.cell)]
        shops = [marker for marker in dungeon.level.markers if marker.area]
        insists = bool(shops) and self._shopper.insists_on_shopping(dungeon)
        if is_leaving(dungeon) and not (insists and not self._shops_entered):
            best = (cell for cell, rank in self._ranks.items() if rank == min(self._ranks.values()))
            yield from ((Task("portal", cell, everyone), any_way) for cell in best)
        yield from ((Task("boss", boss.cell, everyone), any_way) for boss in bosses)
        if not self._thorough:
            return
        if floor.raisings_left and not is_leaving(dungeon):
            fallen = (hero for hero in dungeon.party.heroes if not hero.standing)
            yield from ((Task("raise", hero.cell, everyone), any_way) for hero in fallen)
        for pickup in floor.pickups:
            if pace.is_gathered and pace.is_gathered(dungeon, pickup):
                continue
            if (pickup.id < self._first_unwanted or pickup.cell in dungeon.features) and (
                takers := takers_of(dungeon, pickup)
            ):
                yield Task("pickup", pickup.cell, takers), min(_DETOUR[pickup.goods], pace.longest_detour)
        goals = goals_of_quests(dungeon)
        for task in feature_tasks(dungeon):
            yield task, any_way if dungeon.level.in_adventure or task.cell in goals else pace.longest_detour
        yield from ((Task("quest", cell, everyone), any_way) for cell, stays in goals.items() if stays)
        for well in () if is_leaving(dungeon) else dungeon.wells:
            hurt = (
                h.id for h in dungeon.party.standing if needs_a_well(dungeon, h) and pace.has_water(h, well)
            )
            if drinkers := tuple(hurt):
                yield Task("well", well, drinkers), pace.longest_detour
        yield from self._shop_tasks(shops, insists)

    def _shop_tasks(self, shops: list[Marker], insists: bool) -> Iterator[tuple[Task, int]]:
        dungeon, coins = self._dungeon, self._dungeon.party.coins
        # The next floor has a shop too.
        is_done_here = dungeon.floor.portal_open and not insists
        is_small_trip = self._shops_entered and coins < self._pace.purse_for_a_long_walk
        detour = _DETOUR["coins"] if is_done_here or is_small_trip else UNREACHABLE - 1
        can_pay = coins >= dungeon.content.loot.potion_price
        for shop in shops:
            if self._shopper.next_spending(dungeon, shop) if shop.cell in self._shops_entered else can_pay:
                yield Task("shop", shop.area[len(shop.area) // 2], standing_heroes(dungeon)), detour

    def _borders_the_unseen(self, cell: Cell) -> bool:
        level, floor = self._dungeon.level, self._dungeon.floor
        return not all(map(floor.has_seen, filter(level.has_cell, neighbours(cell))))
