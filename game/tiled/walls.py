"""This module decides which cells of a map are solid, and by which rule."""

import math
from collections.abc import Iterable
from typing import get_args

import numpy as np
from numpy.typing import ArrayLike

from game.level.model import Cell, Mask
from game.tiled import solidity
from game.tiled.footprints import Sheet, line_of, under_shapes
from game.tiled.parsing.document import Document, ImageLayer, ObjectLayer, TileLayer
from game.tiled.parsing.objects import MapObject
from game.tiled.parsing.shapes import Shape
from game.tiled.roles import ROLES
from game.tiled.solidity import Rule, Verdict

# How many cells from its own a tile's collision shapes are looked for.
_TILE_REACH = 64


class Walls:
    """This class finds a map's solid cells. Hidden layers count too, since people hide a collision layer."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self.firm = np.zeros((document.rows, document.columns), np.bool_)
        """These walls never give way."""
        self.low = np.zeros_like(self.firm)
        """These cells have a low wall. Whatever else stands on one, it can be seen across."""
        self._by_rule = {rule: np.zeros_like(self.firm) for rule in get_args(Rule)}
        has_ground = np.zeros_like(self.firm)
        for layer in document.layers:
            if isinstance(layer, TileLayer):
                has_ground |= cells_with(
                    [tile is not None for tile, _flips in layer.palette], layer, document
                )
                self._add_tiles(layer)
            elif isinstance(layer, ImageLayer):
                has_ground |= under_image(layer, document)
            elif isinstance(layer, ObjectLayer):
                for each in layer.objects:
                    self._add_object(each, layer)
        self.drawn: Mask = np.logical_or.reduce(list(self._by_rule.values()))
        """Something on these cells makes them solid, unlike those that only lack a tile."""
        self.no_tile: Mask = ~has_ground
        self._add(self.no_tile, "no_tile", firm=True)
        self.solid: Mask = np.logical_or.reduce(list(self._by_rule.values()))

    def counts(self, among: Mask) -> dict[Rule, int]:
        """Count how many of some cells each rule made solid. A cell counts for the first rule that holds."""
        left, counts = among.copy(), {}
        for rule, cells in self._by_rule.items():
            counts[rule] = int(np.count_nonzero(cells & left))
            left &= ~cells
        return counts

    def _add(self, cells: Mask, rule: Rule, firm: bool, corner: Cell = (0, 0), low: bool = False) -> None:
        box = np.s_[corner[1] : corner[1] + cells.shape[0], corner[0] : corner[0] + cells.shape[1]]
        self._by_rule[rule][box] |= cells
        if firm:
            self.firm[box] |= cells
        if low:
            self.low[box] |= cells

    def _add_each(self, cells: ArrayLike, rule: Rule, verdict: Verdict | None) -> None:
        xs, ys = np.reshape(cells, (-1, 2)).T
        inside = (xs >= 0) & (xs < self._document.columns) & (ys >= 0) & (ys < self._document.rows)
        places = ys[inside].astype(int), xs[inside].astype(int)
        self._by_rule[rule][places] = True
        self.low[places] |= bool(verdict and verdict.low)

    def _add_tiles(self, layer: TileLayer) -> None:
        """Add a layer's solid tiles. Those that are solid for the same reason are added in one step."""
        document, (width, height) = self._document, self._document.cell_size
        sheet = Sheet(document.cell_size, (-_TILE_REACH, -_TILE_REACH, _TILE_REACH, _TILE_REACH))
        verdicts: list[Verdict | None] = []
        for index, (tile, flips) in enumerate(layer.palette):
            verdict = solidity.of_thing(tile.role, tile.properties, layer.style.solid) if tile else None
            if tile and tile.collision and (not verdict or verdict.solid):
                stamp = tile.stamp_on_grid(document.cell_size, flips)
                if stamp.size[0] > width or stamp.size[1] > height:
                    self._add_around(
                        layer, index, under_shapes(tile, stamp, sheet, at_least_one=True), verdict
                    )
                    verdict = None
                elif not verdict and (0, 0) in under_shapes(tile, stamp, sheet, at_least_one=False):
                    verdict = Verdict(True, "tile_shape", firm=not any(map(line_of, tile.collision)))
            verdicts.append(verdict)
        for verdict in set(verdicts):
            if verdict and verdict.solid:
                cells = cells_with([each == verdict for each in verdicts], layer, document)
                self._add(cells, verdict.rule, verdict.firm, low=verdict.low)

    def _add_around(
        self, layer: TileLayer, entry: int, steps: Iterable[Cell], verdict: Verdict | None
    ) -> None:
        """Add the cells that are some steps from each place of a large tile."""
        places = np.argwhere(layer.cells == entry)[:, ::-1] + shift_of(layer, self._document)
        for step in steps:
            self._add_each(places + step, "tile_shape", verdict)

    def _add_object(self, thing: MapObject, layer: ObjectLayer) -> None:
        verdict = solidity.of_thing(thing.role, thing.properties, layer.style.solid)
        if thing.role in ROLES or (verdict and not verdict.solid):
            return
        sheet = sheet_of(self._document)
        if thing.tile and thing.tile.collision:
            cells = under_shapes(thing.tile, thing.stamp(thing.tile), sheet, at_least_one=True)
            self._add_each(list(cells), "tile_shape", verdict)
        elif verdict and (line := line_of(thing.shape)):
            self._add_each(list(sheet.crossed_by(line)), "line", verdict)
        elif verdict:
            corner, inside = cells_inside(thing.shape, self._document)
            firm = thing.role == "wall" or bool(layer.style.solid and layer.style.solid.firm)
            self._add(inside, verdict.rule, firm, corner, verdict.low)


