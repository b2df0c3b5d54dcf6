"""Flags are named counts that last for a run. Rules and maps test them with text such as "herb 3, met"."""

import re
from collections.abc import Mapping
from functools import lru_cache

from game.ids import as_id

_FLAG = re.compile(r"(?P<name>.*?)(?:\s+[x×]?\s*(?P<count>[0-9]{1,6}))?", re.DOTALL)


@lru_cache(1024)
def read_flags(text: str) -> Mapping[str, int]:
    """Return each flag that a text names, with its count. A flag with no number after it counts as one."""
    matches = (_FLAG.fullmatch(" ".join(part.split())) for part in text.split(",") if part.strip())
    return {as_id(match["name"]): int(match["count"] or 1) for match in matches if match}


def flags_allow(flags: Mapping[str, int], needs: str, unless: str) -> bool:
    """Say whether a run's flags reach every count in `needs` and none of those in `unless`."""
    return all(flags.get(name, 0) >= count for name, count in read_flags(needs).items()) and not any(
        flags.get(name, 0) >= count for name, count in read_flags(unless).items()
    )
