"""This module reads levels that are drawn as text, for tests and examples."""

from collections.abc import Mapping
from textwrap import dedent
from typing import Any

from game.level.model import Cell, Level, Marker, Role, steps_apart

# A character stands for a kind of ground, as in "grass", or for a role and its kind. A third item gives the
# marker's other fields and the ground under it: ("door", None, {"key": "iron", "ground": "water"}).
Meaning = str | tuple[Role, str | None] | tuple[Role, str | None, Mapping[str, Any]]
Legend = Mapping[str, Meaning]

SOLID, OPEN = "# ", "."
LEGEND: Legend = {
    "@": ("start", None),
    "O": ("well", None),
    ">": ("portal", None),
    "S": ("shop", None),
    "$": ("coins", None),
}


def from_ascii(text: str, legend: Legend = LEGEND) -> Level:
    """Read a drawing. `legend` adds to `LEGEND` and overrides it, and all shop cells form one shop."""
    rows = [row.rstrip() for row in dedent(text).strip("\n").splitlines()]
    width = max(map(len, rows), default=0)
    meanings = {**LEGEND, **legend}
    markers = []
    shop = []
    ground = {}
    for y, row in enumerate(rows):
        for x, character in enumerate(row):
            if character in SOLID + OPEN:
                continue
            if character not in meanings:
                raise ValueError(f"{character!r} at ({x}, {y}) is not in the legend")
            meaning = meanings[character]
            if isinstance(meaning, str):
                ground[x, y] = meaning
                continue
            role, kind = meaning[:2]
            fields = dict(*meaning[2:])
            if "ground" in fields:
                ground[x, y] = fields.pop("ground")
            if role == "shop":
                shop.append((x, y))
            else:
                markers.append(Marker(role, (x, y), kind, **fields))
    if shop:
        markers.append(Marker("shop", _middle(shop), area=tuple(shop)))
    terrain = bytes(character in SOLID for row in rows for character in row.ljust(width))
    return Level(width, len(rows), terrain, tuple(markers)).with_ground(ground)


def _middle(cells: list[Cell]) -> Cell:
    return min(cells, key=lambda cell: sum(steps_apart(cell, other) for other in cells))
