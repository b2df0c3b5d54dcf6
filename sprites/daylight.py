"""Maps above ground have two tilesets, which are built here: that of daylight, and that of the inn."""

from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np
from PIL import Image

from game import paths
from game.level.drawing.theme import CORNERS, TILE_SIZE
from sprites import joins, tsx
from sprites.grids import read_parts
from sprites.palette import Grid, blank, overlay

FOLDERS = (paths.MAPS / "tilesets", paths.ADVENTURES / "a_slice_of_orange" / "tilesets")
FRAME_MILLISECONDS = 260

# The colours of a patch's edge, from the outside inward.
_SHORES = {"path": "Gt", "cobbles": "Fl", "water": "Fbai", "clover": "G"}
_HALF = TILE_SIZE // 2
_STRAIGHT = 0b0101, 0b1010


@dataclass
class Tile:
    drawing: Grid
    wall: str = ""
    """This is `solid` or `low` for a tile that stops feet, and empty for any other."""
    frames: list[int] = field(default_factory=list)


@dataclass
class Sheet:
    """The tiles by their ids. Those of a large drawing keep their places, so that it can be stamped whole."""

    tiles: dict[int, Tile] = field(default_factory=dict)
    ids: dict[str, list[list[int]]] = field(default_factory=dict)
    """The rows of ids of each drawing."""
    terrains: dict[str, tuple[str, dict[int, int]]] = field(default_factory=dict)
    """Each terrain's type in Tiled, and its tile for each set of joined corners or sides."""

    def add(self, frames: list[Grid], wall: str = "") -> list[list[int]]:
        """Cut a drawing into tiles, animate them if it has several frames, and return their ids."""
        placed = np.array([self._place(frame) for frame in frames])
        for ids in placed.reshape(len(frames), -1).T.tolist():
            self.tiles[ids[0]].frames = ids if len(ids) > 1 else []
            for tile_id in ids:
                self.tiles[tile_id].wall = wall
        rows: list[list[int]] = placed[0].tolist()
        return rows

    def _place(self, drawing: Grid) -> list[list[int]]:
        height, width = (length // TILE_SIZE for length in drawing.shape)
        ids = np.add.outer(np.arange(height) * tsx.COLUMNS, np.arange(width))
        while ids[0, 0] % tsx.COLUMNS + width > tsx.COLUMNS or not self.tiles.keys().isdisjoint(ids.flat):
            ids += 1
        for row_of_ids, strip in zip(ids.tolist(), np.vsplit(drawing, height), strict=True):
            self.tiles |= zip(row_of_ids, map(Tile, np.hsplit(strip, width)), strict=True)
        rows: list[list[int]] = ids.tolist()
        return rows


def daylight_files() -> dict[Path, Image.Image | str]:
    return _files_of("daylight", FOLDERS)


def inn_files() -> dict[Path, Image.Image | str]:
    return _files_of("inn", FOLDERS[:1])


def _files_of(name: str, folders: tuple[Path, ...]) -> dict[Path, Image.Image | str]:
    sheet = sheet_of(name)
    empty = Tile(blank(TILE_SIZE, TILE_SIZE))
    image = tsx.atlas([sheet.tiles.get(tile_id, empty).drawing for tile_id in range(max(sheet.tiles) + 1)])
    files: dict[str, Image.Image | str] = {"png": image, "tsx": tsx.text_of(_tileset(name, sheet, image))}
    return {folder / f"{name}.{suffix}": content for folder in folders for suffix, content in files.items()}


def sheet_of(tileset: str) -> Sheet:
    """Make the tiles of each drawing, in the way that the first part of its name asks for."""
    sheet = Sheet()
    for name, frames in read_parts(tileset).items():
        match name.split("/"):
            case ["floor", _]:
                sheet.ids[name] = [[sheet.add([variant])[0][0] for variant in frames]]
            case ["patch", terrain]:
                sheet.terrains[terrain] = "corner", _add_patch(sheet, terrain, frames)
            case ["line", terrain]:
                sheet.terrains[terrain] = "edge", _add_line(sheet, frames, is_fence=terrain == "fence")
            case ["tree", _]:
                sheet.ids[name] = sheet.add(frames)
                for tile_id in sheet.ids[name][-1]:
                    sheet.tiles[tile_id].wall = "solid"
            case [kind, _]:
                sheet.ids[name] = sheet.add(frames, "" if kind == "detail" else kind)
    return sheet


def _add_patch(sheet: Sheet, terrain: str, textures: list[Grid]) -> dict[int, int]:
    """Add a tile for each set of corners. Water stops feet where it covers half of a cell or more."""
    return {
        corners: sheet.add(
            [joins.patch(corners, texture, _SHORES[terrain]) for texture in textures],
            "low" if terrain == "water" and corners.bit_count() > 1 else "",
        )[0][0]
        for corners in range(1, 1 << len(CORNERS))
    }


def _add_line(sheet: Sheet, parts: list[Grid], is_fence: bool) -> dict[int, int]:
    """Add a tile for each set of sides. A fence is low, and has a post on its straight stretches too."""
    post, across, down = parts
    tiles = {}
    for sides in range(16):
        drawing = _runs(sides, across, down)
        if is_fence or sides not in _STRAIGHT:
            overlay(drawing, post, 0, 0)
        tiles[sides] = sheet.add([drawing], "low" if is_fence else "solid")[0][0]
    return tiles


def _runs(sides: int, across: Grid, down: Grid) -> Grid:
    """Draw a run from the middle to each side in the bits of `sides`: north, east, south and west."""
    tile = blank(TILE_SIZE, TILE_SIZE)
    runs = (
        (down[:_HALF], 0, 0),
        (across[:, _HALF:], _HALF, 0),
        (down[_HALF:], 0, _HALF),
        (across[:, :_HALF], 0, 0),
    )
    for bit, run in enumerate(runs):
        if sides >> bit & 1:
            overlay(tile, *run)
    return tile


def _tileset(title: str, sheet: Sheet, image: Image.Image) -> Element:
    root = tsx.tileset(title, image)
    for tile_id, tile in sorted(sheet.tiles.items()):
        if not (tile.wall or tile.frames):
            continue
        element = tsx.child(root, "tile", id=tile_id)
        if tile.wall:
            tsx.set_property(element, tile.wall, "bool", "true")
        if tile.frames:
            animation = tsx.child(element, "animation")
            for frame in tile.frames:
                tsx.child(animation, "frame", tileid=frame, duration=FRAME_MILLISECONDS)
    sets = tsx.child(root, "wangsets")
    for name, (kind, tiles) in sheet.terrains.items():
        terrain = tsx.child(sets, "wangset", name=name.title(), type=kind, tile=tiles[15])
        tsx.child(terrain, "wangcolor", name=name.title(), color="#fbc447", tile=tiles[15], probability=1)
        for join, tile_id in tiles.items():
            # Tiled lists a tile's sides and corners in turn, clockwise from its top.
            places = [
                f"{join >> bit & 1},0" if kind == "edge" else f"0,{join >> bit & 1}" for bit in range(4)
            ]
            if join:
                tsx.child(terrain, "wangtile", tileid=tile_id, wangid=",".join(places))
    return root
