"""These functions make small pictures of a place from its own tiles."""

from functools import cache, lru_cache

import arcade
from PIL import Image, ImageChops, ImageOps

from game.level.drawing.dress import picture_of
from game.level.drawing.painter import Painter
from game.level.drawing.theme import TILE_SIZE, image_path, load_theme
from game.level.model import Level
from game.tiled.atmosphere import as_colour
from game.ui import art

# A corner of a floor in each style of the generator. Only the middle of it is shown.
_CORNERS = {
    "rooms": ("###########", "###########", "##.......##", "...........", "##.......##", "##.......##"),
    "canals": ("###########", "###########", "...........", "...........", "###.....###", "###.....###"),
    "caves": ("###########", "###########", "###.....###", "#.........#", "..........#", "##......###"),
    "maze": ("###########", "###########", "..##.....#.", "..#......#.", "...........", "####...####"),
    "halls": ("###########", "###########", "...........", "..#.....#..", "...........", "..#.....#.."),
}
# The foot of the back wall lies this far down a picture of any size.
_WALL_SHARE = 0.45


@lru_cache(32)
def picture_of_place(theme: str, style: str, ambient: str, size: tuple[int, int]) -> arcade.Texture:
    """Return a corner of a place, which is bright in the middle and fades to its ambient light."""
    rows = _CORNERS.get(style, _CORNERS["rooms"])
    terrain = bytes(cell == "#" for row in rows for cell in row)
    whole = Painter(picture_of(Level(len(rows[0]), len(rows), terrain, theme=theme))).paint_all()
    left, top = (whole.width - size[0]) // 2, 2 * TILE_SIZE - round(size[1] * _WALL_SHARE)
    tiles = whole.crop((left, top, left + size[0], top + size[1])).convert("RGB")
    edge = as_colour(ambient) or load_theme(theme).ambient
    light = ImageOps.colorize(Image.radial_gradient("L").resize(size), "white", edge, blackpoint=110)
    return art.from_image(ImageChops.multiply(tiles, light).convert("RGBA"))


@cache
def flagstones(theme: str) -> list[arcade.Texture]:
    """Return the floor tiles of a theme, each as often as its weight."""
    textures = []
    with Image.open(image_path(theme)) as sheet:
        for tile, weight in load_theme(theme).floors.items():
            top, left = (TILE_SIZE * each for each in divmod(tile, sheet.width // TILE_SIZE))
            picture = sheet.crop((left, top, left + TILE_SIZE, top + TILE_SIZE)).convert("RGBA")
            textures += [art.from_image(picture)] * weight
    return textures
