"""Names and custom properties are read as loosely as people type them."""

import math
from collections.abc import Mapping
from typing import Any

Properties = Mapping[str, Any]

# The kind of a key whose maker gave it none.
UNNAMED_KEY = "iron"
_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def normal(name: str) -> str:
    return name.strip().casefold()


def as_flag(value: object) -> bool | None:
    return _FLAGS.get(normal(str(value)))


def as_number(value: object) -> float | None:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return None
    try:
        number = float(value)
    except (ValueError, OverflowError):
        return None
    return number if math.isfinite(number) else None
