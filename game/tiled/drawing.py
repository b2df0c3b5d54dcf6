"""This module turns a map's layers into a picture that needs no other file."""

from collections.abc import Iterator

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.level import picture
from game.level.model import FEATURE_ROLES, Level, Mask
from game.level.picture import Colour, Frame, Lamp, Look, Picture, Prop, Stamp, StampLayer, Tile
from game.problems import printable
from game.tiled import walls
from game.tiled.atmosphere import as_colour
from game.tiled.ground import written_ground
from game.tiled.parsing.document import Document, ImageLayer, Layer, ObjectLayer, TileLayer
from game.tiled.parsing.images import SourceImage
from game.tiled.parsing.objects import MapObject
from game.tiled.parsing.tilesets import Cutting, SourceTile
from game.tiled.problems import PartError, Report
from game.tiled.properties import as_flag, as_number
from game.tiled.roles import LIGHT, ROLES
from game.tiled.stock_tiles import is_stand_in

_TORCHLIGHT = (255, 190, 110)
_LAMP_RADIUS, _WIDEST_LAMP = 5.5, 12
# These may keep the tile that they were placed with. Enemies and pickups move, so the game draws those.
_PROP_ROLES = ("well", "portal", *(role for role in FEATURE_ROLES if role != "person"))


def picture_as_edited(document: Document, report: Report) -> Picture:
    """Return the map as Tiled shows it."""
    return _Builder(document, report, None).build()


def picture_in_play(document: Document, report: Report, level: Level) -> Picture:
    """Return the map without the tiles that stand for enemies, pickups and the like: the game draws those."""
    return _Builder(document, report, level).build()


