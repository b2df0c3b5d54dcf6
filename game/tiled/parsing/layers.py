"""The layers of a map are read as one flat list, each with what it inherits from its groups."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import pytiled_parser as tiled

from game.flags import Condition, joined_condition
from game.ids import as_id
from game.problems import Place
from game.tiled import solidity
from game.tiled.parsing import limits, repair
from game.tiled.parsing.files import Raw
from game.tiled.parsing.project import Defaults
from game.tiled.parsing.shapes import Point
from game.tiled.problems import Report
from game.tiled.properties import Properties, as_flag, normal


@dataclass(frozen=True)
class Style:
    """These are the settings that a group passes on to its layers."""

    offset: Point = (0, 0)
    colour: tuple[float, ...] = (1, 1, 1, 1)
    """These are the tint and the opacity, from 0 to 1."""
    visible: bool = True
    solid: solidity.Verdict | None = None
    ground: str = ""
    above: bool = False
    blend: str = "normal"
    parallax: Point = (1, 1)
    condition: Condition | None = None

    def passed_to(self, layer: tiled.Layer, properties: Properties, blend: str) -> "Style":
        red, green, blue, alpha = (channel / 255 for channel in layer.tint_color or (255, 255, 255, 255))
        own_colour = (red, green, blue, alpha * layer.opacity)
        above = as_flag(properties.get("above"))
        named_above = "above" in (normal(layer.name), normal(layer.class_ or ""))
        across, down = layer.parallax_factor
        return Style(
            offset=(self.offset[0] + layer.offset.x, self.offset[1] + layer.offset.y),
            colour=tuple(ours * own for ours, own in zip(self.colour, own_colour, strict=True)),
            visible=self.visible and layer.visible,
            solid=solidity.of_layer(layer.name, layer.class_ or "", properties, self.solid),
            ground=as_id(properties.get("ground")) or self.ground,
            above=self.above or named_above if above is None else above,
            # Tiled ignores the blend mode of a group.
            blend=blend or "normal",
            parallax=(self.parallax[0] * across, self.parallax[1] * down),
            condition=joined_condition(self.condition, properties.get("needs"), properties.get("unless")),
        )


@dataclass(frozen=True)
class Heading:
    """A heading is a layer whose content has not been read yet."""

    raw: Raw
    parsed: tiled.Layer
    style: Style
    place: Place
    properties: Properties


def headings(raw_map: Raw, folder: Path, defaults: Defaults, report: Report, place: Place) -> list[Heading]:
    """Return the heading of every layer but the groups, from the bottom up."""
    found: list[Heading] = []

    def visit(parent: Raw, inherited: Style) -> None:
        for raw in repair.records(parent, "layers"):
            here = place.layer(raw.get("name", ""))
            with report.part(here):
                parsed = repair.layer(raw, folder)
                properties = defaults.under("layer", parsed.class_ or "", parsed.properties)
                style = inherited.passed_to(parsed, properties, normal(repair.text(raw, "mode")))
                if isinstance(parsed, tiled.LayerGroup):
                    visit(raw, style)
                else:
                    found.append(Heading(raw, parsed, style, here, properties))

    limits.check_layers(len(list(islice(_descendants(raw_map, 0), limits.MAX_LAYERS + 1))))
    visit(raw_map, Style())
    return found


def _descendants(parent: Raw, depth: int) -> Iterator[Raw]:
    limits.check_group_depth(depth)
    for raw in repair.records(parent, "layers"):
        yield raw
        if raw.get("type") == "group":
            yield from _descendants(raw, depth + 1)
