"""Decides which encounters and which of the patrons' chapters a generated floor has, and adds them to it."""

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
    """
    left = {name: each for name, each in content.encounters.items() if each.is_in_pool(setup.first_flags)}
    floors: list[dict[str, str]] = []
    tried = trial_floor(setup, content) if setup.trial.startswith("encounters.") else None
    name_tried = setup.trial.removeprefix("encounters.")
    left.pop(name_tried, None)
    for depth in range(1, last_depth + 1):
        dealt = {}
        for place, kind in content.places.items():
            weights = {name: each.weight for name, each in left.items() if _suits(each, place, depth)}
            if weights and kind.depth == content.lap_depth(depth) and kind.is_in_pool(setup.first_flags):
                dealt[place] = stream(setup.seed, "encounter", depth, place).weighted(weights)
        if tried and tried[0] == depth:
            dealt[tried[1]] = name_tried
        left = {name: each for name, each in left.items() if name not in dealt.values()}
        floors.append(dealt)
    return floors


def _suits(encounter: EncounterKind, place: str, depth: int) -> bool:
    is_at_home = not encounter.places or place in encounter.places
    return is_at_home and encounter.weight > 0 and encounter.min_depth <= depth <= encounter.max_depth
