"""A map's layers become sprite lists, at a cost that depends on the view and not on the map's size.

The lists hold the tiles of the chunks in and around the view. A chunk is built when it first comes near,
and dropped when it is far away. The textures have an atlas of their own, which goes with the level.
"""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count, product

import arcade

from game.level.drawing.painter import Painter
from game.level.drawing.placement import Area, Order, frame_at, tile_of, whole_pixels
from game.level.drawing.theme import TILE_SIZE
from game.level.picture import FLIPS, Frame, Stamp, StampLayer, Tile
from game.ui import art
from game.ui.rendering.backdrop import Backdrop, Point
from game.ui.rendering.camera import Camera
from game.ui.throttle import Throttle

_CHUNK = 4
_ANIMATIONS_A_SECOND = 30
# A map past any of these is painted, a chunk to a sprite. Tile by tile it would overflow the atlas or crawl.
_MOST_LAYERS, _MOST_TEXTURES, _MOST_PIXELS, _LONGEST_SIDE = 24, 6000, 1 << 23, 2048

# A layer's index and a tile's place in its drawing order.
_Key = tuple[int, Order]


def map_layers(painter: Painter, see_through: bool, blend: str) -> "MapLayers":
    """Return the sprites of a picture. `blend` is the mode in which they together go over the screen."""
    return (TileLayers if _suits_sprites(painter) else PaintedLayers)(painter, see_through, blend)


def _suits_sprites(painter: Painter) -> bool:
    picture, (width, height) = painter.picture, painter.picture.cell_size
    numbers = {number for layer in painter.layers for number in layer.different}
    frames = [frame for number in numbers for frame in tile_of(picture, number).frames]
    free = [(stamp, each) for each in picture.layers if isinstance(each, StampLayer) for stamp in each.stamps]
    return (
        len(picture.layers) <= _MOST_LAYERS
        and all(layer.look.blend == "normal" for layer in picture.layers)
        and len(frames) <= _MOST_TEXTURES
        and sum(frame.width * frame.height for frame in frames) <= _MOST_PIXELS
        and all(max(frame.width, frame.height) <= _LONGEST_SIDE for frame in frames)
        # Wallpaper finer than a cell would take too many sprites, and no sprite can be sheared.
        and not any(any(layer.repeat) and min(stamp.size) < min(width, height) for stamp, layer in free)
        and not any(stamp.angle and width != height for stamp, _layer in free)
    )


