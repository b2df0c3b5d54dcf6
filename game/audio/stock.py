"""The game's own scores and effects are listed here, so that a check needs no window to know them."""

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
