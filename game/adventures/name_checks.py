"""These checks warn of an adventure's names that refer to nothing, and of its unused entries."""

from collections.abc import Iterator, Mapping

from game.content import Registry
from game.flags import read_flags
from game.i18n import _
from game.level.locks import is_locked, is_switch
from game.level.model import Level
from game.level.presence import conditions_of
from game.level.traits import traits_of
from game.packs.mentions import Mention, Sort, entry_at, landmarks_of, mentions_in, unanswered
from game.problems import Place, Problem, quoted
from game.rules.core.words import values_of_nature

_OF_GENERATED_FLOORS = ("errands", "encounters", "patrons", "places", "rewards", "curses")


def check_names(
    levels: Mapping[str, Level], content: Registry, file_of: Mapping[str, str], flags: set[str]
) -> Iterator[Problem]:
    """Yield the warnings. `file_of` has the file of each entry, and something sets each of `flags`."""
    markers = [marker for level in levels.values() for marker in level.markers]
    doors = [each for each in markers if traits_of(each).is_door]
    known: dict[Sort, set[str]] = {
        "flag": flags.union(*map(_flags_of_map, levels.values())),
        "memory": set(content.memories),
        "landmark": landmarks_of(content) | {each.kind for each in markers if each.kind},
        "lock": {name for each in doors for name in (each.key, each.switch) if name},
        "group": {each.group for each in markers if each.role == "enemy" and each.group},
    }
    for name, level in levels.items():
        yield from _check_map(name, level, flags | _flags_of_map(level))
    entries = {field: entry_at(content, field) for field in file_of}
    steps = (step for entry in entries.values() for step in entry.all_steps)
    endings = {*(each.ending for each in markers), *values_of_nature(steps, "ends_story")}
    for field, entry in entries.items():
        family, name = field.split(".", 1)
        if family in _OF_GENERATED_FLOORS:
            message = _("This is never met, because an adventure has no generated floors.")
            yield Problem("warning", message, Place(file_of[field], field=field))
            continue
        if family == "tales" and name not in endings:
            message = _("No ending tells this tale. Write its id as a portal's “ending”, or after “end”.")
            yield Problem("warning", message, Place(file_of[field], field=field))
        for mention in mentions_in(entry):
            if mention.name not in known[mention.sort]:
                place = Place(file_of[field], field=f"{field}.{mention.field}")
                yield Problem("warning", unanswered(mention, known[mention.sort]), place)


def _flags_of_map(level: Level) -> set[str]:
    """Return the names of a map's switches and arenas, which count as flags on it."""
    switches = {each.switch or "" for each in level.markers if is_switch(each)}
    return switches | {each.group for each in level.markers if each.role == "arena"}


def _check_map(name: str, level: Level, flags: set[str]) -> Iterator[Problem]:
    places = {each: Place(name).cell(each.cell, level.origin) for each in level.markers}
    first_with = {each.condition: places[each] for each in reversed(level.markers)}
    tested = [
        (flag, first_with.get(condition, Place(name)))
        for condition in conditions_of(level)
        for flag in (*read_flags(condition.needs), *read_flags(condition.unless))
    ]
    tested += ((each.closed_by, place) for each, place in places.items() if each.closed_by)
    for flag, place in tested:
        if flag not in flags:
            yield Problem("warning", unanswered(Mention("", "flag", flag), flags), place)
    # A door may come with the walls around it, or take the place of another.
    with_walls = {patch.condition for patch in level.patches}
    doors = [each for each in level.markers if traits_of(each).is_door]
    cells = [each.cell for each in doors]
    for door in doors:
        is_plain = not (is_locked(door) or door.closed_by or door.secret or door.condition in with_walls)
        if door.condition and door.condition.needs and is_plain and cells.count(door.cell) == 1:
            message = _(
                "Until the party has {flags}, there is no door here and the way is open. "
                "To lock it, write the flag as its “key” instead."
            )
            yield Problem("warning", message.format(flags=quoted(door.condition.needs)), places[door])
