"""Deeds are what rules and talk do to a story: the flags that they change, and where the party goes."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.adventures.journey.moves import Flag
from game.content.people import following_flag, gone_flag
from game.content.rules import Step
from game.flags import read_flags
from game.ids import as_id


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
    for words in (step.do for step in steps):
        for word, value in words.items():
            match word:
                case "set":
                    deeds.changes += read_flags(value).items()
                case "take":
                    deeds.changes += ((name, -count) for name, count in read_flags(value).items())
                case "open":
                    deeds.changes.append((opened_flag(path, as_id(value)), 1))
                case "follow":
                    deeds.changes += [
                        (following_flag(person), -1),
                        (following_flag(person), 1),
                        (("followed", person), 1),
                    ]
                case "stay":
                    deeds.changes.append((following_flag(person), -1))
                case "leave" | "fight":
                    deeds.changes += [(following_flag(person), -1), (gone_flag(person), 1)]
                    if word == "fight":
                        deeds.changes.append((fighting_flag(path, person), 1))
                case "travel":
                    deeds.travels_to, deeds.start = value, as_id(words.get("start")) or None
                case "end":
                    deeds.ends = True
    return deeds