class _Builder:
    """This class numbers the tiles and images as they are met, so that a picture holds only what it uses."""

    def __init__(self, document: Document, report: Report, level: Level | None) -> None:
        self._document = document
        self._report = report
        self._level = level
        self._solid = level.solid if level else None
        self._grounds = (
            {*level.ground_kinds, *(kind for patch in level.patches for _cell, kind in patch.ground)}
            if level
            else set()
        )
        self._numbers: dict[SourceTile, int] = {}
        self._images: dict[SourceImage, int] = {}
        self._tiles: list[Tile] = []
        self._drawn_on = np.zeros((document.rows, document.columns), np.bool_)

    def build(self) -> Picture:
        document = self._document
        shown = [layer for layer in document.layers if layer.style.visible and layer.style.colour[-1] > 0]
        layers = tuple(filter(None, map(self._layer, shown)))
        props = tuple(prop for layer in shown for prop in self._props(layer))
        images = tuple(map(self._file, self._images))
        size = (document.columns, document.rows)
        whole = Picture(*size, document.cell_size, images, tuple(self._tiles), layers, document.render_order)
        things = (
            each for layer in document.layers if isinstance(layer, ObjectLayer) for each in layer.objects
        )
        lamps = tuple(_lamp(each) for each in things if each.role == LIGHT)
        return replace(whole, lamps=lamps, props=props, parallax_origin=document.parallax_origin)

    def _layer(self, layer: Layer) -> picture.TileLayer | StampLayer | None:
        name, colour = printable(layer.name), _colour(layer.style.colour)
        look = Look(printable(layer.style.blend), layer.style.parallax, layer.style.above)
        if isinstance(layer, TileLayer):
            numbers = self._cells(layer)
            if numbers.any():
                return picture.TileLayer(
                    name, numbers.tobytes(), layer.style.offset, colour, look, layer.style.condition
                )
        elif isinstance(layer, ImageLayer):
            if not layer.style.condition:
                self._drawn_on |= walls.under_image(layer, self._document)
            return StampLayer(name, (self._image_stamp(layer, colour),), layer.repeat, look)
        elif isinstance(layer, ObjectLayer) and (stamps := self._stamps(layer)):
            return StampLayer(name, stamps, look=look)
        return None

    def _cells(self, layer: TileLayer) -> NDArray[np.uint32]:
        hidden = self._hidden_cells(layer)
        shown = np.bincount(layer.cells[~hidden], minlength=len(layer.palette))
        palette = [
            self._number(tile) | flips if tile and tile.frames and count else 0
            for (tile, flips), count in zip(layer.palette, shown, strict=True)
        ]
        numbers: NDArray[np.uint32] = np.array(palette, "<u4")[layer.cells]
        numbers[hidden] = 0
        if self._solid is not None and hidden.any():
            # A marker that was painted in place of the floor would leave a hole in it.
            floor, counts = np.unique(numbers[~self._solid & (numbers != 0)], return_counts=True)
            if floor.size:
                numbers[hidden & ~self._drawn_on] = floor[counts.argmax()]
        if not layer.style.condition:
            self._drawn_on |= numbers != 0
        return numbers

    def _hidden_cells(self, layer: TileLayer) -> Mask:
        """Return the cells of a layer whose tiles are not drawn in play.

        Markers are left out, and so is ground that lies on other tiles. A feature in a wall is scenery.
        """
        if self._solid is None:
            return np.zeros(layer.cells.shape, np.bool_)
        roles = [tile.role if tile else "" for tile, _flips in layer.palette]
        markers = np.array([role in ROLES for role in roles])[layer.cells]
        features = np.array([role in FEATURE_ROLES for role in roles])[layer.cells]
        ground = np.array([written_ground(tile, layer) in self._grounds for tile, _flips in layer.palette])
        hidden: Mask = (
            markers & ~(features & self._solid) | ground[layer.cells] & self._drawn_on & ~self._solid
        )
        return hidden

    def _stamps(self, layer: ObjectLayer) -> tuple[Stamp, ...]:
        objects = [each for each in layer.objects if each.visible and not self._hides(each)]
        if layer.top_down:
            objects.sort(key=lambda each: each.shape.position[1])
        return tuple(
            self._stamp(each, each.tile, layer) for each in objects if each.tile and each.tile.frames
        )

    def _stamp(self, thing: MapObject, tile: SourceTile, layer: ObjectLayer) -> Stamp:
        *tint, opacity = layer.style.colour
        colour = _colour((*tint, opacity * thing.opacity))
        return replace(
            thing.stamp(tile),
            number=self._number(tile) | thing.flips,
            colour=colour,
            condition=thing.condition,
        )

    def _props(self, layer: Layer) -> Iterator[Prop]:
        """Yield the maker's own tiles with which a layer's doors, signs and the like were placed."""
        if self._level is None:
            return
        if isinstance(layer, ObjectLayer):
            for thing in layer.objects:
                if thing.tile and thing.visible and _is_prop(thing.role, thing.tile) and self._hides(thing):
                    cell = walls.cell_of(thing.shape, self._document)
                    yield Prop(thing.role, cell, self._stamp(thing, thing.tile, layer))
        elif isinstance(layer, TileLayer):
            for index, (tile, flips) in enumerate(layer.palette):
                if tile and _is_prop(tile.role, tile):
                    yield from self._painted_props(layer, index, tile, flips)

    def _painted_props(self, layer: TileLayer, index: int, tile: SourceTile, flips: int) -> Iterator[Prop]:
        (width, height), (dx, dy) = self._document.cell_size, walls.shift_of(layer, self._document)
        stamp = tile.stamp_on_grid((width, height), flips)
        stamp = replace(
            stamp,
            number=self._number(tile) | flips,
            colour=_colour(layer.style.colour),
            condition=layer.style.condition,
        )
        left, top = stamp.centre[0] + layer.style.offset[0], stamp.centre[1] + layer.style.offset[1]
        for y, x in np.argwhere(layer.cells == index).tolist():
            yield Prop(
                tile.role, (x + dx, y + dy), replace(stamp, centre=(left + x * width, top + y * height))
            )

    def _image_stamp(self, layer: ImageLayer, colour: Colour) -> Stamp:
        width, height = size = (layer.image.width, layer.image.height)
        whole = SourceTile([(Cutting(layer.image, 0, 0, width, height), 0)], size)
        left, top = layer.style.offset
        return Stamp(
            self._number(whole),
            (left + width / 2, top + height / 2),
            size,
            colour=colour,
            condition=layer.style.condition,
        )

    def _hides(self, thing: MapObject) -> bool:
        if self._level is None or thing.role not in ROLES:
            return False
        return thing.role not in FEATURE_ROLES or self._level.is_open(
            walls.cell_of(thing.shape, self._document)
        )

    def _number(self, tile: SourceTile) -> int:
        if tile not in self._numbers:
            frames = tuple(self._frame(cutting, milliseconds) for cutting, milliseconds in tile.frames)
            size, offset = tile.on_grid(self._document.cell_size)
            self._tiles.append(Tile(frames, offset, _light(tile.properties.get("light")), size))
            self._numbers[tile] = len(self._tiles)
        return self._numbers[tile]

    def _frame(self, cutting: Cutting, milliseconds: int) -> Frame:
        image = self._images.setdefault(cutting.image, len(self._images))
        return Frame(image, cutting.x, cutting.y, cutting.width, cutting.height, milliseconds)

    def _file(self, image: SourceImage) -> bytes:
        try:
            return image.as_file()
        except PartError as fault:
            self._report.error(self._document.place, str(fault))
            return b""


def _is_prop(role: str, tile: SourceTile) -> bool:
    return role in _PROP_ROLES and bool(tile.frames) and not is_stand_in(tile)


def _colour(fractions: tuple[float, ...]) -> Colour:
    red, green, blue, alpha = (round(255 * min(max(fraction, 0), 1)) for fraction in fractions)
    return red, green, blue, alpha


def _lamp(thing: MapObject) -> Lamp:
    colour = _light(thing.properties.get("colour")) or _light(thing.properties.get("color")) or _TORCHLIGHT
    radius = as_number(thing.properties.get("radius")) or _LAMP_RADIUS
    return Lamp(thing.shape.centre, colour, min(max(radius, 1), _WIDEST_LAMP), thing.condition)


def _light(value: object) -> tuple[int, int, int] | None:
    """Return the colour of a `light` property, which is a colour, or true for torchlight.

    Other games use the name for other things, which are ignored.
    """
    return _TORCHLIGHT if as_flag(value) else as_colour(value)
