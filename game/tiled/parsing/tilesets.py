"""This module reads tilesets, and finds the tile that an id stands for."""

from bisect import bisect_right
from dataclasses import dataclass, field
from functools import lru_cache
from os.path import exists
from pathlib import Path
from typing import NamedTuple

import pytiled_parser as tiled

from game import paths
from game.i18n import _
from game.level.picture import FLIP_DIAGONAL, NUMBER_MASK, Stamp
from game.problems import Place, shortened
from game.tiled.parsing import repair
from game.tiled.parsing.files import Files, Raw, RememberedRaw, locate
from game.tiled.parsing.images import Images, SourceImage, names_an_image
from game.tiled.parsing.project import Defaults, read_defaults
from game.tiled.parsing.shapes import Point, Shape, shape_of
from game.tiled.problems import PartError, Report
from game.tiled.properties import Properties, normal

# How far across and down its box a tile object's position is.
_ALIGNMENTS = {
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip


@dataclass(frozen=True)
class Cutting:
    """A cutting is a rectangle of an image."""

    image: SourceImage
    x: int
    y: int
    width: int
    height: int


@dataclass(eq=False)
class SourceTile:
    """This holds all that a tileset says about one tile.

    With no arguments, it stands in for one that is lost.
    """

    frames: list[tuple[Cutting, int]] = field(default_factory=list)
    """Each frame comes with the milliseconds for which it is shown."""
    size: Point = (1, 1)
    offset: Point = (0, 0)
    alignment: Point = _ALIGNMENTS["bottomleft"]
    fills_cell: bool = False
    keeps_aspect: bool = False
    role: str = ""
    properties: Properties = field(default_factory=dict)
    own_properties: Properties = field(default_factory=dict)
    """These lack the defaults of the tile's class. An object that shows the tile inherits them."""
    collision: list[Shape] = field(default_factory=list)

    def fitted(self, box: Point) -> tuple[Point, Point]:
        """Return the tile's size when it is drawn into a box, and how far its centre is from the box's."""
        across, down = box[0] / self.size[0], box[1] / self.size[1]
        if self.keeps_aspect:
            across = down = min(across, down)
        return (self.size[0] * across, self.size[1] * down), (self.offset[0] * across, self.offset[1] * down)

    def on_grid(self, cell_size: tuple[int, int]) -> tuple[Point, Point]:
        """Return the tile's size on a tile layer, and how far its bottom left corner is from its cell's."""
        box = cell_size if self.fills_cell else self.size
        (width, height), (dx, dy) = self.fitted(box)
        return (width, height), (dx + (box[0] - width) / 2, dy - (box[1] - height) / 2)

    def stamp_on_grid(self, cell_size: tuple[int, int], flips: int) -> Stamp:
        """Return where the tile is drawn for cell (0, 0) of a tile layer.

        The stamp's number is only its flips.
        """
        (width, height), (dx, dy) = self.on_grid(cell_size)
        if flips & FLIP_DIAGONAL:
            width, height = height, width
        return Stamp(flips, (dx + width / 2, dy + cell_size[1] - height / 2), (width, height))


class _Contents(NamedTuple):
    """This is what a tileset's file says, wherever it lies."""

    parsed: tiled.Tileset
    described: dict[int, Raw]
    with_images: dict[int, Raw]
    collisions: dict[int, list[Shape]]


def _contents(raw: Raw) -> _Contents:
    parsed, described = repair.tileset(raw), repair.tiles(raw)
    with_images = {number: tile for number, tile in described.items() if tile.keys() & {"image", "imagedata"}}
    collisions = {number: _collision(tile) for number, tile in described.items()}
    return _Contents(parsed, described, with_images, collisions)


# Maps share their tilesets, and checking every tile takes as long as all the rest of a small map.
_remembered_contents = lru_cache(16)(_contents)


class Tileset:
    def __init__(self, raw: Raw, folder: Path, library: "Library", place: Place) -> None:
        images, report, self._defaults = library.images, library.report, library.defaults
        contents = _remembered_contents(raw) if isinstance(raw, RememberedRaw) else _contents(raw)
        self._parsed = parsed = contents.parsed
        self._described, self._collisions, self._folder = contents.described, contents.collisions, folder
        self._made: dict[int, SourceTile | None] = {}
        self._report, self._place = report, place
        self._lacks_sheet = False
        self._faults: dict[int, str] = {}
        if names_an_image(raw) and not (parsed.tile_width and parsed.tile_height):
            raise repair.bad_field("tileheight" if parsed.tile_width else "tilewidth", 0)
        try:
            self._sheet = images.of(raw, folder, parsed.transparent_color)
        except PartError as fault:
            # The tiles still mean what they did, so the rest of the map can be checked.
            self._sheet, self._lacks_sheet = None, True
            report.error(place, str(fault))
        self._own_images: dict[int, SourceImage | None] = {}
        for number, tile in contents.with_images.items():
            try:
                self._own_images[number] = images.of(tile, folder, parsed.transparent_color)
            except PartError as fault:
                # Collections gather dead entries over the years. One is an error only if the map uses it.
                self._faults[number] = str(fault)
                report.warn(place, str(fault))

    def tile(self, number: int) -> SourceTile | None:
        if number not in self._made:
            self._made[number] = self._make(number)
        return self._made[number]

    def _make(self, number: int) -> SourceTile | None:
        parsed, still = self._parsed, self._cutting(number)
        if not (still or self._lacks_sheet or number in self._described):
            return None
        described = self._description(number)
        animation = [(self._cutting(frame.tile_id), frame.duration) for frame in described.animation or ()]
        frames = [(cutting, max(duration, 0)) for cutting, duration in animation if cutting]
        properties = repair.located(described.properties or {}, self._folder)
        return SourceTile(
            frames=frames or ([(still, 0)] if still else []),
            size=(still.width, still.height) if still else (parsed.tile_width or 1, parsed.tile_height or 1),
            offset=parsed.tile_offset or (0, 0),
            alignment=_ALIGNMENTS.get(parsed.alignment or "", _ALIGNMENTS["bottomleft"]),
            fills_cell=parsed.tile_render_size == "grid",
            keeps_aspect=parsed.fill_mode == "preserve-aspect-fit",
            role=normal(described.class_ or ""),
            properties=self._defaults.under("tile", described.class_ or "", properties),
            own_properties=properties,
            collision=self._collisions.get(number, []),
        )

    def _description(self, number: int) -> tiled.Tile:
        return (self._parsed.tiles or {}).get(number) or tiled.Tile(id=number)

    def _cutting(self, number: int) -> Cutting | None:
        if number in self._faults:
            self._report.error(self._place, self._faults[number])
        if image := self._own_images.get(number):
            part = self._description(number)
            x, y = min(max(part.x, 0), image.width - 1), min(max(part.y, 0), image.height - 1)
            width = min(part.width if part.width > 0 else image.width, image.width - x)
            height = min(part.height if part.height > 0 else image.height, image.height - y)
            return Cutting(image, x, y, width, height)
        if not self._sheet:
            return None
        parsed = self._parsed
        across, down = parsed.tile_width + parsed.spacing, parsed.tile_height + parsed.spacing
        columns = max((self._sheet.width - parsed.margin + parsed.spacing) // across, 0)
        rows = max((self._sheet.height - parsed.margin + parsed.spacing) // down, 0)
        if not 0 <= number < columns * rows:
            return None
        row, column = divmod(number, columns)
        x, y = parsed.margin + column * across, parsed.margin + row * down
        return Cutting(self._sheet, x, y, parsed.tile_width, parsed.tile_height)


class TileIndex:
    """This holds a map's or a template's tilesets, by the first id of each. One that is lost is None."""

    def __init__(self, tilesets: dict[int, Tileset | None]) -> None:
        self._tilesets = tilesets
        self._first_ids = sorted(tilesets)
        self._lost_tile = SourceTile()

    def find(self, gid: int) -> SourceTile | None:
        number = gid & NUMBER_MASK
        if not (position := bisect_right(self._first_ids, number)):
            return None
        first = self._first_ids[position - 1]
        tileset = self._tilesets[first]
        return tileset.tile(number - first) if tileset else self._lost_tile


@dataclass
class SharedFiles:
    """Maps of one folder that share this read each file once, and only the first lists its faults."""

    tilesets: dict[Path, Tileset | None] = field(default_factory=dict)
    defaults: Defaults | None = None


class Library:
    """A library opens the tilesets and images that a map and its templates name, each of them once."""

    def __init__(self, files: Files, report: Report, folder: Path, opened: SharedFiles) -> None:
        if opened.defaults is None:
            opened.defaults = read_defaults(folder, files, report)
        self.files = files
        self.images = Images(files)
        self.report = report
        self.defaults = opened.defaults
        self._external = opened.tilesets

    def index(self, entries: list[Raw], folder: Path, place: Place) -> TileIndex:
        tilesets: dict[int, Tileset | None] = {}
        for entry in entries:
            name = shortened(entry.get("source") or entry.get("name", ""))
            here = place.within(_("tileset “{name}”").format(name=name))
            with self.report.part(here):
                first = repair.fields(entry, {"firstgid": 1})["firstgid"]
                tilesets[first] = None  # and so it stays, if opening it fails
                tilesets[first] = self._open(entry, folder, here)
        return TileIndex(tilesets)

    def _open(self, entry: Raw, folder: Path, place: Place) -> Tileset | None:
        if not (source := repair.text(entry, "source")):
            return Tileset(entry, folder, self, place)
        path = self._own_or_shipped(locate(source, folder), place)
        if path not in self._external:
            self._external[path] = None
            raw = self.files.document(path)
            if raw.get("type", "tileset") != "tileset" or not ("tilewidth" in raw or "tiles" in raw):
                raise PartError(_("{path} is not a tileset. Correct the path.").format(path=path))
            self._external[path] = Tileset(raw, path.parent, self, place)
        return self._external[path]

    def _own_or_shipped(self, path: Path, place: Place) -> Path:
        """Return a tileset's path, or the game's copy of it, since a map is often sent without those."""
        own = paths.MAPS.joinpath(*path.parts[-2:])
        if exists(path) or path.parent.name != "tilesets" or not (exists(own) and self.files.may_read(own)):
            return path
        self.files.asked_for[path] = None
        message = _("The file {path} is missing, so the game's own tileset of that name is used.")
        self.report.warn(place, message.format(path=path))
        return own


def unknown_tile(gid: int) -> str:
    message = _("The tile id {id} is in no tileset. Erase that tile, or restore its tileset.")
    return message.format(id=gid & NUMBER_MASK)


def _collision(tile: Raw) -> list[Shape]:
    objects = repair.records(repair.record(tile, "objectgroup"), "objects")
    return [shape_of(repair.tiled_object(raw), capsule=bool(raw.get("capsule"))) for raw in objects]
