"""Levels drawn as text, for tests and examples."""

from collections.abc import Mapping
from textwrap import dedent

from game.level.model import Cell, Level, Marker, Role, steps_apart

# What a character stands for: a role, and a kind if it has one.
Legend = Mapping[str, tuple[Role, str | None]]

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
    for y, row in enumerate(rows):
        for x, character in enumerate(row):
            if character in SOLID + OPEN:
                continue
            if character not in meanings:
                raise ValueError(f"{character!r} at ({x}, {y}) is not in the legend")
            role, kind = meanings[character]
            if role == "shop":
                shop.append((x, y))
            else:
                markers.append(Marker(role, (x, y), kind))
    if shop:
        markers.append(Marker("shop", _middle(shop), area=tuple(shop)))
    terrain = bytes(character in SOLID for row in rows for character in row.ljust(width))
    return Level(width, len(rows), terrain, tuple(markers))


def _middle(cells: list[Cell]) -> Cell:
    return min(cells, key=lambda cell: sum(steps_apart(cell, other) for other in cells))