def sheet_of(document: Document) -> Sheet:
    return Sheet(document.cell_size, (0, 0, document.columns, document.rows))


def cells_with(chosen: list[bool], layer: TileLayer, document: Document) -> Mask:
    """Return the cells that show the chosen entries of a layer's palette, once its offset has moved them."""
    found: Mask = np.array(chosen)[layer.cells]
    dx, dy = shift_of(layer, document)
    if not (dx or dy):
        return found
    ys, xs = np.arange(document.rows) - dy, np.arange(document.columns) - dx
    on_layer = np.outer((ys >= 0) & (ys < document.rows), (xs >= 0) & (xs < document.columns))
    return np.roll(found, (dy, dx), axis=(0, 1)) & on_layer


def shift_of(layer: TileLayer, document: Document) -> Cell:
    """Return a layer's offset in whole cells.

    A tile that is moved by exactly half a cell stays in its own.
    """
    across, down = (
        pixels / size for pixels, size in zip(layer.style.offset, document.cell_size, strict=True)
    )
    dx, dy = (int(math.copysign(math.ceil(abs(cells) - 0.5), cells)) for cells in (across, down))
    return dx, dy


def cell_of(shape: Shape, document: Document) -> Cell:
    """Return the cell that holds a shape's centre."""
    return sheet_of(document).cell_at(shape.centre)


def cells_inside(shape: Shape, document: Document) -> tuple[Cell, Mask]:
    """Return the cells whose centres are in a shape, as a box's top left cell and a mask of the box."""
    first, centres = sheet_of(document).centres_near(np.reshape(shape.bounds(), (2, 2)))
    return first, shape.covers(centres[..., 0], centres[..., 1])


def under_image(layer: ImageLayer, document: Document) -> Mask:
    xs = (np.arange(document.columns) + 0.5) * document.cell_size[0] - layer.style.offset[0]
    ys = (np.arange(document.rows) + 0.5) * document.cell_size[1] - layer.style.offset[1]
    across = ((xs >= 0) & (xs < layer.image.width)) | layer.repeat[0]
    down = ((ys >= 0) & (ys < layer.image.height)) | layer.repeat[1]
    return np.outer(down, across)
