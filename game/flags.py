"""Flags are named counts that last for a run. Rules and maps test them with text such as "herb 3, met"."""

import re
from collections.abc import Mapping
from functools import lru_cache

import msgspec

from game.ids import as_id

_FLAG = re.compile(r"(?P<name>.*?)(?:\s+[x×]?\s*(?P<count>[0-9]{1,6}))?", re.DOTALL)


@lru_cache(1024)
def read_flags(text: str) -> Mapping[str, int]:
    """Return each flag that a text names, with its count. A flag with no number after it counts as one."""
    matches = (_FLAG.fullmatch(" ".join(part.split())) for part in text.split(",") if part.strip())
    return {as_id(match["name"]): int(match["count"] or 1) for match in matches if match}


def flags_allow(flags: Mapping[str, int], needs: str, unless: str) -> bool:
    """Say whether a run's flags reach every count in `needs` and none of those in `unless`."""
    if not (needs or unless):
        return True
    return all(flags.get(name, 0) >= count for name, count in read_flags(needs).items()) and not any(
        flags.get(name, 0) >= count for name, count in read_flags(unless).items()
    )


class Condition(msgspec.Struct, frozen=True, array_like=True):
    """The `needs` and `unless` of something on a map, which is there only while they hold."""

    needs: str = ""
    unless: str = ""

    def holds(self, flags: Mapping[str, int]) -> bool:
        return flags_allow(flags, self.needs, self.unless)


def written_flags(counts: Mapping[str, int]) -> str:
    """Return the text that `read_flags` reads as these counts."""
    return ", ".join(name if count == 1 else f"{name} {count}" for name, count in counts.items())


def joined_condition(outer: Condition | None, needs: object, unless: object) -> Condition | None:
    """Return the condition that holds when an outer one and two properties all do, if there is any."""
    outer = outer or Condition()
    needed, barring = dict(read_flags(outer.needs)), dict(read_flags(outer.unless))
    for name, count in read_flags(str(needs or "")).items():
        needed[name] = max(count, needed.get(name, count))
    for name, count in read_flags(str(unless or "")).items():
        barring[name] = min(count, barring.get(name, count))
    return Condition(written_flags(needed), written_flags(barring)) if needed or barring else None
