"""A generated floor is dealt its encounters, and the chapters of the patrons' stories that are due."""

from collections.abc import Iterator

from game.campaign.trials import trial_floor
from game.content import Registry
from game.content.set_pieces import EncounterKind, Thing, Where
from game.level.model import Level
from game.level.set_pieces import with_set_piece
from game.rng import stream
from game.setup import Setup


def with_encounters(level: Level, content: Registry, setup: Setup, depth: int) -> Level:
    """Add a floor's encounter, the sequels of those above it, and the patrons' chapters that are due."""
    rng = stream(setup.seed, "set pieces", depth)
    for things, where in _set_pieces(content, setup, depth, level.place):
        level = with_set_piece(level, rng, things, content, where)
    return level


def _set_pieces(
    content: Registry, setup: Setup, depth: int, place: str
) -> Iterator[tuple[tuple[Thing, ...], Where]]:
    for patron in content.patrons.values():
        for chapter in patron.chapters:
            if chapter.depth == depth and chapter.is_due(setup.first_flags):
                # A party that falls on this floor should still have come upon it.
                yield chapter.things, "early"
    *above, here = dealt_encounters(content, setup, depth)
    for floors_up, dealt in enumerate(reversed(above), 1):
        for name in dict.fromkeys(dealt.values()):
            sequels = content.encounters[name].later
            yield from ((each.things, "early") for each in sequels if each.floors == floors_up)
    if place in here:
        yield content.encounters[here[place]].things, "aside"


def dealt_encounters(content: Registry, setup: Setup, last_depth: int) -> list[dict[str, str]]:
    """Return, for each depth from the first, the id of the encounter that each of its places has.

    An encounter is dealt to one depth only. So no route meets it twice, and no floor depends on the route.
    When the endless descent has no new one for a place, it deals again the one that has waited longest.
    """
    pool = {name: each for name, each in content.encounters.items() if each.is_in_pool(setup.first_flags)}
    floors: list[dict[str, str]] = []
    last_dealt: dict[str, int] = {}
    tried = trial_floor(setup, content) if setup.trial.startswith("encounters.") else None
    name_tried = setup.trial.removeprefix("encounters.")
    pool.pop(name_tried, None)
    for depth in range(1, last_depth + 1):
        dealt = {}
        for place, kind in content.places.items():
            if kind.depth != content.lap_depth(depth) or not kind.is_in_pool(setup.first_flags):
                continue
            suited = [name for name, each in pool.items() if _suits(each, place, depth)]
            returning = [name for name in suited if pool[name].may_return and depth > len(content.floors)]
            if weights := {name: pool[name].weight for name in suited if name not in last_dealt}:
                dealt[place] = stream(setup.seed, "encounter", depth, place).weighted(weights)
            elif returning:
                dealt[place] = min(returning, key=last_dealt.__getitem__)
        if tried and tried[0] == depth:
            dealt[tried[1]] = name_tried
        last_dealt |= dict.fromkeys(dealt.values(), depth)
        floors.append(dealt)
    return floors


def _suits(encounter: EncounterKind, place: str, depth: int) -> bool:
    is_at_home = not encounter.places or place in encounter.places
    return is_at_home and encounter.weight > 0 and encounter.min_depth <= depth <= encounter.max_depth
