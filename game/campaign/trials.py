"""A trial lets a maker meet one errand, encounter or other entry of a generated floor at once."""

from game.content import Registry
from game.ids import find_id
from game.setup import Setup

_FAMILIES = ("errands", "encounters", "places", "rewards", "curses")
# The first floor is not chosen, so this is the first that can have a reward or a curse.
_FIRST_CHOSEN_DEPTH = 2


def trials_of(content: Registry) -> list[str]:
    """Return all that can be tried, each as its heading is written, such as `errands.rats`."""
    return [f"{family}.{name}" for family in _FAMILIES for name in content.all_families[family]]


def find_trial(written: str, content: Registry) -> str:
    """Return the trial that is meant, whose family may be left out, or else the text as it was written."""
    known = trials_of(content)
    found = (find_id(prefix + written.strip(), known) for prefix in ("", *(f"{each}." for each in _FAMILIES)))
    return next(filter(None, found), written)


def trial_floor(setup: Setup, content: Registry) -> tuple[int, str] | None:
    """Return the depth and the place in which a set-up's trial is first met, if it has one."""
    family, _dot, name = setup.trial.partition(".")
    match family:
        case "errands":
            depth, place = content.errands[name].min_depth, ""
        case "encounters":
            encounter = content.encounters[name]
            place = min(encounter.places, key=lambda each: content.places[each].depth, default="")
            depth = max(encounter.min_depth, content.places[place].depth if place else 1)
        case "places":
            depth, place = content.places[name].depth, name
        case "rewards" | "curses":
            depth, place = _FIRST_CHOSEN_DEPTH, ""
        case _:
            return None
    return depth, content.place_id(depth, place)