class MapLayers(ABC):
    """This class builds and drops chunks as the view moves. A subclass decides what a chunk is made of."""

    def __init__(self, painter: Painter, names: list[str], see_through: bool, blend: str) -> None:
        self.painter = painter
        self._atlas = arcade.DefaultTextureAtlas((512, 512))
        self._lists = [arcade.SpriteList[arcade.BasicSprite](atlas=self._atlas) for _name in names]
        # Tiled lets layers share a name.
        names = [f"map/{name}" + (f"/{i}" if names.count(name) > 1 else "") for i, name in enumerate(names)]
        self.lists = dict(zip(names, self._lists, strict=True))
        self._backdrop = Backdrop(self._lists, self._atlas, painter.cell_size, see_through, blend)
        self._chunks: set[Area] = set()
        self._view: Area | None = None
        self._ahead: list[Area] = []
        """These chunks next to the view have yet to be built."""
        self._serials = map(str, count())

    def draw(self, camera: Camera, seconds: float, shift: Point, gaps: Sequence[Point] = ()) -> None:
        (left, top, right, bottom), (dx, dy) = camera.view, shift
        view = Area(
            math.floor(left - dx), math.floor(top - dy), math.ceil(right - dx), math.ceil(bottom - dy)
        )
        due = self._follow(view) if view != self._view else []
        # Building one chunk a frame ahead of the view keeps up with a walk, so a whole row is seldom due.
        if not due and self._ahead:
            due = [self._ahead.pop()]
        for area in due:
            self._chunks.add(area)
            self._build(area, seconds)
        has_changed = self._refresh(seconds) or any(map(self._backdrop.shows, due))
        self._backdrop.draw(camera, has_changed, shift, gaps)

    def _follow(self, view: Area) -> list[Area]:
        """Drop the chunks that are far from a new view, and return those in it that are missing."""
        for far in self._chunks.difference(self._around(view, 2)):
            self._chunks.remove(far)
            self._drop(far)
        missing = self._missing(view, 0)
        self._view, self._ahead = view, [area for area in self._missing(view, 1) if area not in missing]
        return missing

    def close(self) -> None:
        self._backdrop.close()
        for sprites in self._lists:
            sprites.clear()

    def _missing(self, view: Area, margin: int) -> list[Area]:
        return [area for area in self._around(view, margin) if area not in self._chunks]

    def _around(self, view: Area, margin: int) -> Iterator[Area]:
        columns, rows = self.painter.picture.columns, self.painter.picture.rows
        left, top = (max((edge - margin) // _CHUNK * _CHUNK, 0) for edge in view[:2])
        right, bottom = min(view.right + margin, columns), min(view.bottom + margin, rows)
        for y, x in product(range(top, bottom, _CHUNK), range(left, right, _CHUNK)):
            yield Area(x, y, min(x + _CHUNK, columns), min(y + _CHUNK, rows))

    @abstractmethod
    def _build(self, area: Area, seconds: float) -> None: ...

    @abstractmethod
    def _drop(self, area: Area) -> None: ...

    @abstractmethod
    def _refresh(self, seconds: float) -> bool:
        """Put the sprites in order and at their frames, and say whether any frame changed."""


class TileLayers(MapLayers):
    """Each tile has a sprite. One that reaches into several chunks lasts as long as any of them."""

    def __init__(self, painter: Painter, see_through: bool, blend: str) -> None:
        super().__init__(painter, [layer.name for layer in painter.picture.layers], see_through, blend)
        self._textures: dict[tuple[Frame, int], arcade.Texture] = {}
        self._keys_in: dict[Area, list[_Key]] = {}
        self._uses = Counter[_Key]()
        self._sprite_of: dict[_Key, arcade.BasicSprite] = {}
        self._order_of: dict[arcade.BasicSprite, Order] = {}
        self._animated: dict[arcade.BasicSprite, int] = {}
        self._unsorted: set[int] = set()
        self._frames: dict[int, Frame] = {}
        """This gives the frame that each animated tile is showing."""
        self._throttle = Throttle(_ANIMATIONS_A_SECOND)

    def _build(self, area: Area, seconds: float) -> None:
        keys = self._keys_in[area] = []
        for index, layer in enumerate(self.painter.layers):
            for order, stamp in layer.stamps(area):
                keys.append(key := (index, order))
                if key not in self._sprite_of:
                    sprite = self._sprite_of[key] = self._sprite(stamp, seconds)
                    self._order_of[sprite] = order
                    self._lists[index].append(sprite)
                    if not layer.keeps_to_cells:
                        self._unsorted.add(index)
        self._uses.update(keys)

    def _drop(self, area: Area) -> None:
        for key in self._keys_in.pop(area):
            self._uses[key] -= 1
            if not self._uses[key]:
                sprite = self._sprite_of.pop(key)
                del self._uses[key], self._order_of[sprite]
                self._animated.pop(sprite, None)
                sprite.remove_from_sprite_lists()

    def _refresh(self, seconds: float) -> bool:
        while self._unsorted:
            self._lists[self._unsorted.pop()].sort(key=self._order_of.get)
        if not self._animated or not self._throttle.take_turn(seconds):
            return False
        picture = self.painter.picture
        frames = {
            number: frame_at(tile_of(picture, number), seconds) for number in set(self._animated.values())
        }
        if frames == self._frames:
            return False
        self._frames = frames
        textures = {number: self._texture(number, seconds) for number in frames}
        stale = [
            sprite for sprite, number in self._animated.items() if sprite.texture is not textures[number]
        ]
        for sprite in stale:
            # Frames may differ in size, and each fills the same box.
            sprite.texture, sprite.size = textures[self._animated[sprite]], (sprite.width, sprite.height)
        return bool(stale)

    def _sprite(self, stamp: Stamp, seconds: float) -> arcade.BasicSprite:
        picture, texture = self.painter.picture, self._texture(stamp.number, seconds)
        across, down = (TILE_SIZE / side for side in picture.cell_size)
        (x, y), (width, height) = (stamp.centre, stamp.size) if stamp.angle else whole_pixels(stamp)
        place = (width * across / texture.width, height * down / texture.height), x * across, -y * down
        sprite = (
            arcade.Sprite(texture, *place, stamp.angle)
            if stamp.angle
            else arcade.BasicSprite(texture, *place)
        )
        sprite.color = stamp.colour
        if len(tile_of(picture, stamp.number).frames) > 1:
            self._animated[sprite] = stamp.number
        return sprite

    def _texture(self, number: int, seconds: float) -> arcade.Texture:
        key = frame_at(tile_of(self.painter.picture, number), seconds), number & FLIPS
        if key not in self._textures:
            self._textures[key] = art.from_image(self.painter.tile_image(*key), next(self._serials))
        return self._textures[key]


class PaintedLayers(MapLayers):
    """Each chunk has one sprite, with every layer painted into it."""

    def __init__(self, painter: Painter, see_through: bool, blend: str) -> None:
        super().__init__(painter, ["painted"], see_through, blend)
        self._sprite_of: dict[Area, arcade.BasicSprite] = {}
        self._frames_in: dict[Area, dict[Tile, Frame]] = {}

    def _build(self, area: Area, seconds: float) -> None:
        picture, (left, top, right, bottom) = self.painter.picture, (TILE_SIZE * edge for edge in area)
        texture = art.from_image(self.painter.paint(area, seconds), next(self._serials))
        sprite = self._sprite_of[area] = arcade.BasicSprite(texture)
        sprite.size, sprite.position = (right - left, bottom - top), ((left + right) / 2, -(top + bottom) / 2)
        self._lists[0].append(sprite)
        tiles = {tile_of(picture, number) for layer in self.painter.layers for number in layer.tiles_in(area)}
        self._frames_in[area] = {tile: frame_at(tile, seconds) for tile in tiles if len(tile.frames) > 1}

    def _drop(self, area: Area) -> None:
        self._sprite_of.pop(area).remove_from_sprite_lists()
        del self._frames_in[area]

    def _refresh(self, seconds: float) -> bool:
        changed = False
        for area, frames in self._frames_in.items():
            if frames != (due := {tile: frame_at(tile, seconds) for tile in frames}):
                frames.update(due)
                texture = self._sprite_of[area].texture
                texture.image.paste(self.painter.paint(area, seconds))
                self._atlas.update_texture_image(texture)
                changed = True
        return changed
