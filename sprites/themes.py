"""A theme's tiles are made from its drawn parts, and described to the game and to Tiled."""

import tomllib
from pathlib import Path
from xml.etree.ElementTree import Element

import msgspec
from PIL import Image

from game.level.drawing import theme as themes
from game.level.drawing.theme import (
    AROUND,
    CASTERS,
    CORNERS,
    ENCLOSED,
    TILE_SIZE,
    Choice,
    PitTiles,
    Theme,
    plain_join,
)
from game.level.picture import Frame, Tile
from sprites import joins, tsx
from sprites.grids import PARTS, Sprites, read_parts
from sprites.palette import Grid, blank, overlay

COMMON, RARE = 12, 1
FLAME_MILLISECONDS, FLOW_MILLISECONDS = 130, 280
FULL_PATCH = (1 << len(CORNERS)) - 1

Light = tuple[int, int, int]


class Style(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A theme's table in `parts/themes.toml`."""

    light: Light
    ambient: Light
    shore: str
    rough: bool = False


class _Cutter:
    """Collects drawings and gives each its tile id."""

    def __init__(self) -> None:
        self.drawings: list[Grid] = []
        self.tiles: list[Tile] = []

    def add(self, frames: list[Grid], light: Light | None = None) -> int:
        """The id of a new tile. The later frames of an animation take the ids after it."""
        first = len(self.tiles)
        pace = 0 if len(frames) == 1 else FLAME_MILLISECONDS if light else FLOW_MILLISECONDS
        ids = range(first, first + len(frames))
        self.drawings += frames
        self.tiles.append(Tile(tuple(_frame(tile_id, pace) for tile_id in ids), light=light))
        self.tiles += [Tile((_frame(tile_id, 0),)) for tile_id in ids[1:]]
        return first

    def variants(self, drawings: list[Grid], weight: int = 1) -> Choice:
        return {self.add([drawing]): weight for drawing in drawings}

    def decor(self, parts: Sprites, prefix: str, light: Light | None = None) -> Choice:
        return {
            self.add([_in_cell(frame, prefix) for frame in frames], light): 1
            for name, frames in parts.items()
            if name.startswith(prefix)
        }


def theme_files(name: str) -> dict[Path, Image.Image | str]:
    styles = tomllib.loads((PARTS / "themes.toml").read_text("utf-8"))
    cutter = _Cutter()
    theme = _cut(cutter, read_parts(name), msgspec.convert(styles[name], Style))
    image = tsx.atlas(cutter.drawings)
    return {
        themes.image_path(name): image,
        themes.tileset_path(name): tsx.text_of(_tileset(name, theme, image)),
        themes.index_path(name): msgspec.json.encode(theme).decode() + "\n",
    }


def _cut(cutter: _Cutter, parts: Sprites, style: Style) -> Theme:
    # Ids follow this order, and maps refer to them. Decor comes last, so that more can be added.
    floors = cutter.variants(parts["floor"], COMMON) | cutter.variants(parts["floor_rare"], RARE)
    walls = {
        join: cutter.variants(_walls(join, parts, style))
        for join in sorted({plain_join(join) for join in range(ENCLOSED + 1)})
    }
    patches = {
        corners: {cutter.add([joins.patch(corners, frame, style.shore) for frame in parts["patch"]]): 1}
        for corners in range(1, FULL_PATCH + 1)
    }
    shadows = {casters: cutter.variants([joins.shadow(casters)]) for casters in range(1, 1 << len(CASTERS))}
    torches = cutter.decor(parts, "torch/", style.light)
    hangings, litter, nooks = (cutter.decor(parts, prefix) for prefix in ("hanging/", "litter/", "nook/"))
    pits = _pits(cutter, parts) if "pit" in parts else None
    spare = tsx.whole_rows(len(cutter.tiles)) - len(cutter.tiles)
    cutter.variants([blank(TILE_SIZE, TILE_SIZE)] * spare)
    tiles = tuple(cutter.tiles)
    return Theme(
        tiles, floors, walls, patches, shadows, torches, hangings, litter, nooks, style.ambient, pits
    )


def _pits(cutter: _Cutter, parts: Sprites) -> PitTiles:
    sides = range(1, 1 << len(CORNERS))
    return PitTiles(
        depths=cutter.variants(parts["pit"], COMMON // 3) | {cutter.add(parts["wind"]): RARE},
        edges={each: cutter.variants([joins.pit_edge(each, parts["cliff"][0])]) for each in sides},
        planks=(cutter.variants(parts["bridge"]), cutter.variants([each.T for each in parts["bridge"]])),
        ropes={each: cutter.variants([joins.ropes(each, parts["rope"][0])]) for each in sides},
    )


def _walls(join: int, parts: Sprites, style: Style) -> list[Grid]:
    if join == 0:
        return [joins.grounded(pillar) for pillar in parts["pillar"]]
    textures = list(zip(parts["top"], parts["face"], strict=True))
    if join == ENCLOSED:
        textures = textures[:1]
    return [joins.wall(join, top, face, style.rough) for top, face in textures]


def _frame(tile_id: int, milliseconds: int) -> Frame:
    return Frame(0, *tsx.place_of(tile_id), TILE_SIZE, TILE_SIZE, milliseconds)


def _in_cell(drawing: Grid, prefix: str) -> Grid:
    """A small drawing in its place: litter in the middle, nooks top left, and the rest at a wall's foot."""
    spare_y, spare_x = (TILE_SIZE - length for length in drawing.shape)
    places = {"litter/": (spare_x // 2, spare_y // 2), "nook/": (0, 0)}
    cell = blank(TILE_SIZE, TILE_SIZE)
    overlay(cell, drawing, *places.get(prefix, (spare_x // 2, spare_y)))
    return cell


def _tileset(name: str, theme: Theme, image: Image.Image) -> Element:
    root = tsx.tileset(name, image)
    solid = {tile_id for choice in theme.walls.values() for tile_id in choice}
    for tile_id, tile in enumerate(theme.tiles):
        element = tsx.child(root, "tile", id=tile_id)
        if tile_id in theme.floors:
            element.set("probability", str(theme.floors[tile_id]))
        if tile_id in solid:
            tsx.set_property(element, "solid", "bool", "true")
        if theme.pits and tile_id in theme.pits.depths:
            tsx.set_property(element, "low", "bool", "true")
        if tile.light:
            tsx.set_property(element, "light", "color", f"#ff{bytes(tile.light).hex()}")
        if len(tile.frames) > 1:
            animation = tsx.child(element, "animation")
            for step, frame in enumerate(tile.frames):
                tsx.child(animation, "frame", tileid=tile_id + step, duration=frame.milliseconds)
        if len(element) == 0 and tile_id not in theme.floors:
            root.remove(element)

    sets = tsx.child(root, "wangsets")
    _terrain(sets, "Walls", "mixed", "#e5472f", {join: ids for join, ids in theme.walls.items() if join})
    _terrain(sets, "Floor", "corner", "#fbc447", {_corner_join(FULL_PATCH): theme.floors})
    _terrain(sets, "Patches", "corner", "#3f9bd1", {_corner_join(c): ids for c, ids in theme.patches.items()})
    return root


def _corner_join(corners: int) -> int:
    """Corners are the odd places among the eight around a tile."""
    return sum((corners >> bit & 1) << 2 * bit + 1 for bit in range(len(CORNERS)))


def _terrain(sets: Element, name: str, kind: str, colour: str, choices: dict[int, Choice]) -> None:
    icon = min(choices[min(choices)])
    terrain = tsx.child(sets, "wangset", name=name, type=kind, tile=icon)
    tsx.child(terrain, "wangcolor", name=name, color=colour, tile=icon, probability=1)
    for join, choice in choices.items():
        wang_id = ",".join(str(join >> bit & 1) for bit in range(len(AROUND)))
        for tile_id in choice:
            tsx.child(terrain, "wangtile", tileid=tile_id, wangid=wang_id)
