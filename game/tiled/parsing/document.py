"""A document is a map as Tiled sees it, with every file that it names. It has no meaning for the game yet."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pytiled_parser as tiled
from numpy.typing import NDArray

from game.flags import joined_condition
from game.i18n import _
from game.level.model import Cell
from game.level.picture import FLIPS, NUMBER_MASK
from game.problems import Place, shortened
from game.tiled.parsing import grid, limits, repair
from game.tiled.parsing.cells import Gids
from game.tiled.parsing.files import Files, Raw
from game.tiled.parsing.images import SourceImage
from game.tiled.parsing.layers import Heading, Style, headings
from game.tiled.parsing.objects import MapObject, ObjectReader
from game.tiled.parsing.references import name_references
from game.tiled.parsing.tilesets import Library, SharedFiles, SourceTile, TileIndex, unknown_tile
from game.tiled.problems import PartError, Report
from game.tiled.properties import Properties, normal

# A layer of nonsense has a different unknown id in every cell.
_UNKNOWN_IDS_LISTED = 20


@dataclass(frozen=True)
class Layer:
    name: str
    place: Place
    style: Style
    properties: Properties


@dataclass(frozen=True)
class TileLayer(Layer):
    palette: list[tuple[SourceTile | None, int]]
    """This lists each different thing in the layer: a tile or nothing, with its flip bits."""
    cells: NDArray[np.unsignedinteger]
    """These are indexes of the palette, [y, x]. What is worked out for the palette serves every cell."""


@dataclass(frozen=True)
class ObjectLayer(Layer):
    objects: list[MapObject]
    top_down: bool


@dataclass(frozen=True)
class ImageLayer(Layer):
    image: SourceImage
    repeat: tuple[bool, bool]


@dataclass(frozen=True)
class Document:
    """Cells and pixels in it count from its top left, which Tiled calls `origin`."""

    path: Path
    place: Place
    columns: int
    rows: int
    origin: Cell
    cell_size: tuple[int, int]
    render_order: str
    properties: Properties
    layers: list[Layer]
    parallax_origin: tuple[float, float]
    pictures: dict[str, SourceImage]
    """This holds the images that endings name, by the text of their `picture` properties."""


def read_document(
    path: Path, files: Files, report: Report, place: Place, opened: SharedFiles | None = None
) -> Document:
    """Read what can be read, and report the rest. Raises only if there is no map to speak of."""
    raw = files.document(path)
    header = _header(raw)
    cell_size = width, height = header["tilewidth"], header["tileheight"]
    library = Library(files, report, path.parent, opened or SharedFiles())
    found = headings(raw, path.parent, library.defaults, report, place)
    patches = _patches(found, header, report)
    box = grid.Box(0, 0, header["width"], header["height"])
    if header["infinite"]:
        offsets = [(each.style.offset[0] / width, each.style.offset[1] / height) for each in found]
        box = grid.box_around((patch, offsets[at]) for at, layer in patches.items() for patch in layer)
        limits.check_size(box.width, box.height)
    limits.check_cells(box.width * box.height * len(patches))

    tiles = library.index(repair.records(raw, "tilesets"), path.parent, place)
    objects = ObjectReader(library, tiles, path.parent)
    layers: list[Layer] = []
    for position, heading in enumerate(found):
        with report.part(heading.place):
            if position in patches:
                gids = grid.assembled(patches.pop(position), box)
                layers.append(_tile_layer(heading, gids, tiles, box.origin, report))
                continue
            x, y = heading.style.offset
            style = replace(heading.style, offset=(x - box.x * cell_size[0], y - box.y * cell_size[1]))
            if layer := _free_layer(replace(heading, style=style), objects, library, path.parent):
                layers.append(layer)
    things = [each for layer in layers if isinstance(layer, ObjectLayer) for each in layer.objects]
    name_references(things, report)
    pictures = {}
    for thing in things:
        if thing.properties.get("ending") and (name := str(thing.properties.get("picture") or "")):
            with report.part(thing.place):
                if image := library.images.of({"image": name}, path.parent, None):
                    pictures[name] = image
    properties = library.defaults.under("map", repair.text(raw, "class"), repair.properties(raw, path.parent))
    x, y = repair.fields(raw, repair.PARALLAX_ORIGIN).values()
    in_line = (x - box.x * width, y - box.y * height)
    order = header["renderorder"]
    return Document(
        path,
        place,
        box.width,
        box.height,
        box.origin,
        cell_size,
        order,
        properties,
        layers,
        in_line,
        pictures,
    )


def _check_is_map(raw: Raw) -> None:
    # Old JSON files do not say what they are.
    match raw:
        case {"layers": _layers} if raw.get("type", "map") == "map":
            return
        case {"type": "template"} | {"object": dict()}:
            raise PartError(_("This is a template of one object, not a map. Choose a map that uses it."))
        case {"type": "tileset"} | {"tilewidth": int(), "name": str()}:
            raise PartError(_("This is a tileset, not a map. Choose a map that uses it."))
    raise PartError(_("This is not a map. Choose a map that Tiled saved, such as a .tmx or .tmj file."))


def _header(raw: Raw) -> Raw:
    _check_is_map(raw)
    header = repair.fields(raw, repair.MAP)
    if normal(header["orientation"]) != "orthogonal":
        message = _(
            "The map is {orientation}, and only orthogonal maps can be played. Make an orthogonal one."
        )
        raise PartError(message.format(orientation=shortened(header["orientation"])))
    sizes = ["tilewidth", "tileheight"]
    if not header["infinite"]:
        limits.check_size(header["width"], header["height"])
        sizes += ["width", "height"]
    for name in sizes:
        if not 0 < header[name] <= limits.MAX_IMAGE_SIDE:
            raise repair.bad_field(name, raw.get(name, ""))
    return header


def _patches(found: list[Heading], header: Raw, report: Report) -> dict[int, list[grid.Patch]]:
    """Return the cells of each tile layer, by its position. They are all counted before any is decoded."""
    blocks, patches = {}, {}
    for position, heading in enumerate(found):
        if isinstance(heading.parsed, tiled.TileLayer):
            with report.part(heading.place):
                blocks[position] = grid.blocks(heading.raw, header)
    limits.check_cells(sum(box.width * box.height for layer in blocks.values() for box, _data in layer))
    for position, layer in blocks.items():
        with report.part(found[position].place):
            patches[position] = grid.decoded(found[position].raw, layer)
    return patches


def _tile_layer(heading: Heading, gids: Gids, tiles: TileIndex, origin: Cell, report: Report) -> TileLayer:
    different = np.unique(gids)
    palette: list[tuple[SourceTile | None, int]] = []
    unknown, stand_in = [], SourceTile()
    for gid in different.tolist():
        tile = None
        if gid & NUMBER_MASK and not (tile := tiles.find(gid)):
            unknown.append(gid)
            tile = stand_in
        palette.append((tile, gid & FLIPS))
    for gid in unknown[:_UNKNOWN_IDS_LISTED]:
        y, x = divmod(int((gids == gid).argmax()), gids.shape[1])
        report.error(heading.place.cell((x, y), origin), unknown_tile(gid))
    cells = np.searchsorted(different, gids).astype(np.min_scalar_type(len(palette)))
    return TileLayer(heading.parsed.name, heading.place, heading.style, heading.properties, palette, cells)


def _free_layer(heading: Heading, objects: ObjectReader, library: Library, folder: Path) -> Layer | None:
    """Return an object layer or an image layer."""
    parsed, place, style = heading.parsed, heading.place, heading.style
    if isinstance(parsed, tiled.ObjectLayer):
        moved = [
            replace(
                each,
                shape=each.shape.moved(style.offset),
                condition=joined_condition(style.condition, *map(each.properties.get, ("needs", "unless"))),
            )
            for each in objects.read(heading.raw, place)
        ]
        return ObjectLayer(
            parsed.name, place, style, heading.properties, moved, top_down=parsed.draw_order != "index"
        )
    if isinstance(parsed, tiled.ImageLayer) and (
        image := library.images.of(heading.raw, folder, parsed.transparent_color)
    ):
        return ImageLayer(
            parsed.name, place, style, heading.properties, image, (parsed.repeat_x, parsed.repeat_y)
        )
    return None
