"""Lists the game's own scores and effects, so that a check can know them without opening a window."""

import tomllib
from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parents[1] / "ui" / "sound"


@cache
def score_names() -> frozenset[str]:
    return frozenset(path.stem for path in (_FOLDER / "scores").glob("*.toml"))


@cache
def effect_names() -> frozenset[str]:
    return frozenset(tomllib.loads((_FOLDER / "effects.toml").read_text("utf-8")))
