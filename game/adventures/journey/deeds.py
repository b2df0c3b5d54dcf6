"""Deeds are what rules and talk do to a story: the flags that they change, and where the party goes."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from game.adventures.journey.moves import Flag
from game.content.people import following_flag, gone_flag
from game.content.rules import Step
from game.flags import read_flags
from game.ids import as_id
from game.rules.core.words import Nature, natures_in, options_of_type
from game.rules.vocabulary.values import StartName


@dataclass
class Deeds:
    changes: list[tuple[Flag, int]] = field(default_factory=list)
    ends: bool = False
    travels_to: str = ""
    start: str | None = None
    """The party arrives at the start of this name."""


def opened_flag(path: str, name: str | None) -> Flag:
    """Return the flag that stands for a rule's having opened a map's doors of some key or switch."""
    return "opened", path, name


def fighting_flag(path: str, person: str) -> Flag:
    return "fighting", path, person


def deeds_of(steps: Iterable[Step], path: str, person: str = "") -> Deeds:
    """Return what some steps do when they are run on a map, by a person if they are talk."""
    deeds = Deeds()
    for step in steps:
        for nature, value in natures_in(step):
            deeds.changes += _changes_by(nature, value, path, person)
            if nature == "travels":
                start = next(iter(options_of_type([step], StartName)), "")
                deeds.travels_to, deeds.start = value, as_id(start) or None
            elif nature == "ends_story":
                deeds.ends = True
    return deeds


def _changes_by(nature: Nature, value: Any, path: str, person: str) -> list[tuple[Flag, int]]:
    """Return what an action of some nature adds to each flag, in order."""
    match nature:
        case "sets_flags":
            return [*read_flags(value).items()]
        case "takes_flags":
            return [(name, -count) for name, count in read_flags(value).items()]
        case "opens_doors":
            return [(opened_flag(path, as_id(value)), 1)]
        case "follows":
            # The flag is lowered first, so that it comes to 1 however often the person agrees to follow.
            return [(following_flag(person), -1), (following_flag(person), 1), (("followed", person), 1)]
        case "stays":
            return [(following_flag(person), -1)]
        case "leaves":
            return [(following_flag(person), -1), (gone_flag(person), 1)]
        case "starts_fight":
            return [(fighting_flag(path, person), 1)]
    return []
