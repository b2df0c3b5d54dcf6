"""The layers of a map as one flat list, each with what it inherits from its groups."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import pytiled_parser as tiled

from game.ids import as_id
from game.tiled import limits, repair
from game.tiled.files import Raw
from game.tiled.problems import Place, Report
from game.tiled.properties import normal, says_solid
from game.tiled.shapes import Point

_SOLID_NAMES = frozenset({"wall", "walls", "collision", "collisions", "obstacles", "solid"})


@dataclass(frozen=True)
class Style:
    """What a group passes on to its layers."""

    offset: Point = (0, 0)
    colour: tuple[float, ...] = (1, 1, 1, 1)
    """Tint and opacity, from 0 to 1."""
    visible: bool = True
    solid: bool = False
    ground: str = ""

    def passed_to(self, layer: tiled.Layer) -> "Style":
        red, green, blue, alpha = (channel / 255 for channel in layer.tint_color or (255, 255, 255, 255))
        own_colour = (red, green, blue, alpha * layer.opacity)
        named_solid = not _SOLID_NAMES.isdisjoint({normal(layer.name), normal(layer.class_ or "")})
        return Style(
            offset=(self.offset[0] + layer.offset.x, self.offset[1] + layer.offset.y),
            colour=tuple(ours * own for ours, own in zip(self.colour, own_colour, strict=True)),
            visible=self.visible and layer.visible,
            solid=self.solid or named_solid or says_solid(layer.properties or {}),
            ground=as_id((layer.properties or {}).get("ground")) or self.ground,
        )


@dataclass(frozen=True)
class Heading:
    """A layer whose content has not been read yet."""

    raw: Raw
    parsed: tiled.Layer
    style: Style
    place: Place


def headings(raw_map: Raw, folder: Path, report: Report, place: Place) -> list[Heading]:
    """Every layer but the groups, from the bottom up."""
    found: list[Heading] = []

    def visit(parent: Raw, inherited: Style) -> None:
        for raw in repair.records(parent, "layers"):
            here = place.layer(raw.get("name", ""))
            with report.part(here):
                parsed = repair.layer(raw, folder)
                if isinstance(parsed, tiled.LayerGroup):
                    visit(raw, inherited.passed_to(parsed))
                else:
                    found.append(Heading(raw, parsed, inherited.passed_to(parsed), here))

    limits.check_layers(len(list(islice(_descendants(raw_map, 0), limits.MAX_LAYERS + 1))))
    visit(raw_map, Style())
    return found


def _descendants(parent: Raw, depth: int) -> Iterator[Raw]:
    limits.check_group_depth(depth)
    for raw in repair.records(parent, "layers"):
        yield raw
        if raw.get("type") == "group":
            yield from _descendants(raw, depth + 1)
