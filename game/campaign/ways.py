"""This module works out which ways a portal offers, and the route that a run has taken."""

from collections.abc import Iterable, Mapping
from itertools import zip_longest
from typing import TYPE_CHECKING, TypeVar

from msgspec.structs import replace

from game.campaign.levels import boss_of, has_ways
from game.campaign.trials import trial_floor
from game.content import Registry
from game.content.fields import PoolEntry
from game.content.ways import Way
from game.flags import flags_allow
from game.rng import stream
from game.rules.core.floor_rules import way_taken
from game.setup import Setup

if TYPE_CHECKING:
    from game.campaign.dungeon_game import DungeonGame

_FURTHER_WAYS = 2
_Kind = TypeVar("_Kind", bound=PoolEntry)


def ways_on(game: "DungeonGame") -> list[Way]:
    """Return the ways on from the portal that the party has taken, or none if there is no choice."""
    setup = game.setup
    if not has_ways(setup):
        return []
    ways = ways_to(game.content, setup.seed, game.state.floor.depth + 1, setup.first_flags)
    if hidden := _hidden_ways(game, way_taken(game.state.party, game.state.floor)):
        ways = [*ways[:_FURTHER_WAYS], stream(setup.seed, "hidden way").choice(hidden)]
    return ways if len(ways) > 1 else []


def is_hidden(content: Registry, way: Way) -> bool:
    return content.places[way.place].depth > len(content.floors)


def _hidden_ways(game: "DungeonGame", came_by: Way | None) -> list[Way]:
    """Return the ways to hidden places that the party finds on a floor which it came to by some way."""
    if came_by is None or came_by.depth != len(game.content.floors):
        return []
    depth = came_by.depth + 1
    return [
        Way(depth, name, boss_of(place, game.setup.seed, depth, game.content.places.values()))
        for name, place in _pool(game.content.places, game.setup.first_flags).items()
        if place.depth == depth and (came_by.curse or not place.after_curse)
    ]


def way_to_hidden_place(game: "DungeonGame") -> int | None:
    """Return the number of the first of the portal's ways that leads to a hidden place, or opens one."""
    leads = (is_hidden(game.content, way) or _hidden_ways(game, way) for way in game.ways)
    return next((number for number, does in enumerate(leads) if does), None)


def ways_to(content: Registry, seed: str, depth: int, first_flags: Mapping[str, int] = {}) -> list[Way]:
    """Return the ways to a depth. They do not depend on the party, or on the ways that it took before.

    The first leads to the usual place and the second to another, each with a plain reward. The last has a
    curse and a great reward. Where a depth has only one place, both of the others are cursed. Each way has
    an errand of its own. The first floor is not chosen, and has no reward.
    """

    def way_to(place: str, reward: str | None = None, curse: str | None = None) -> Way:
        boss = boss_of(content.places[place], seed, depth, content.places.values())
        return Way(depth, place, boss, reward, curse)

    usual, rng = content.place_id(depth), stream(seed, "ways", depth)
    rewards = _pool(content.rewards, first_flags)
    places = [
        name
        for name, place in _pool(content.places, first_flags).items()
        if place.depth == content.lap_depth(depth)
    ]
    plain = _share_of_depth(
        (name for name, each in rewards.items() if not each.great), seed, depth, (2 if depth > 1 else 0)
    )
    great = _share_of_depth(
        (name for name, each in rewards.items() if each.great), seed, depth, _FURTHER_WAYS
    )
    curses = _share_of_depth(_pool(content.curses, first_flags), seed, depth, _FURTHER_WAYS)
    ways = [way_to(usual, *plain[:1])]
    if others := [name for name in places if name != usual]:
        ways.append(way_to(rng.choice(others), *plain[-1:]))
    ways += [way_to(rng.choice(places or [usual]), *bargain) for bargain in zip(great, curses, strict=False)]
    ways = ways[: 1 + _FURTHER_WAYS]
    fitting = (
        name
        for name, each in content.errands.items()
        if each.min_depth <= depth and flags_allow(first_flags, each.needs, "")
    )
    errands = _share_of_depth(fitting, seed, depth, len(ways))
    return [replace(way, errand=errand) for way, errand in zip_longest(ways, errands)]


def first_errand(setup: Setup, content: Registry) -> str | None:
    """Return the errand of a run's first floor. A run that has no ways has no errands either."""
    if not has_ways(setup):
        return None
    return ways_to(content, setup.seed, 1, setup.first_flags)[0].errand


def trial_way(setup: Setup, content: Registry) -> Way | None:
    """Return the way to the floor on which a maker's trial begins, if the set-up is one."""
    if (floor := trial_floor(setup, content)) is None:
        return None
    depth, place = floor
    family, name = setup.trial.split(".", 1)
    boss, tried = boss_of(content.places[place], setup.seed, depth, content.places.values()), {family: name}
    return Way(depth, place, boss, tried.get("rewards"), tried.get("curses"), tried.get("errands"))


def _pool(entries: Mapping[str, _Kind], first_flags: Mapping[str, int]) -> dict[str, _Kind]:
    return {name: entry for name, entry in entries.items() if entry.is_in_pool(first_flags)}


def _share_of_depth(ids: Iterable[str], seed: str, depth: int, count: int) -> list[str]:
    """Return a depth's share of some ids. A seed shuffles them once, so the next floor gets others."""
    deck = sorted(ids, key=lambda name: stream(seed, "deck", name).between(0, 1_000_000))
    return [deck[(depth + place * len(deck) // count) % len(deck)] for place in range(min(count, len(deck)))]


def route_of(game: "DungeonGame") -> list[Way]:
    """Return the way to each floor so far, the first included. A run that had no choice has no route."""
    taken = game.state.party.route
    if not taken:
        return []
    return [*(ways_to(game.content, game.setup.seed, depth)[0] for depth in range(1, taken[0].depth)), *taken]
