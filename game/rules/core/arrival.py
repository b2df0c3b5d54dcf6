"""A new floor is given its state and what its markers stand for, and then the party arrives."""

from collections.abc import Iterator, Mapping
from itertools import chain, repeat
from typing import Any, TypeVar

from game.content.registry import Registry
from game.content.tuning import Difficulty, Mode
from game.level.locks import blocks_walking
from game.level.model import Cell, Level, Marker, is_feature_role
from game.level.placing import placed_features
from game.level.presence import conditions_of, unmet_among
from game.rng import stream
from game.rules.core import feature_placing, features, presence, triggers
from game.rules.core.cells import cells_around, look_around
from game.rules.core.dungeon import AnyDungeon
from game.rules.core.ground import lay_ground
from game.rules.core.ingredients import give_first_ingredients, ingredient_offers
from game.rules.core.monsters import spawn_marked
from game.rules.core.shop import items_worth_selling, relic_offers, stock_shop
from game.rules.core.state import FULL_CHARGE, Floor, Party

F = TypeVar("F", bound=Floor[Any])


def empty_floor(
    floor_type: type[F],
    content: Registry,
    party: Party,
    level: Level,
    *,
    seed: str,
    depth: int,
    mode: Mode,
    difficulty: Difficulty,
) -> F:
    """Return a floor with nobody on it yet. Its random streams do not depend on earlier floors."""
    items = items_worth_selling(content, party, depth)
    shop = stock_shop(content, party, items, depth, mode, stream(seed, "shop", depth, mode))
    shop.stock += relic_offers(content, party, depth, stream(seed, "relic", depth, mode))
    ingredient_rng = stream(seed, "ingredients", depth, mode)
    give_first_ingredients(content, party, ingredient_rng)
    shop.stock += ingredient_offers(content, party, depth, ingredient_rng)
    return floor_type(
        level=level,
        depth=depth,
        difficulty=difficulty,
        rng=stream(seed, "play", depth, mode),
        shop=shop,
        ingredient_rng=ingredient_rng,
        seen=bytearray([not level.has_fog]) * (level.width * level.height),
        unmet=unmet_among(conditions_of(level), party.flags),
    )


def populate(dungeon: AnyDungeon, places: Mapping[int, Cell], entrance: Cell | None = None) -> None:
    """Fill an empty floor from its markers, and bring the party in at full health.

    A hero who has no cell in `places` comes in at the entrance, or else at the start.
    """
    lay_ground(dungeon)
    dungeon.floor.triggers += (each for each in dungeon.floor.level.markers if each.role == "trigger")
    for cell, marker in placed_features(dungeon.level).items():
        if is_feature_role(marker.role) and not (cell in places.values() and blocks_walking(marker)):
            feature_placing.place(dungeon, marker, marker.role)
    level = dungeon.level
    guarded = {*level.cells_of("enemy"), *level.cells_of("boss")} - {entrance or level.entrance()}
    at_start = _starting_cells(dungeon, entrance or level.entrance(), {*places.values(), *guarded})
    for hero in dungeon.party.heroes:
        hero.health, hero.temporary_health = dungeon.stats(hero).health, 0
        hero.statuses, hero.spent, hero.charge, hero.ground_harms_at = {}, [], FULL_CHARGE, 0
        hero.delayed = ()
        dungeon.put(hero, places.get(hero.id) or next(at_start))
        triggers.ARRIVE.fire(dungeon, hero, None)
    vacancies = _Vacancies(dungeon)
    for marker in dungeon.level.markers:
        _place_marker(dungeon, marker, vacancies)
    presence.keep_absent_markers(dungeon)
    if entrance:
        features.clear_entrance(dungeon, entrance)
    presence.move_out_of_walls(dungeon, ~dungeon.floor.level.solid)
    look_around(dungeon)


def bring_back(dungeon: AnyDungeon, entrance: Cell) -> None:
    """Put the party on a floor that it has visited.

    Nobody is healed, or walking to and fro would heal for free.
    """
    presence.change_map(dungeon)
    cells = _starting_cells(dungeon, entrance, {monster.cell for monster in dungeon.floor.monsters})
    for hero in sorted(dungeon.party.heroes, key=lambda hero: not hero.standing):
        hero.ground_harms_at, hero.delayed = 0, ()
        dungeon.put(hero, next(cells))
    features.clear_entrance(dungeon, entrance)
    presence.move_out_of_walls(dungeon, ~dungeon.floor.level.solid)
    look_around(dungeon)


def _starting_cells(dungeon: AnyDungeon, start: Cell, taken: set[Cell]) -> Iterator[Cell]:
    """Return the start and the cells nearest to it. Heroes share a cell only on a map with no room."""
    # Whoever arrived on a doorway would leave by it with their first step.
    taken = taken | dungeon.doorways
    return chain(
        (cell for cell in cells_around(dungeon, start) if cell not in taken and cell not in dungeon.features),
        repeat(start),
    )


class _Vacancies:
    """This class finds the free cells nearest to a cell. Any number of monsters there cost one search."""

    def __init__(self, dungeon: AnyDungeon) -> None:
        self._dungeon, self._taken = dungeon, {hero.cell for hero in dungeon.party.heroes}
        self._searches: dict[Cell, Iterator[Cell]] = {}

    def take_near(self, start: Cell) -> Cell | None:
        for cell in self._searches.setdefault(start, cells_around(self._dungeon, start)):
            if cell not in self._taken and self._dungeon.monsters_can_walk(cell):
                self._taken.add(cell)
                return cell
        return None


def _place_marker(dungeon: AnyDungeon, marker: Marker, vacancies: _Vacancies) -> None:
    if not dungeon.level.is_open(marker.cell):
        return
    match marker.role:
        case "enemy" if marker.hidden:
            dungeon.floor.hidden.append(marker)
        case "enemy" | "boss":
            # A map may pile monsters up, or put one in the shop. Each then takes the nearest free cell.
            if cell := vacancies.take_near(marker.cell):
                spawn_marked(dungeon, marker, cell)
        case "item" | "powerup" | "ingredient" | "coins":
            presence.place_movable(dungeon, marker, marker.cell)
