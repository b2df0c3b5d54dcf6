"""Makes a small picture of a place from its own tiles."""

from functools import lru_cache

import arcade
from PIL import Image, ImageChops, ImageOps

from game.level.drawing.dress import picture_of
from game.level.drawing.painter import Painter
from game.level.drawing.theme import TILE_SIZE, load_theme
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
_TOP = TILE_SIZE + 2


@lru_cache(32)
def picture_of_place(theme: str, style: str, ambient: str, size: tuple[int, int]) -> arcade.Texture:
    """Return a corner of a place, which is bright in the middle and fades to its ambient light."""
    rows = _CORNERS.get(style, _CORNERS["rooms"])
    terrain = bytes(cell == "#" for row in rows for cell in row)
    whole = Painter(picture_of(Level(len(rows[0]), len(rows), terrain, theme=theme))).paint_all()
    left = (whole.width - size[0]) // 2
    tiles = whole.crop((left, _TOP, left + size[0], _TOP + size[1])).convert("RGB")
    edge = as_colour(ambient) or load_theme(theme).ambient
    light = ImageOps.colorize(Image.radial_gradient("L").resize(size), "white", edge, blackpoint=110)
    return art.from_image(ImageChops.multiply(tiles, light).convert("RGBA"))
